"""Where the tricks went in boards that were played."""

from .session import Analysis, analyze, judge

__all__ = ["Analysis", "analyze", "judge"]
