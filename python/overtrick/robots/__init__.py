"""Robots that bid, lead and play from what one seat can see."""

from .decisions import Decision, Option
from .leads import Lead, rank_leads
from .robot import Robot
from .suits import SuitPlay, suit_play

__all__ = ["Decision", "Lead", "Option", "Robot", "SuitPlay", "rank_leads", "suit_play"]
