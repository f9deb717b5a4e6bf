"""Roman key-card Blackwood, 1430 or 3014, with the asks for the queen and for kings."""

from __future__ import annotations

from functools import cache

from overtrick.dealing import Constraint, any_of, anything, holds, nothing
from overtrick.dealing.valuation import keycards
from overtrick.model import Strain

from ..engine.rules import ONE_ROUND, Rule, Rules, replies
from ..engine.situation import Situation
from ..outlook import Outlook
from ..words import NOTRUMP, cards, others, points
from . import DOPI, KEYCARD, KEYCARD_3014
from .placing import SIGN_OFF, cannot_stop, place, stop

Counts = tuple[int, ...]


@cache
def _holds(suit: Strain, rank: str) -> Constraint:
    return holds(f"{suit}{rank}")


def _queen(at: Situation, trumps: Strain) -> Constraint:
    """Ten trumps between us are as good."""
    return _holds(trumps, "Q") | cards(trumps, 10 - at.partner.has.sure[trumps])


def keycard_ask(hand: Constraint, trumps: Strain) -> Rule:
    says = f"Key-card Blackwood, with {trumps.full_name} as trumps"
    return Rule(
        "4NT",
        hand,
        says,
        forcing=ONE_ROUND,
        artificial=True,
        agrees=trumps,
        then=_REPLIES.given(trumps),
        part_of=KEYCARD,
    )


@replies("Replies to key-card Blackwood", over_bids=True)
def _REPLIES(at: Situation, trumps: Strain) -> Rules:
    assert at.last_bid is not None
    first, second = ((0, 3), (1, 4)) if at.plays(KEYCARD_3014) else ((1, 4), (0, 3))
    steps: list[tuple[Counts, bool | None]] = [(first, None), (second, None), ((2, 5), False), ((2, 5), True)]
    calls, name = [at.step(number) for number in range(1, 5)], ""
    if at.interfered and at.last_bid >= f"5{trumps}":
        steps, name = [((0, 2, 4), None), ((1, 3, 5), None)], "DEPO: "
    elif at.interfered or (at.doubles and at.plays(DOPI)):
        steps[:2], name = [((0, 3), None), ((1, 4), None)], "DOPI: " if at.interfered else "ROPI: "
    spoken = ["X" if at.interfered else "XX", "P", *calls] if name else calls
    for call, (counts, queen) in zip(spoken, steps, strict=False):
        hand = any_of(*map(keycards(trumps), counts))
        says = f"{name}{' or '.join(map(str, counts))} key cards"
        if queen is not None:
            hand &= _queen(at, trumps) if queen else ~_queen(at, trumps)
            says += ", with the trump queen or extra trumps" if queen else ", without the trump queen"
        then = _AFTER_THE_REPLY.given(trumps, counts, queen)
        yield Rule(call, hand, says, artificial=call != f"5{trumps}", then=then, part_of=KEYCARD)


def _between_us(at: Situation, trumps: Strain, counts: Counts, least: int) -> Constraint:
    """Partner is credited with the lowest count, unless we have too many points for the opponents to hold the rest."""
    low, high = counts[:2]
    credited = high if at.partner.has.hcp >= 14 + 4 * low + 3 * (low > 1) and high - low == 3 else low
    ways = []
    for own in range(6):
        if own + (low if own + credited > 5 else credited) >= least:
            ways.append(keycards(trumps)(own))
        elif least <= own + high <= 5:
            theirs = 4 * (5 - own - low) - 1
            ways.append(keycards(trumps)(own) & points(41 - theirs - at.partner.has.floor))
    return any_of(*ways)


