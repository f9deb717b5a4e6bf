"""The questions that double dummy cannot answer: a seat's odds, a suit's, and a score's worth in the field."""

from __future__ import annotations

from typing import Annotated, Any, Literal

import msgspec

from overtrick.analysis.field import Result, Traveller
from overtrick.analysis.judging import bare_auction, judge_card
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.model import Board, Play, View
from overtrick.model.travellers import checked_scoring
from overtrick.robots.evaluation import evaluate_cards
from overtrick.robots.planning import plan
from overtrick.robots.suits import suit_play

from .asking import Effort, Question


class _FromASeat(Question):
    """About the next card, as its player sees it. `auction` is empty where none leads to the contract."""

    deal: str
    dealer: str
    vulnerable: str
    contract: str
    declarer: str
    auction: list[str]
    play: list[str]
    system: str

    def __post_init__(self) -> None:
        if self.system not in SYSTEMS:  # any other name could be taken for a file's
            raise ValueError(f"the system must be one of {', '.join(SYSTEMS)}")

    def view(self) -> View:
        play = Play(self.deal, self.contract, self.declarer, self.play)
        board = Board(
            play.deal, dealer=self.dealer, auction=self.auction, contract=play.contract, declarer=play.declarer
        )
        return View.of(play.deal, play.turn, board.auction or bare_auction(board), self.vulnerable, play.cards)


class SeatOdds(_FromASeat, tag="seat"):
    """With a verdict on `card`, if one is given. `cost` is the tricks that it loses double dummy."""

    scoring: Literal["imps", "matchpoints"]
    card: str | None
    cost: Annotated[int, msgspec.Meta(ge=0, le=13)]

    def answer(self, effort: Effort) -> object:
        view, known = self.view(), bool(self.auction)
        how: dict[str, Any] = {"system": self.system, "scoring": self.scoring, **msgspec.structs.asdict(effort)}
        found = evaluate_cards(view, reads_calls=known, **how)
        verdict = None
        if self.card:
            verdict = judge_card(view, self.card, self.cost, evaluation=found, auction_known=known, **how).text
        options = [option._asdict() for option in found.options.values()]
        return {"options": options, "verdict": verdict, "samples": found.samples, "assumes": found.assumes}


class Line(_FromASeat):
    """`tricks` is the side's goal, if it is not to make or beat the contract."""

    tricks: int | None = None

    def answer(self, effort: Effort) -> object:
        how = msgspec.structs.asdict(effort)
        found = plan(self.view(), self.system, 0, tricks=self.tricks, reads_calls=bool(self.auction), **how)
        return {name: getattr(found, name) for name in ("card", "line", "chance", "error", "assumes")}


class Suit(Question):
    north: str
    south: str

    def answer(self, effort: Effort) -> object:
        suit = suit_play(self.north, self.south)
        surest = max((tricks for tricks, chance in suit.chances.items() if chance == 1), default=0)
        aims = [(aim, chance, suit.lines[aim]) for aim, chance in suit.chances.items() if aim >= surest]
        lines = [
            {"tricks": tricks, "chance": chance, "words": str(line)}
            for tricks, chance, line in [*aims, (None, None, suit.lines["mean"])]
        ]
        return {"lines": lines, "mean": suit.mean, "assumes": suit.assumes}


class Earned(Question):
    """What North-South's `score` would earn beside a traveller's `scores`."""

    scoring: str
    scores: Annotated[list[int], msgspec.Meta(min_length=1)]
    score: int

    def answer(self, effort: Effort) -> object:
        results = tuple(Result(("", ""), None, None, None, None, score, (None, None)) for score in self.scores)
        return Traveller(Board(), checked_scoring(self.scoring), results).earned(self.score)
