"""`overtrick analyze`."""

from contextlib import closing

from overtrick.analysis.boards import BoardAnalysis, analyses
from overtrick.analysis.steps import Step
from overtrick.analysis.totals import Match, Tally
from overtrick.formats.writing import numbered
from overtrick.model import BridgeError

from ..display.analysis import show_board, show_match, show_players
from ..inputs import read_boards, with_total
from ..options import Encoding, Json, Memory, Strict, Threads, in_bytes
from ..output import print_json, tracked
from .solve import solution_record


def analyze(
    *source: str,
    board: list[int] | None = None,
    threads: Threads = None,
    memory: Memory = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Go through played boards card by card, and find where the tricks went.

    Parameters
    ----------
    source
        Files of boards in any format, a handviewer link, or - for standard input.
    board
        Only the board with this number; may be repeated.
    """
    boards = numbered(read_boards(source, strict, encoding))
    if board:
        chosen = [record for record in boards if record.number in board]
        if absent := set(board) - {record.number for record in chosen}:
            raise BridgeError(f"there is no board {min(absent)}")
        boards = iter(chosen)
    boards, total = with_total(boards)
    tally = Tally()
    with closing(tracked(analyses(boards, threads, in_bytes(memory)), "Analysing", total)) as analysed:
        for record, analysis in analysed:
            tally.add(record, analysis)
            if analysis:
                (_print_board_record if json else show_board)(analysis)
    _finish(tally, json)


def _finish(tally: Tally, json: bool) -> None:
    if json:
        for player in tally.players():
            print_json({"kind": "player", **player._asdict()})
    elif tally.players():
        show_players(tally.players())
    for match in tally.matches():
        (_print_match_record if json else show_match)(match)


def _print_board_record(analysis: BoardAnalysis) -> None:
    board, claim = analysis.board, analysis.claim
    print_json(
        {
            "kind": "board",
            **solution_record(board, analysis.table, analysis.par),
            **{name: getattr(board, name) for name in ("room", "contract", "declarer", "tricks", "play")},
            **{name: getattr(analysis, name) for name in ("makeable", "totals", "score", "points_over_par")},
            "imps_over_par": analysis.imps_over_par,
            "lead": analysis.lead and _step_record(analysis, analysis.lead),
            "mistakes": [_step_record(analysis, step) for step in analysis.mistakes],
            "claim": claim and {**claim._asdict(), "excess": claim.excess},
        }
    )


def _step_record(analysis: BoardAnalysis, step: Step) -> dict[str, object]:
    fields = {name: getattr(step, name) for name in ("trick", "seat", "card", "cost", "best")}
    return {**fields, "player": analysis.player(analysis.chooser(step))}


def _print_match_record(match: Match) -> None:
    totals = {name: getattr(match, name) for name in ("home", "visitors", "imps", "victory_points")}
    print_json({"kind": "match", **totals, "swings": [swing._asdict() for swing in match.swings]})
