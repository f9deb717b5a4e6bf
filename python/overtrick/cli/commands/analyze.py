"""`overtrick analyze`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from overtrick.analysis.boards import BoardAnalysis, analyses, marked
from overtrick.analysis.field import Field, FieldTally
from overtrick.analysis.players import sittings
from overtrick.analysis.steps import Step
from overtrick.analysis.totals import Match, Totals
from overtrick.formats.losses import warn
from overtrick.formats.travellers import Event
from overtrick.formats.writing import numbered
from overtrick.model import Board, BridgeError
from overtrick.model.board import what_is_dealt
from overtrick.model.travellers import Pair, Traveller

from ..display.analysis import show_board, show_match, show_players
from ..display.field import print_field_records, show_field
from ..inputs import read_boards, with_total
from ..options import Encoding, Json, Memory, Strict, Threads, in_bytes
from ..output import print_json, tracked
from .solve import solution_record


def analyze(
    *source: str,
    board: list[int] | None = None,
    player: str | None = None,
    judge: bool = False,
    scoring: str | None = None,
    system: str | None = None,
    opponents: str | None = None,
    seed: int | None = None,
    threads: Threads = None,
    memory: Memory = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Go through played boards card by card, and find where the tricks went.

    With `--json`, each line has a `kind`. A `board` has the fields of `solve`; `room`, `contract`, `declarer`, `tricks`
    and `play`; `makeable`, `totals`, `score`, `points_over_par`, `imps_over_par` and `claim`; and `lead` and
    `mistakes`, each with `trick`, `seat`, `player`, `card`, `cost` and `best`. Then come any `traveller`, `standing`,
    `player` and `match`, with the fields that `ot.analyze` gives them.

    With `--judge --json`, a `judged` line for each board has `board`, `room`, `contract`, `declarer`, `tricks`,
    `seats`, the verdicts on `calls`, those on cards as `verdicts`, the record's `gaps`, `against`, `unit` and `split`.
    A last `summary` line has `player`, `boards`, `unit`, `split`, `system`, the three `costliest` errors, and the
    boards `left_out`.

    Parameters
    ----------
    source
        Files of boards in any format, a handviewer link, or - for standard input. A file that has only results is
        joined to the others' deals by board number.
    board
        Only the board with this number; may be repeated.
    player
        Only this player's boards: a name, a pair on the travellers, or a seat.
    judge
        Judge the player's calls and cards from what he could see, and split his score into its causes.
    scoring
        matchpoints, cross-imps, butler, butler-2 or butler-median; by default, the file's.
    system
        With --judge, the system by which the player's auctions are read; by default, the one that fits them best.
    opponents
        With --judge, the other side's system; by default, --system, or else the one that fits each pair best.
    seed
        With --judge, the seed of the layouts; by default 0.
    """
    if judge and player is None:
        raise BridgeError("--judge needs --player, with a name or a seat")
    for flag, value in {"--system": system, "--opponents": opponents, "--seed": seed}.items():
        if value is not None and not judge:
            raise BridgeError(f"{flag} needs --judge")
    field, boards = FieldTally(scoring), numbered(read_boards(source, strict, encoding))
    boards, total = with_total(
        _chosen(boards, board) if board else boards,
        lambda few: any(each.hands and each.auction for each in few) if judge else Event(few).is_field,
    )
    if judge and player is not None:
        from overtrick.analysis.judging import Judging

        from ..display import judging

        work = Judging(
            boards,
            player,
            scoring=scoring,
            system=system,
            opponents=opponents,
            seed=seed or 0,
            threads=threads,
            memory=in_bytes(memory),
        )
        done = []
        if not json:
            judging.show_system(work.fit)
        with closing(tracked(work, "Judging", len(work))) as judged_boards:
            for judged in judged_boards:
                (judging.print_judged_record if json else judging.show_judged)(judged, work.unit)
                done.append(judged)
        (judging.print_summary_record if json else judging.show_summary)(work.judgement(done))
        return
    boards = _entered(boards, field)
    if player is not None:
        records = list(boards)
        own = [sitting.board for sitting in sittings(records, player, field.field())]
        boards, total = iter(own), len(own)
    totals = Totals()
    with closing(tracked(analyses(boards, threads, in_bytes(memory)), "Analysing", total)) as analysed:
        for record, analysis in analysed:
            totals.add(record, analysis)
            if analysis:
                (_print_board_record if json else show_board)(analysis)
            elif record.hands:
                warn(f"board {record.number} {what_is_dealt(record)}, so it is not analysed")
    _finish(totals, field.field(), json)


def _chosen(boards: Iterable[Board], numbers: Sequence[int]) -> Iterator[Board]:
    """Another board may hold the pairs' names, so those go along."""
    chosen, pairs = [], list[Pair]()
    for record in boards:
        chosen += [record] * (record.number in numbers)
        pairs += record.traveller.pairs if record.traveller else ()
    if absent := set(numbers) - {record.number for record in chosen}:
        raise BridgeError(f"there is no board {min(absent)}")
    if pairs and (first := chosen[0].traveller):
        chosen[0] = chosen[0].replace(traveller=Traveller(first.rows, first.scoring, pairs))
    return iter(chosen)


def _entered(boards: Iterable[Board], field: FieldTally) -> Iterator[Board]:
    for board in map(marked, boards):
        field.add(board)
        yield board


def _finish(totals: Totals, field: Field | None, json: bool) -> None:
    if field:
        (print_field_records if json else show_field)(field)
    if json:
        for player in totals.players():
            print_json({"kind": "player", **player._asdict()})
    elif totals.players():
        show_players(totals.players())
    for match in totals.matches():
        (_print_match_record if json else show_match)(match)


def _print_board_record(analysis: BoardAnalysis) -> None:
    board, claim = analysis.board, analysis.claim
    assert analysis.table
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
