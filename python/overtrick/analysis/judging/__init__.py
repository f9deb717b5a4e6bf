"""Error told from bad luck: each card judged from what its player could see, and a session's score accounted for."""

from .cards import judge_card
from .sessions import JudgedBoard, Judgement, Judging, bare_auction
from .splits import Split
from .verdicts import Verdict, verdict_of

__all__ = ["JudgedBoard", "Judgement", "Judging", "Split", "Verdict", "bare_auction", "judge_card", "verdict_of"]
