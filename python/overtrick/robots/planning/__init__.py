"""Lines of play that never look at hidden cards, and how often they succeed."""

from .api import Plan, compare_cards, plan

__all__ = ["Plan", "compare_cards", "plan"]
