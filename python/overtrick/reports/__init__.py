"""A club's results, hand records to print, and pages that step through the play."""

from .writing import write_report

__all__ = ["write_report"]
