"""A picture in a few words, for the faces."""

from .explaining.ranges import in_brief

__all__ = ["in_brief"]
