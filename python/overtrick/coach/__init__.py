"""Problems: the engine's and those from a player's own errors, the opponents who punish a wrong line, and repeats."""

from .finding import problems
from .problem import Problem

__all__ = ["Problem", "problems"]
