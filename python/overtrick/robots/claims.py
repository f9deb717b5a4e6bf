"""Claims, judged from one seat's view."""

from __future__ import annotations

from overtrick.model import IllegalError, View

from .records import record_of


def sure_tricks(view: View) -> int:
    """Of the tricks that remain, the one in progress included."""
    _ = view.strain  # refuses a view that has no play
    if view.seat.partner is view.declarer:
        raise IllegalError("dummy cannot claim")
    if view.seat is view.declarer and view.dummy is None:
        raise IllegalError("declarer cannot claim until dummy is faced")
    return record_of(view).sure_tricks(view.seat.number)
