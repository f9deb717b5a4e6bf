"""The robot's public face."""

from __future__ import annotations

from typing import cast

from overtrick.bidding import System
from overtrick.model import BridgeError, Call, Card, Deal, IllegalError, MalformedError, View
from overtrick.model.errors import quoted

from .decisions import Decision
from .style import checked_style


class Robot:
    """A player for any seat. It remembers nothing: the same seed and view give the same choice.

    `level` is quick, normal, strong or cheating; `scoring` is imps, matchpoints or rubber. `samples` replaces the
    level's number of layouts for a choice, and `seconds` ends a choice early, at the price of repeatability.

    >>> ot.Robot("sayc", seed=1).call(ot.View("S", "KJ975.Q4.987.Q54", "1NT P"))
    Call('2H')
    """

    def __init__(
        self,
        system: System | str = "sayc",
        seed: int | None = None,
        threads: int | None = None,
        *,
        level: str = "normal",
        opponents: System | str | None = None,
        scoring: str = "imps",
        samples: int | None = None,
        seconds: float | None = None,
    ) -> None:
        self._style = checked_style(
            system, seed, threads, level=level, opponents=opponents, scoring=scoring, samples=samples, seconds=seconds
        )

    @property
    def system(self) -> System:
        """The system that it bids, with its leads and signals."""
        return self._style.system

    @property
    def level(self) -> str:
        """As it was given."""
        return self._style.level

    def call(self, view: View, *, deal: Deal | str | None = None) -> Call:
        """Its call, as `decide` would choose it."""
        if checked_view(view).auction.finished:
            raise IllegalError(f"the auction {view.auction} is over")
        return cast(Call, self.decide(view, deal=deal).action)

    def card(self, view: View, *, deal: Deal | str | None = None) -> Card:
        """Its card, or dummy's, as `decide` would choose it."""
        if not checked_view(view).auction.finished:
            raise IllegalError("no card is played until the auction is over")
        return cast(Card, self.decide(view, deal=deal).action)

    def decide(self, view: View, *, deal: Deal | str | None = None) -> Decision:
        """The call or card that is due, with its reason. Only the cheating level takes `deal`, and it must."""
        shown = self._shown(checked_view(view), deal)
        if view.auction.finished:
            from .cards.choosing import decide_card

            return decide_card(view, self._style, shown)
        if view.turn is not view.seat:
            raise IllegalError(f"it is {view.turn.full_name}'s turn to call, not {view.seat.full_name}'s")
        from .calls import decide_call

        return decide_call(view, self._style, shown)

    def claim(self, view: View) -> int:
        """How many of the remaining tricks the seat's side is sure of, however the hidden cards lie."""
        from .claims import sure_tricks

        return sure_tricks(checked_view(view))

    def _shown(self, view: View, deal: Deal | str | None) -> Deal | None:
        if deal is None:
            if self.level == "cheating":
                raise BridgeError("the cheating level needs the whole deal: pass deal=")
            return None
        if self.level != "cheating":
            raise BridgeError(f"a {self.level} robot sees only its view; just the cheating level takes a deal")
        deal = Deal(deal)
        if View.of(deal, view.seat, view.auction, view.vulnerable, view.played) != view:
            raise MalformedError(f"{deal} is not the deal that {view.seat.full_name} is looking at")
        return deal

    def __repr__(self) -> str:
        return f"Robot({self.system.name!r}, seed={self._style.seed}, level={self.level!r})"


def checked_view(view: object) -> View:
    if not isinstance(view, View):
        raise MalformedError(f"a robot needs a View, not {quoted(view)}")
    return view
