"""One call, judged from what its player could see: what it showed, whether the hand fits, and what it cost."""

from .judge import CallVerdict, judge_call

__all__ = ["CallVerdict", "judge_call"]
