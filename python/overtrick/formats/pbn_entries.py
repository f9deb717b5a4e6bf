"""Pickles of boards that version 0.1.0 read from PBN name this module."""

from .pbn.entries import Entry

__all__ = ["Entry"]
