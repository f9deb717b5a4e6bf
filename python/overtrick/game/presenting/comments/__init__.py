"""Comments for learners. Each states facts that the seat can see, and gives a maxim only where the hint follows it."""

from __future__ import annotations

from overtrick.model import Call, Card

from ...rules.state import State
from ..phrases import with_tens
from .auction import on_the_auction
from .play import on_the_play


def comment(state: State, hint: Call | Card | None) -> str:
    record = state.record
    if record.play:
        sentences = on_the_play(record.view(record.turn), record.meanings, state.facing, Card(hint) if hint else None)
    else:
        sentences = on_the_auction(record.view(record.turn), record.meanings, Call(hint or "P"))
    return with_tens(" ".join(sentences))
