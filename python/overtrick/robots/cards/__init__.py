"""Card play: one study of the position, which the robot, the planner and the judge all use."""

from .model import card_odds
from .study import Comparison, Study, study_cards

__all__ = ["Comparison", "Study", "card_odds", "study_cards"]
