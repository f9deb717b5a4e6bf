"""Error told from bad luck: each call and card judged from what its player could see, and a score accounted for."""

from .calls import CallVerdict, judge_call
from .cards import judge_card
from .results import Charge, JudgedBoard, Judgement
from .sessions import Judging, bare_auction
from .splits import Split
from .verdicts import Verdict, verdict_of

__all__ = [
    "CallVerdict",
    "Charge",
    "JudgedBoard",
    "Judgement",
    "Judging",
    "Split",
    "Verdict",
    "bare_auction",
    "judge_call",
    "judge_card",
    "verdict_of",
]
