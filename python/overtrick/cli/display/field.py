"""Travellers and a ranking, for people and as JSON lines."""

from __future__ import annotations

from rich.console import Group

from overtrick.analysis.field import Field, Result, Standing, Traveller
from overtrick.model.travellers import MATCHPOINTS
from overtrick.scoring.points import outcome

from ..output import console, print_json
from . import diagrams

_METHODS = {
    "matchpoints": "matchpoints",
    "cross-imps": "IMPs against each other table, averaged",
    "butler": "IMPs against the mean",
    "butler-2": "IMPs against the mean, less the highest and lowest scores",
    "butler-median": "IMPs against the median",
}


def show_field(field: Field) -> None:
    for traveller in field.travellers:
        show_traveller(traveller)
    show_ranking(field)


def show_traveller(traveller: Traveller) -> None:
    number, datum = traveller.board.number, traveller.datum
    title = f"Traveller{f' of board {number}' * bool(number)}" + ("" if datum is None else f"   Datum NS {datum:+}")
    unit = "%" if traveller.scoring == MATCHPOINTS else "IMPs"
    headings: tuple[str, ...] = ("NS", "EW", "Contract", "By", "Lead", "Score NS", f"NS {unit}", f"EW {unit}")
    rows = (_result_row(result, traveller.scoring) for result in traveller.results)
    if any(result.tables > 1 for result in traveller.results):
        headings += ("Tables",)
    table = diagrams.table(headings, (row[: len(headings)] for row in rows), right=(5, 6, 7, 8))
    console.print(Group(diagrams.text(title, "bold"), table, ""))


def _result_row(result: Result, scoring: str) -> tuple[object, ...]:
    contract = result.contract.symbol if result.contract else ""
    if result.contract and result.tricks is not None:
        contract += outcome(result.contract, result.tricks)
    score = "award" if result.score is None else f"{result.score:+}" if result.score else "0"
    points = (_figure(points, scoring) for points in result.points)
    lead = result.lead.symbol if result.lead else ""
    return *result.pairs, contract, result.declarer or "", lead, score, *points, result.tables


def _figure(points: float | None, scoring: str) -> str:
    if points is None:
        return ""
    if scoring == MATCHPOINTS:
        return f"{points:.1f}"
    return format(points, ("+" if points else "") + ("g" if scoring.startswith("butler") else ".2f"))


def show_ranking(field: Field) -> None:
    for direction in dict.fromkeys(standing.direction for standing in field.ranking):
        standings = [standing for standing in field.ranking if standing.direction == direction]
        title = f"Ranking{f' of {direction}' * bool(direction)}, by {_METHODS[field.scoring]}"
        figures = ("MPs", "%") if field.scoring == MATCHPOINTS else ("IMPs", "A board")
        rows = (_standing_row(standing, field.scoring) for standing in standings)
        table = diagrams.table(("Rank", "Pair", "", "Boards", *figures), rows, right=(0, 3, 4, 5))
        console.print(Group(diagrams.text(title, "bold"), table, ""))


def _standing_row(standing: Standing, scoring: str) -> tuple[object, ...]:
    pair = standing.pair, "" if standing.names == standing.pair else standing.names
    average = format(standing.average, ".2f" if scoring == MATCHPOINTS else "+.2f")
    return f"{'=' * standing.tied}{standing.rank}", *pair, standing.boards, _figure(standing.total, scoring), average


def print_field_records(field: Field) -> None:
    """A `traveller` line for each board, and a `standing` line for each pair."""
    for traveller in field.travellers:
        results = [result._asdict() for result in traveller.results]
        facts = {"board": traveller.board.number, "scoring": field.scoring, "datum": traveller.datum}
        print_json({"kind": "traveller", **facts, "results": results})
    for standing in field.ranking:
        print_json({"kind": "standing", "scoring": field.scoring, **standing._asdict()})
