"""Duplicate matches between robots, ours or other people's, here or at a table manager."""

from .api import Match, match

__all__ = ["Match", "match"]
