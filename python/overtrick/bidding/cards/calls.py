"""A card's `[[calls]]`, checked and put in one spelling."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from overtrick.model import BridgeError, Call, MalformedError, Strain
from overtrick.model.calls import BIDS
from overtrick.model.errors import quoted
from overtrick.model.values import one_line

from ..engine.agreements import Ranges
from ..engine.own_calls import FORCES, OwnCall, call_of, suit_of
from ..engine.patterns import pattern_of

_LONGEST_MEANING, _LONGEST_AUCTION = 200, 40
_WITH_A_LETTER = re.compile(r"([1-7#])(o?[Mm]|[xyzw])")
_WORD = re.compile(r"(\()?\s*([^\s,()–—-]+)\s*\)?")


class FaultyCall(MalformedError):
    """A mistake under one key of one entry; with no key, in the entry as a whole."""

    def __init__(self, cause: str, index: int, key: str | None) -> None:
        super().__init__(cause)
        self.index, self.key = index, key


def checked_calls(calls: Sequence[OwnCall]) -> tuple[OwnCall, ...]:
    return tuple(_checked(own, index) for index, own in enumerate(calls))


@contextmanager
def _under(index: int, key: str) -> Iterator[None]:
    try:
        yield
    except BridgeError as error:
        raise FaultyCall(f"{key}: {error}", index, key) from None


def _checked(own: OwnCall, index: int) -> OwnCall:
    for key, example in (("call", "2D"), ("shows", "4 spades, 5 hearts, 11-15 hcp")):
        if not getattr(own, key).strip():
            raise FaultyCall(f'this entry needs a line such as {key} = "{example}"', index, None)
    with _under(index, "after"):
        own = replace(own, after=_pattern(own.after))
        if not (examples := pattern_of(own.after).cases()):
            raise MalformedError(f"no auction goes on after {quoted(own.after)}")
    with _under(index, "call"):
        own = replace(own, call=_call(own.call.strip()))
        legal = [
            suits
            for auction, matched in examples
            for suits in own.choices(matched)
            if (call := call_of(own, suits, auction.last_bid.number + 1 if auction.last_bid else BIDS[0].number))
            and auction.is_legal(call)
        ]
        if not legal:
            where = f"after {quoted(own.after)}" if own.after else "as an opening"
            raise MalformedError(f"{own.call} cannot be called {where}; the auction has both sides' calls, passes too")
    for suits in {tuple(sorted(suits)): suits for suits in legal}.values():
        with _under(index, "shows"):
            own.hand(suits, Ranges().notrump).summary()  # refuses what only a whole deal can fit
        with _under(index, "agrees"):
            if own.agrees is not None and not suit_of(own.agrees, suits):
                own = replace(own, agrees=str(Strain(own.agrees)))
    with _under(index, "means"):
        own = replace(own, means=one_line(" ".join(own.means.split()), "it", _LONGEST_MEANING))
    with _under(index, "forcing"):
        forcing = own.forcing and " ".join(own.forcing.lower().replace("-", " ").replace("_", " ").split())
        if forcing not in FORCES:
            raise MalformedError(f'it must be "one round" or "game", or left out, not {quoted(own.forcing)}')
        if own.call == "P" and (forcing or own.artificial):
            raise MalformedError("a pass can be neither forcing nor artificial")
    return replace(own, forcing=forcing)


def _call(word: str) -> str:
    if _WITH_A_LETTER.fullmatch(word):
        return word
    return f"#{Strain(word[1:])}" if word.startswith("#") else str(Call(word))


def _pattern(text: str) -> str:
    written = [(word, bool(bracket)) for bracket, word in _WORD.findall(re.sub(r"\s*\|\s*", "|", text))]
    if len(written) > _LONGEST_AUCTION:
        raise MalformedError(f"it may have at most {_LONGEST_AUCTION} calls")
    words = ["|".join(map(_step, word.split("|"))) for word, _ in written]
    theirs = [bracketed for _, bracketed in written[::-1]]
    if any(theirs):
        whole = all(bracketed == (place % 2 == 0) for place, bracketed in enumerate(theirs))
    else:
        whole = not re.search("[–—-]", text) or bool({"P", "X"} & set(words))
    if not whole:
        raise MalformedError("write both sides' calls, up to the last opponent's, as in \"1NT P 2C P\"")
    return " ".join(words)


def _step(word: str) -> str:
    if word[1:] in ("oM", "om"):
        raise MalformedError(f"an auction names the other suit as x, not as {word[1:]}")
    return word if word in ("*", "?") else _call(word)