@replies("After the reply about key cards", over_bids=True)
def _AFTER_THE_REPLY(at: Situation, trumps: Strain, counts: Counts, partners_queen: bool | None) -> Rules:
    outlook = Outlook(at)
    five, four = (_between_us(at, trumps, counts, least) for least in (5, 4))
    queen = anything if partners_queen else _queen(at, trumps)
    yield from place(
        at, trumps, 7, five & queen & outlook.expects(trumps, 12.65), "Every key card, and thirteen tricks"
    )
    says, then = "We have every key card: asks for a king", _KING_REPLIES.given(trumps, counts)
    yield Rule(
        "5NT",
        five & queen & outlook.expects(trumps, 12.05),
        says,
        forcing=ONE_ROUND,
        artificial=True,
        then=then,
        part_of=KEYCARD,
    )
    ask = next((call for call in (at.step(1), at.step(2)) if call and call.strain is not trumps), None)
    if partners_queen is None and at.ours and ask is not None and ask < f"5{trumps}":
        hand = ~queen & (four & ~five & outlook.expects(trumps, 11.3) | five & outlook.expects(trumps, 12.2))
        then = _QUEEN_REPLIES.given(trumps, counts)
        yield Rule(
            ask, hand, "Asks for the trump queen", forcing=ONE_ROUND, artificial=True, then=then, part_of=KEYCARD
        )
    tricks = queen & outlook.expects(trumps, 11.2) | outlook.expects(trumps, 11.6)
    enough = five | (four if cannot_stop(at, trumps) else four & tricks)
    yield from place(at, trumps, 6, enough, "At most one key card is missing")
    if not at.ours:
        yield Rule("P" if at.doubles else "X", anything, "Too much is missing, so we defend", then=SIGN_OFF)
    if at.ours and at.level(trumps) == 5:
        then = _AFTER_THE_SIGN_OFF.given(trumps, counts)
        yield Rule(f"5{trumps}", anything, "Too much is missing, unless partner has the higher count", then=then)
    yield from stop(at, trumps, "Too much is missing for a slam")


@replies("After the asker signs off")
def _AFTER_THE_SIGN_OFF(at: Situation, trumps: Strain, counts: Counts) -> Rules:
    higher = keycards(trumps) >= counts[1] if counts[1] - counts[0] == 3 else nothing
    yield Rule(f"6{trumps}", higher, f"{counts[1]} key cards, not {counts[0]}", then=SIGN_OFF, part_of=KEYCARD)
    yield from SIGN_OFF(at)


def _kings(at: Situation, trumps: Strain, counts: Counts, hand: Constraint, says: str) -> Rules:
    """The cheapest that can be shown below six of our suit."""
    bids = {bid: suit for suit in others(trumps) if (bid := at.bid(suit)) and bid < f"6{trumps}"}
    for bid in sorted(bids):
        king, then = _holds(bids[bid], "K"), _AFTER_KINGS.given(trumps, counts)
        yield Rule(
            bid, hand & king, f"{says} king of {bids[bid].full_name}", artificial=True, then=then, part_of=KEYCARD
        )


@replies("Replies to the queen ask")
def _QUEEN_REPLIES(at: Situation, trumps: Strain, counts: Counts) -> Rules:
    queen = _queen(at, trumps)
    yield Rule(f"5{trumps}", ~queen, "No trump queen", then=_WITHOUT_THE_QUEEN.given(trumps, counts), part_of=KEYCARD)
    yield from _kings(at, trumps, counts, queen, "The trump queen or extra trumps, and the")
    says = "The trump queen or extra trumps, and no king to show"
    yield Rule(f"6{trumps}", anything, says, then=SIGN_OFF, part_of=KEYCARD)


@replies("After partner denies the queen")
def _WITHOUT_THE_QUEEN(at: Situation, trumps: Strain, counts: Counts) -> Rules:
    hand = _between_us(at, trumps, counts, 5) | Outlook(at).expects(trumps, 11.6)
    yield from place(at, trumps, 6, hand, "A slam even without the queen")
    yield from stop(at, trumps, "A key card and the queen are missing")


@replies("Replies to the king ask")
def _KING_REPLIES(at: Situation, trumps: Strain, counts: Counts) -> Rules:
    yield Rule(f"7{trumps}", Outlook(at).expects(trumps, 12.6), "Tricks to spare", then=SIGN_OFF, part_of=KEYCARD)
    yield from _kings(at, trumps, counts, anything, "The")
    yield Rule(f"6{trumps}", anything, "No king to show", then=_AFTER_KINGS.given(trumps, counts), part_of=KEYCARD)


@replies("After the reply about a king", over_bids=True)
def _AFTER_KINGS(at: Situation, trumps: Strain, counts: Counts) -> Rules:
    every_key = _between_us(at, trumps, counts, 5)  # the queen ask does not promise it
    yield from place(at, trumps, 7, every_key & Outlook(at).expects(trumps, 12.5), "Enough for a grand slam")
    yield from place(at, trumps, 6, anything, "Not enough for seven")
    yield from stop(at, NOTRUMP, "The opponents took us past our suit")
