"""A moment at the table, and what the player may see and do in it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from overtrick.model import Seat

from .game import Game
from .record import ASKED, COMPUTER, DEMO, DealLog, Kind, Maker
from .settings import Settings


class News(NamedTuple):
    """Something to tell the player, who may be offered an action in answer."""

    text: str
    offer: tuple[str, Mapping[str, object]] | None = None  # its label, and the action


class Aftermath(NamedTuple):
    """What the last action leaves to be told and remembered."""

    news: tuple[News, ...] = ()
    left: bool = False  # the game is to stay as it stood before
    given_up: bool = False  # it was left for a new game
    resumed: bool = False  # the game has come from a save


@dataclass(frozen=True)
class State:
    settings: Settings
    game: Game
    uncollected: bool = False  # a full trick lies on the table
    peeping: bool = False
    loaded: bool = False  # it is a finished game that has come from the list
    autoplay: str | None = None  # what the player has handed to the computer: move, auction, play or demo
    set_aside: State | None = None  # the player's own table, while an idle demonstration has its place
    aftermath: Aftermath = Aftermath()  # noqa: RUF009  (it is immutable)

    @property
    def record(self) -> DealLog:
        return self.game.current

    @property
    def seat(self) -> Seat:
        return self.game.terms.seat

    @property
    def own(self) -> State:
        """The player's own table, even during an idle demonstration."""
        return self.set_aside or self

    @property
    def facing(self) -> Seat:
        """The seat from which the player plays: partner's, when they play partner's contract."""
        play = self.record.play
        return play.declarer if play and self.controls(play.declarer) else self.seat

    def with_record(self, record: DealLog) -> State:
        return replace(self, game=replace(self.game, current=record))

    def with_game(self, game: Game) -> State:
        """At another deal or another point of this one. Only a demonstration carries on."""
        autoplay = self.autoplay if self.autoplay == "demo" else None
        return replace(self, game=game, uncollected=False, peeping=False, loaded=False, autoplay=autoplay)

    def telling(self, text: str, offer: tuple[str, Mapping[str, object]] | None = None) -> State:
        return replace(self, aftermath=self.aftermath._replace(news=(*self.aftermath.news, News(text, offer))))

    def leaving(self) -> State:
        return replace(self, aftermath=self.aftermath._replace(left=True))

    def after(self, kind: Kind, value: str, by: Maker) -> State:
        record = self.record.after(kind, value, by)
        chosen, new_phase = record.moves[-1].chosen, record.phase != self.record.phase
        done = {"move": chosen, "auction": new_phase, "play": record.finished}.get(self.autoplay or "", False)
        return replace(
            self.with_record(record),
            uncollected=record.phase == "play" and kind == "card" and not (record.play and record.play.position.trick),
            peeping=self.peeping and not chosen and not record.finished,
            autoplay=None if done else self.autoplay,
        )

    def controls(self, seat: Seat) -> bool:
        """Whether the player chooses this seat's calls or cards."""
        play = self.record.play
        if play is None or play.declarer.side != self.seat.side:
            return seat is self.seat
        return seat.side == self.seat.side and (play.declarer is self.seat or self.settings["play_partner"])

    def sees(self, seat: Seat) -> bool:
        play = self.record.play
        all_open = self.peeping or self.settings["open_hands"] or self.record.finished or self.autoplay == "demo"
        if all_open or seat is self.seat:
            return True
        return play is not None and bool(play.cards) and (seat is play.dummy or self.seat is play.dummy is seat.partner)

    @property
    def forced(self) -> bool:
        """Whether the settings make the next move for the player."""
        play = self.record.play
        if play is None:
            return bool(self.settings["auto_bid"])
        if play.position.tricks_left == 1:
            return bool(self.settings["auto_last_trick"])
        return self.settings["auto_singletons"] and len(play.legal_cards()) == 1

    @property
    def mover(self) -> Maker | None:
        """On whose account the computer makes the next move; None if it is the player's to make."""
        if self.autoplay == "demo":
            return DEMO
        if self.forced or not self.controls(self.record.turn):
            return COMPUTER
        return ASKED if self.autoplay else None

    @property
    def choosing(self) -> bool:
        """Whether the next call or card is for the player to choose."""
        return not self.record.finished and self.mover is None

    @property
    def due(self) -> str | None:
        """What the computer does next by itself: `collect`, `move`, `compare` or `next`."""
        if self.uncollected:
            return "collect" if self.settings["auto_collect"] or self.autoplay else None
        if not self.record.finished:
            return "move" if self.mover else None
        return "compare" if self.game.comparison_due else "next" if self.autoplay == "demo" else None

    @property
    def waiting(self) -> str | None:
        """What the player does next."""
        if self.uncollected and not self.due:
            return "collect"
        if self.choosing:
            return "card" if self.record.play else "call"
        return None if self.due else "next"

    def undo_points(self) -> dict[str, int]:
        """How many moves stay if the player takes back their last `call` or `card`, or all theirs of that `trick`."""
        calls = len(self.record.auction)
        chosen = [index for index, move in enumerate(self.record.moves) if move.chosen]
        in_play = [index for index in chosen if index >= calls and self.record.play]
        in_auction = [index for index in chosen if index not in in_play]
        points = {"call": in_auction[-1]} if in_auction else {}
        if in_play:
            trick_start = in_play[-1] - (in_play[-1] - calls) % 4
            points |= {"card": in_play[-1], "trick": min(index for index in in_play if index >= trick_start)}
        return points

    def actions(self) -> list[str]:
        if self.set_aside:
            return ["stop", "dismiss"]
        record, play = self.record, self.record.play
        allowed = {
            "call": self.choosing and not play,
            "card": self.choosing and play,
            "collect": self.uncollected,
            "next": record.finished and not self.game.comparison_due,
            "auto": not self.autoplay,
            "stop": self.autoplay,
            "undo": self.undo_points(),
            "rebid": record.moves,
            "replay": play and len(record.moves) > len(record.auction),
            "skip": not record.finished,
            "abandon": not record.finished,
            "claim": record.phase == "play" and self.controls(self.seat),
            "peep": not record.finished,
            "deals": not self.game.comparison_due,
            "deal_hand": not self.game.comparison_due,
            "idle_demo": not self.due,
            "random_deals": self.game.supply.waiting,
        }
        always = ("new_game", "link", "settings", "save", "load", "delete_save", "reset_statistics", "dismiss")
        return [*(name for name, possible in allowed.items() if possible), *always]
