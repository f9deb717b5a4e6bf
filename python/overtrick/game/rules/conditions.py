"""What the settings ask of a random deal."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from overtrick.dealing import Constraint, all_of, constraint, generate, hcp
from overtrick.model import Auction, BridgeError, Deal, Seat, Vulnerability

from .options import FIRST_CALLERS, OPTIONS, SHAPES
from .settings import Settings

if TYPE_CHECKING:
    from overtrick.dealing.scripts.condition import Script


def wanted_marks(settings: Settings, seat: Seat) -> tuple[Seat | None, Vulnerability | None]:
    """The dealer and vulnerability, where an auction or a script sets them."""
    script = _script(settings["script"]) if settings["script"] else None
    dealer, vulnerable = (script.dealer, script.vulnerable) if script is not None else (None, None)
    if settings["auction"]:
        dealer = seat.after(list(FIRST_CALLERS).index(settings["auction_from"]))
    return dealer, vulnerable


def random_deal(settings: Settings, seat: Seat, vulnerable: Vulnerability, seed: int, index: int) -> Deal:
    wanted = all_of(_own_hand(settings).at(seat), *_other_conditions(settings, seat, vulnerable))
    return generate(where=wanted, seed=seed, start=index, threads=1)[0]


def _own_hand(settings: Settings) -> Constraint:
    least, most = settings["least_points"], settings["most_points"]
    if least > most:
        raise BridgeError(f"your least points ({least}) are more than your most ({most})")
    parts = [hcp(least, most)] if (least, most) != (0, 37) else []
    with _in_field("condition"):
        parts += [constraint(words) for words in (SHAPES[settings["shape"]][1], settings["condition"]) if words]
    return all_of(*parts)


def _other_conditions(settings: Settings, seat: Seat, vulnerable: Vulnerability) -> Iterator[Constraint]:
    for name, seats in (("partner_condition", seat.partner), ("side_condition", seat.side)):
        if settings[name]:
            with _in_field(name):
                yield constraint(settings[name]).at(seats)
    if settings["script"]:
        yield _script(settings["script"])
    if settings["auction"]:
        from overtrick.simulation import bidding_goes

        systems = settings.systems(seat)
        with _in_field("auction"):
            auction = Auction(settings["auction"], wanted_marks(settings, seat)[0])
            yield bidding_goes(auction, systems["NS"], vulnerable=vulnerable, opponents=systems["EW"])


@lru_cache(maxsize=2)
def _script(text: str) -> Script:
    """The text is never taken for a path, as it may come from the browser."""
    from overtrick.dealing.scripts.condition import Script

    return Script(text, "the script")


@contextmanager
def _in_field(name: str) -> Iterator[None]:
    """A form has several conditions, so an error says which is at fault."""
    try:
        yield
    except BridgeError as error:
        raise type(error)(f"{OPTIONS[name].label}: {error}") from None
