"""A player at a table manager that speaks the Blue Chip protocol, version 18."""

from .connection import Connection, ProtocolError
from .player import Player

__all__ = ["Connection", "Player", "ProtocolError"]
