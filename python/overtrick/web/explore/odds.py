"""The questions that double dummy cannot answer: a seat's odds, a suit's, and a score's worth in the field."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain, repeat
from typing import Annotated, Any, Literal

import msgspec

from overtrick.analysis.contracts import LAYOUTS, opponents_contract, prospects
from overtrick.analysis.judging import bare_auction, judge_card
from overtrick.analysis.judging.cards import options_of
from overtrick.analysis.judging.verdicts import ASSUMES
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.model import Auction, Board, BridgeError, Deal, Play, Seat, View, Vulnerability
from overtrick.model.travellers import checked_scoring
from overtrick.robots.cards import study_cards
from overtrick.robots.planning import plan
from overtrick.robots.reasons import explain_card
from overtrick.robots.style import checked_style
from overtrick.robots.suits import suit_play
from overtrick.scoring.fields import Scores

from .asking import Effort, Question
from .verdicts import Figures, card_figures, contract_figures, contract_verdict

Scoring = Literal["imps", "matchpoints"]
Tricks = Annotated[int, msgspec.Meta(ge=0, le=13)]
Score = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
Tables = Annotated[int, msgspec.Meta(ge=0, le=10**12)]

_MOST_CONTRACTS = 4
_HALF_THE_POINTS = 20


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

    def calls(self) -> Auction:
        board = Board(dealer=self.dealer, auction=self.auction, contract=self.contract, declarer=self.declarer)
        if board.contract is None or board.contract.passed_out or (board.auction and not board.auction.finished):
            raise BridgeError("the question needs a contract, and an auction that is finished or empty")
        return board.auction or bare_auction(board)

    def view(self) -> View:
        play = Play(self.deal, self.contract, self.declarer, self.play)
        return View.of(play.deal, play.turn, self.calls(), self.vulnerable, play.cards)


class SeatOdds(_FromASeat, tag="seat"):
    """With a verdict on `card`, or else the robot's choice. `cost` is the tricks that it loses double dummy."""

    scoring: Scoring
    card: str | None
    cost: Tricks

    def answer(self, effort: Effort) -> object:
        view, known = self.view(), bool(self.auction)
        if self.card:
            how: dict[str, Any] = {"system": self.system, "scoring": self.scoring, **msgspec.structs.asdict(effort)}
            verdict = judge_card(view, self.card, self.cost, auction_known=known, thorough=True, **how)
            return _judged(map(card_figures, verdict.options.values()), verdict.text, verdict.layouts, ASSUMES)
        style = checked_style(self.system, 0, effort.threads, scoring=self.scoring, reads_calls=known)
        study = study_cards(view, style, give_up=False, progress=effort.progress)
        reason = explain_card(view, study.chosen, style.system, study, figures=False)
        advice = f"The choice is {study.chosen.symbol}: {reason[0].lower()}{reason[1:]}"
        return _judged(map(card_figures, options_of(study).values()), advice, len(study.layouts), ASSUMES)


class ContractOdds(_FromASeat, tag="contract"):
    """`tricks` are declarer's as the cards lie."""

    scoring: Scoring
    tricks: Tricks

    def answer(self, effort: Effort) -> object:
        deal, auction, declarer = Deal(self.deal), self.calls(), Seat(self.declarer)
        style = checked_style(self.system, 0, effort.threads, scoring=self.scoring, reads_calls=bool(self.auction))
        found = prospects(deal, auction, Vulnerability(self.vulnerable), style, effort.progress)[:_MOST_CONTRACTS]
        comparable = deal[declarer].hcp + deal[declarer.partner].hcp >= _HALF_THE_POINTS or opponents_contract(auction)
        words = contract_verdict(found, self.scoring, self.tricks, bool(comparable))
        assumes = "double dummy, over layouts of the defenders' cards"
        return _judged((contract_figures(each, self.scoring) for each in found), words, LAYOUTS, assumes)


def _judged(rows: Iterable[Figures], verdict: str | None, samples: int, assumes: str) -> object:
    return {"rows": msgspec.to_builtins(list(rows)), "verdict": verdict, "samples": samples, "assumes": assumes}


class Line(_FromASeat):
    """`tricks` is the side's goal, if it is not to make or beat the contract."""

    tricks: Tricks | None = None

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
    """What one side's `score` would earn beside its `scores` at other tables, in a field of `size` tables.

    `tables` says how many had each of the scores, where that is not one.
    """

    scoring: str
    scores: Annotated[list[Score], msgspec.Meta(min_length=1)]
    score: Score
    tables: tuple[Tables, ...] = ()
    size: Tables = 0

    def answer(self, effort: Effort) -> object:
        counts = Counter([self.score])
        for score, tables in zip(self.scores, chain(self.tables, repeat(1)), strict=False):
            counts[score] += tables
        return Scores(counts, checked_scoring(self.scoring)).value(self.score, self.size)
