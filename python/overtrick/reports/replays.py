"""What the page's script needs to step through one played board."""

from __future__ import annotations

import os
from pathlib import Path

from overtrick.analysis.steps import Step, play_steps
from overtrick.analysis.variations import for_readers
from overtrick.model import Board, BridgeError, Play
from overtrick.model.seats import SEATS
from overtrick.model.wording import with_suits
from overtrick.page.inlining import Scripts, inline_scripts, inline_style
from overtrick.scoring.boards import north_south_score
from overtrick.scoring.points import outcome

from .records import HandRecord

_ASSETS = Path(__file__).with_name("assets")


def replay_scripts() -> Scripts:
    return inline_scripts(_ASSETS / "replay.js", _solver_script())


def replay_style() -> str:
    return inline_style(_ASSETS / "replay.css")


def _solver_script() -> str:
    """The WebAssembly solver, with which a replay can leave the record, if `OVERTRICK_WASM` names its folder."""
    if not (folder := os.environ.get("OVERTRICK_WASM")):
        return ""
    path = Path(folder) / "standalone.js"
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeError):
        raise BridgeError(f"OVERTRICK_WASM: {path} cannot be read; scripts/build-wasm makes it") from None


def replay_data(board: Board, record: HandRecord, threads: int | None, verdicts: object) -> dict[str, object]:
    """A board with `verdicts` may have no play, and no contract."""
    assert board.deal
    play, result = None, "unfinished" if board.contract is None else "passed out"
    if board.contract and board.declarer:
        play = Play(board.deal, board.contract, board.declarer, board.play)
        result = board.contract.symbol + ("" if board.tricks is None else outcome(board.contract, board.tricks))
    calls = list(board.auction or ())
    notes = {at: with_suits(note) for at, note in board.notes.items()}
    comments = ((place, for_readers(text)) for place, text in board.comments)
    return {
        "number": board.number,
        "room": board.room,
        "dealer": record.dealer,
        "vulnerable": record.vulnerable,
        "hands": {seat: list(board.deal[seat]) for seat in SEATS},
        "players": dict(board.players),
        "auction": [{"call": call, "note": notes.get(at)} for at, call in enumerate(calls)],
        "comments": [(max(place - len(calls), 0), with_suits(text)) for place, text in comments if text],
        "contract": board.contract,
        "outcome": result,
        "declarer": board.declarer,
        "tricks": board.tricks,
        "score": north_south_score(board),
        "par": record.par and str(record.par),
        "steps": list(map(_step_data, play_steps(play, threads=threads))) if play else [],
        "winners": [trick.winner for trick in play.tricks if trick.winner] if play else [],
        "verdicts": verdicts,
    }


def _step_data(step: Step) -> dict[str, object]:
    return {"seat": step.seat, "card": step.card, "best": step.best, "cost": step.cost, "values": step.values}
