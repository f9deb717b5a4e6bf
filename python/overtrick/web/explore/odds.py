"""The questions that double dummy cannot answer: a seat's odds, a suit's, and a score's worth in the field."""

from __future__ import annotations

from typing import Annotated

import msgspec

from overtrick.analysis.field import Result, Traveller
from overtrick.analysis.field_scoring import checked_scoring
from overtrick.model import Auction, Board, Play, View
from overtrick.robots.evaluation import evaluate_cards
from overtrick.robots.suits import suit_play

from .asking import Effort, Question


class SeatOdds(Question, tag="seat"):
    """The next card's choices, as its player sees them. `costs` are the tricks that each loses double dummy."""

    deal: str
    dealer: str
    vulnerable: str
    contract: str
    declarer: str
    auction: list[str]
    play: list[str]
    costs: dict[str, int]
    system: str

    def answer(self, effort: Effort) -> object:
        play = Play(self.deal, self.contract, self.declarer, self.play)
        auction = Auction(self.auction, self.dealer) if self.auction else _bare_auction(play)
        view = View.of(play.deal, play.turn, auction, self.vulnerable, play.cards)
        evaluation = evaluate_cards(view, self.system, threads=effort.threads)
        return {
            "options": [option._asdict() for option in evaluation.options.values()],
            "verdicts": {},
            "samples": evaluation.samples,
            "assumes": evaluation.assumes,
        }


def _bare_auction(play: Play) -> Auction:
    bid, doubles = play.contract.rstrip("X"), ("X", "XX")[: play.contract.doubles]
    return Auction([bid, *doubles, "P", "P", "P"], play.declarer)


class Suit(Question):
    north: str
    south: str

    def answer(self, effort: Effort) -> object:
        suit = suit_play(self.north, self.south)
        surest = max((tricks for tricks, chance in suit.chances.items() if chance == 1), default=0)
        aims = [aim for aim in suit.lines if not isinstance(aim, int) or aim >= surest]
        lines = [
            {
                "tricks": aim if isinstance(aim, int) else None,
                "chance": suit.chances.get(aim),
                "words": str(suit.lines[aim]),
            }
            for aim in aims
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
