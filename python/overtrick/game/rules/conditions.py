"""What the settings ask of a random deal."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from overtrick.dealing import Constraint, all_of, constraint, generate, hcp
from overtrick.dealing.deal_tests import DealTest
from overtrick.model import Auction, BridgeError, Deal, Seat, Vulnerability

from .cancelling import stop_if_cancelled
from .options import FIRST_CALLERS, OPTIONS, SHAPES
from .settings import Settings

if TYPE_CHECKING:
    from overtrick.dealing.scripts.condition import Script

MOST_SECONDS = 5  # in the search for one deal


def wanted_marks(settings: Settings, seat: Seat) -> tuple[Seat | None, Vulnerability | None]:
    """The dealer and vulnerability, where an auction or a script sets them."""
    script = _script(settings["script"]) if settings["script"] else None
    dealer, vulnerable = (script.dealer, script.vulnerable) if script is not None else (None, None)
    if settings["auction"]:
        dealer = seat.after(list(FIRST_CALLERS).index(settings["auction_from"]))
    return dealer, vulnerable


def random_deal(
    settings: Settings, seat: Seat, vulnerable: Vulnerability, seed: int, index: int, dealer: Seat | None = None
) -> Deal:
    """A `dealer` who is not the auction's first caller passes, as do those between them."""
    auction = _auction(settings, seat, dealer)
    wanted = all_of(_Impatience(), _own_hand(settings).at(seat), *_other_conditions(settings, seat))
    if auction:
        from overtrick.simulation import bidding_goes

        systems = settings.systems(seat)
        with _in_field("auction"):
            wanted &= bidding_goes(auction, systems["NS"], vulnerable=vulnerable, opponents=systems["EW"])
    return generate(where=wanted, seed=seed, start=index, threads=1)[0]


class _Impatience(DealTest):
    """Fits every deal, but ends a search whose slow tests, such as a script's `tricks`, keep failing."""

    def __init__(self) -> None:
        self._end = time.monotonic() + MOST_SECONDS

    def fits(self, hands: Sequence[int]) -> bool:
        stop_if_cancelled()
        if time.monotonic() > self._end:
            raise BridgeError(f"no deal fitted in {MOST_SECONDS} seconds: what is asked is impossible, or too rare")
        return True

    def __str__(self) -> str:
        return "it is found in time"


def _auction(settings: Settings, seat: Seat, dealer: Seat | None) -> Auction | None:
    if not settings["auction"]:
        return None
    with _in_field("auction"):
        given = Auction(settings["auction"], wanted_marks(settings, seat)[0])
        dealer = dealer or given.dealer
        return Auction(["P"] * ((given.dealer.number - dealer.number) % 4) + list(given), dealer)


def _own_hand(settings: Settings) -> Constraint:
    least, most = settings["least_points"], settings["most_points"]
    if least > most:
        raise BridgeError(f"your least points ({least}) are more than your most ({most})")
    parts = [hcp(least, most)] if (least, most) != (0, 37) else []
    with _in_field("condition"):
        parts += [constraint(words) for words in (SHAPES[settings["shape"]][1], settings["condition"]) if words]
    return all_of(*parts)


def _other_conditions(settings: Settings, seat: Seat) -> Iterator[Constraint]:
    for name, seats in (("partner_condition", seat.partner), ("side_condition", seat.side)):
        if settings[name]:
            with _in_field(name):
                yield constraint(settings[name]).at(seats)
    if settings["script"]:
        yield _script(settings["script"])


@lru_cache(maxsize=2)
def _script(text: str) -> Script:
    """The text is never taken for a path, as it may come from the browser."""
    from .scripts import GameScript

    return GameScript(text, "the script")


@contextmanager
def _in_field(name: str) -> Iterator[None]:
    """A form has several conditions, so an error says which is at fault."""
    try:
        yield
    except BridgeError as error:
        raise type(error)(f"{OPTIONS[name].label}: {error}") from None
