"""A board a row: CSV for spreadsheets and JSON for programs."""

from .fields import north_south_score

__all__ = ["north_south_score"]
