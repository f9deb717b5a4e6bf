"""When a problem comes back. The intervals are those of FSRS, the scheduler of spaced repetition that Anki uses."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

AT_ONCE = datetime.min.replace(tzinfo=timezone.utc)
_AFTER_A_MISS = (timedelta(minutes=10),)


class Try(NamedTuple):
    time: datetime  # in UTC
    solved: bool


def due_at(tries: Sequence[Try], own: bool) -> datetime | None:
    """None for a problem that was never missed. One of the player's `own` was missed at the table."""
    from fsrs import Card, Rating, Scheduler

    if not own and all(each.solved for each in tries):
        return None
    scheduler = Scheduler(learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False)
    card = Card(card_id=0, due=AT_ONCE)
    for time, solved in tries:
        card, _ = scheduler.review_card(card, Rating.Good if solved else Rating.Again, time)
    return card.due
