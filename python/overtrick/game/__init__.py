"""Bridge against the computer. The browser and the terminal are two faces on one `Session`."""

from .director import StaleError
from .session import Session

__all__ = ["Session", "StaleError"]
