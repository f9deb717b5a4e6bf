"""Suit combinations, solved exactly."""

from .api import SuitLine, SuitPlay, suit_play

__all__ = ["SuitLine", "SuitPlay", "suit_play"]
