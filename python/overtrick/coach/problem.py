"""A problem, and how it is put to the player."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from overtrick.bidding import System
from overtrick.model import Auction, Board, Call, Card, Deal, Seat, View
from overtrick.model.diagrams import as_html, html_paragraph
from overtrick.model.wording import counted
from overtrick.robots.style import Style, checked_style

BIDDING = "bidding"


@dataclass(frozen=True)
class Problem:
    """A position, seen from one seat, in which one line is clearly best.

    - `view`: What the player sees at the moment that matters.
    - `question`: What he is asked, in words.
    - `answers`: The right cards there, or calls. The first is the one that is explained.
    - `trap`: The tempting wrong one.
    - `board`: A whole deal that fits the view, on which the trap costs a trick, with the calls and cards so far.
    - `theme`: The technique, such as `hold-up`.
    - `explanation`: What to do and why, how both lines go on `board`, and how often the answer gains.
    - `difficulty`: The chance that the model of good players chooses none of the answers.
    - `goal`: The tricks that the player's side must take in all; None for a call.
    - `lesson`, `example`, `odds`: The three parts of `explanation`.
    - `passable`: Cards that are not the best, but are not clearly worse.
    - `source`: The board on which the player went wrong; empty for one of the engine's problems.

    A notebook shows the view and the question, with the answer folded away.
    """

    board: Board
    answers: tuple[Card | Call, ...]
    trap: Card | Call
    theme: str
    lesson: str  # what to do and why, from what the player can see
    example: str = ""  # how the two lines go on `board`
    odds: str = ""  # how often the answer gains, over the layouts that fit the view
    difficulty: float | None = None  # None for a call
    goal: int | None = None  # likewise
    passable: tuple[Card, ...] = ()  # not clearly worse than the answers, so they are not punished
    source: str = ""  # the board on which the player went wrong; empty for one of the engine's
    has_auction: bool = True  # or else the board's only stands for its contract
    system: System = field(default_factory=System, repr=False)  # the player's side's
    opponents: System = field(default_factory=System, repr=False)

    @property
    def deal(self) -> Deal:
        assert self.board.deal
        return self.board.deal

    @cached_property
    def view(self) -> View:
        """What the player sees at the moment that matters."""
        board = self.board
        assert board.dealer and board.vulnerable
        auction = board.auction or Auction((), board.dealer)
        turn = View.of(self.deal, Seat.SOUTH, auction, board.vulnerable, board.play).turn
        return View.of(self.deal, turn, auction, board.vulnerable, board.play)

    def style(self, threads: int | None = None) -> Style:
        """How the player's cards are studied."""
        return checked_style(self.system, 0, threads, opponents=self.opponents, reads_calls=self.has_auction)

    @property
    def explanation(self) -> str:
        return " ".join(filter(None, (self.lesson, self.example, self.odds)))

    @property
    def aim(self) -> str:
        """The goal, in the imperative: `make 3NT`."""
        view = self.view
        if self.goal is None or view.contract is None:
            return "choose your call"
        declares = view.seat is view.declarer
        if self.goal == contract_goal(view):
            return f"{'make' if declares else 'beat'} {view.contract.symbol}"
        return f"take {counted(self.goal, 'trick')} {'in' if declares else 'against'} {view.contract.symbol}"

    @property
    def prompt(self) -> str:
        view = self.view
        verb = "call" if self.goal is None else "play" if len(view.played) % 4 else "lead"
        hand = "" if view.seat is not view.declarer else " from hand" if view.turn is view.seat else " from dummy"
        return f"What do you {verb}{hand}?"

    @property
    def question(self) -> str:
        aim = "" if self.goal is None else f", and must {self.aim}"
        return f"You are {self.view.seat.full_name}{aim}. {self.prompt}"

    def _repr_html_(self) -> str:
        answer = as_html(self.deal.diagram()) + html_paragraph(self.explanation)
        folded = f"<details><summary>The answer</summary>{answer}</details>"
        return as_html(str(self.view)) + html_paragraph(self.question) + folded

    def annotated(self) -> Board:
        """The board, with the question and then the explanation as comments at the moment that matters."""
        at = len(self.view.auction) + len(self.view.played)
        return self.board.replace(comments=[(at, self.question), (at, self.explanation)])


def contract_goal(view: View) -> int:
    """The tricks with which the seat's side makes or beats the contract."""
    assert view.contract and view.declarer
    needed = view.contract.tricks_needed
    return needed if view.seat.side == view.declarer.side else 14 - needed
