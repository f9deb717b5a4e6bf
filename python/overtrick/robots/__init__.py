"""Robots that bid, lead and play from what one seat can see."""

from .decisions import Decision, Option
from .leads import Lead, rank_leads
from .planning import Plan, plan
from .robot import Robot
from .suits import SuitPlay, suit_play

__all__ = ["Decision", "Lead", "Option", "Plan", "Robot", "SuitPlay", "plan", "rank_leads", "suit_play"]
