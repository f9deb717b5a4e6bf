"""One seat's part in a session, from the greeting to the last board."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overtrick.model import Auction, Board, BridgeError, Card, Deal, Hand, Seat, View, Vulnerability
from overtrick.model.errors import quoted
from overtrick.robots.robot import Robot

from . import messages
from .connection import Connection, ProtocolError


class _RestartedError(Exception):
    """The manager has abandoned the board, and started one."""


class Player:
    """Everything that the manager says is checked against the Laws, as far as this seat can see."""

    def __init__(self, connection: Connection, robot: Robot, seat: Seat, team: str, *, alerts: bool = False) -> None:
        self._connection, self._robot, self._seat, self._alerts = connection, robot, seat, alerts
        self._team = messages.checked_team(team)
        self._in_board = False
        self._number: int | None = None

    def session(self) -> Iterator[Board]:
        """Each board as it ends. One that is passed out has no deal, as the other hands were never seen."""
        self._connection.send(messages.greeting(self._team, self._seat))
        self._hear(messages.seated(self._seat), f"{self._seat.full_name} to be seated")
        self._ask("teams", messages.TEAMS)
        self._connection.send(f"{self._seat.full_name} ready to start")
        while self._hear(f"({messages.START})|{messages.END}", "the start of a board or the end of the session")[1]:
            yield self._board_to_its_end()

    def _board_to_its_end(self) -> Board:
        self._in_board = True
        try:
            while True:
                self._number = None
                try:
                    return self._board()
                except _RestartedError:
                    continue
        except BridgeError as error:
            raise ProtocolError(f"board {self._number}: {error}" if self._number else str(error)) from None
        finally:
            self._in_board = False

    def _board(self) -> Board:
        number, dealer, marks = self._ask(
            "deal", messages.BOARD, "the board's number, dealer and vulnerability"
        ).groups()
        self._number, vulnerable = int(number) or None, Vulnerability(marks)
        hand = self._hand("cards", self._seat.full_name, f"{self._seat.full_name}'s cards")
        view = View(self._seat, hand, Auction(dealer=dealer), vulnerable)
        while not view.auction.finished:
            view = View(self._seat, hand, self._after_call(view), vulnerable)
        while view.declarer and len(view.played) < 52:
            played = (*view.played, self._card(view, view.declarer))
            dummy = view.dummy if view.played else self._dummy(view, view.declarer.partner)
            view = View(self._seat, hand, view.auction, vulnerable, dummy, played)
        deal = _dealt(view) if view.played else None
        return Board(deal, number=self._number, vulnerable=vulnerable, auction=view.auction, play=view.played)

    def _after_call(self, view: View) -> Auction:
        if view.turn is not self._seat:
            said = self._ask(f"{view.turn.full_name}'s bid", messages.call_by(view.turn))
            return view.auction.after(messages.read_call(said[1]))
        call, alert = self._robot.call(view), None
        if self._alerts:
            choice = self._robot.system.meaning(call, view.auction, view.vulnerable, self._robot._style.opponents)
            alert = choice.meaning if choice.artificial else None
        self._connection.send(messages.say_call(self._seat, call, alert))
        return view.auction.after(call)

    def _card(self, view: View, declarer: Seat) -> Card:
        turn, trick = view.turn, len(view.played) // 4 + 1
        is_dummys = turn is declarer.partner
        names = turn.full_name + "|dummy" * is_dummys
        if self._seat is not (declarer if is_dummys else turn):
            whose = "dummy" if is_dummys else turn.full_name
            return Card(self._ask(f"{whose}'s card to trick {trick}", messages.card_by(names))[1])
        if len(view.played) % 4 == 0:
            self._hear(
                messages.to_lead(names), f"'{'Dummy' if is_dummys else turn.full_name} to lead' at trick {trick}"
            )
        card = self._robot.card(view)
        self._connection.send(messages.say_card(turn, card))
        return card

    def _dummy(self, view: View, dummy: Seat) -> Hand:
        return view.hand if dummy is self._seat else self._hand("dummy", f"dummy|{dummy.full_name}", "dummy's cards")

    def _hand(self, request: str, names: str, awaited: str) -> Hand:
        return Hand(".".join(self._ask(request, messages.cards_of(names), awaited).groups()))

    def _ask(self, request: str, pattern: str, awaited: str | None = None) -> re.Match[str]:
        self._connection.send(f"{self._seat.full_name} ready for {request}")
        return self._hear(pattern, awaited or request)

    def _hear(self, pattern: str, awaited: str) -> re.Match[str]:
        lines = self._connection.lines(awaited)
        while True:
            line = next(lines)
            words = messages.squeezed(line)
            if found := re.fullmatch(pattern, words):
                return found
            if self._in_board and re.fullmatch(messages.START, words):
                raise _RestartedError
            if not re.fullmatch(messages.TIMING, words):
                raise ProtocolError(f"expected {awaited}, but the manager said {quoted(line, 120)}")


def _dealt(view: View) -> Deal:
    hands: dict[Seat, list[Card]] = {seat: [] for seat in Seat}
    for trick in view.tricks:
        for place, card in enumerate(trick.cards):
            hands[trick.leader.after(place)].append(card)
    return Deal(hands)
