"""Lines of play that never look at hidden cards, and how often they succeed."""

from .api import Plan, plan

__all__ = ["Plan", "plan"]
