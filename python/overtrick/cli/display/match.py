"""A match's boards and totals, for people and as JSON."""

from __future__ import annotations

from overtrick.matches import Match
from overtrick.matches.duplicates import Duplicate, Fixture, Pace
from overtrick.model import Board
from overtrick.model.board import contract_text
from overtrick.model.wording import counted
from overtrick.scoring.boards import north_south_score
from overtrick.scoring.points import outcome

from ..output import console, print_json, printable
from . import diagrams


def print_heading(fixture: Fixture) -> None:
    console.print(f"Home {fixture.home} against visitors {fixture.visitors}, seed {fixture.seed}\n", soft_wrap=True)
    heading = _row("Board", "Open room (home NS)", "NS", "Closed room", "NS", "IMPs")
    console.print(diagrams.text(heading, "bold"), soft_wrap=True)


def _row(*cells: object) -> str:
    return "{:>5}  {:<19} {:>5}   {:<19} {:>5}  {:>5}".format(*cells)


def result_text(board: Board) -> str:
    if board.contract is None or board.contract.passed_out or board.tricks is None:
        return "Passed out"
    return f"{contract_text(board.contract, board.declarer)} {outcome(board.contract, board.tricks)}"


def result_record(board: Board) -> dict[str, object]:
    fields = {name: getattr(board, name) for name in ("contract", "declarer", "play", "tricks")}
    return {"auction": list(board.auction or ()), **fields, "score": north_south_score(board)}


def print_board(result: Duplicate) -> None:
    cells = [cell for room in (result.open, result.closed) for cell in (result_text(room), north_south_score(room))]
    swing = f"{result.imps:+}" if result.imps else ""
    console.print(diagrams.text(_row(result.open.number, *cells, swing).rstrip()), soft_wrap=True)


def print_record(result: Duplicate) -> None:
    board, rooms = result.open, {"open": result_record(result.open), "closed": result_record(result.closed)}
    marks = {"board": board.number, "deal": str(board.deal), "dealer": board.dealer, "vulnerable": board.vulnerable}
    print_json({"kind": "board", **marks, **rooms, "imps": result.imps})


def _paces(played: list[Duplicate]) -> dict[str, Pace | None]:
    paces = {"board": Pace.of([seconds for result in played for seconds in result.seconds])}
    for side, team in enumerate(("home", "visitors")):
        paces[f"{team}_call"] = Pace.of([seconds for result in played for seconds in result.timings[side].calls])
        paces[f"{team}_card"] = Pace.of([seconds for result in played for seconds in result.timings[side].cards])
    return paces


def print_summary_record(fixture: Fixture, played: list[Duplicate], output: str | None) -> None:
    match = Match(tuple(played), fixture.seed)
    teams = {"home": str(fixture.home), "visitors": str(fixture.visitors), "seed": fixture.seed}
    figures = {"imps": match.imps, "imps_a_board": match.imps_a_board, "error": match.error}
    seconds = {name: pace and pace._asdict() for name, pace in _paces(played).items()}
    print_json({"kind": "match", **teams, "boards": len(played), **figures, "seconds": seconds, "output": output})


def print_summary(fixture: Fixture, played: list[Duplicate], output: str | None) -> None:
    match = Match(tuple(played), fixture.seed)
    (won, lost), error = match.imps, match.error
    margin = f"{match.imps_a_board:+.2f}" + ("" if error is None else f" ± {error:.2f}")
    boards = counted(len(played), "board")
    console.print(
        f"\nHome {won}, visitors {lost} over {boards}: {margin} IMPs a board to {fixture.home}", soft_wrap=True
    )
    console.print("" if error is None else "± is one standard error.\n")
    labels = {"board": "A board at one table"}
    rows = [
        (labels.get(name) or "A {1} by {0}".format(*name.split("_")), f"{pace.mean:.3f}", f"{pace.p99:.3f}")
        for name, pace in _paces(played).items()
        if pace
    ]
    console.print(diagrams.table(("Seconds", "Mean", "99th percentile"), rows, right=(1, 2)))
    if output is not None:
        console.print(f"\nBoth rooms are in {printable(output)}", soft_wrap=True)
