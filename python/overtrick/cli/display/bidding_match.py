"""A bidding-only match's totals and worst boards, for people and as JSON."""

from __future__ import annotations

import math

from overtrick.matches.bidding_only import BidBoard, charges, margins
from overtrick.matches.duplicates import Fixture
from overtrick.model import Auction
from overtrick.model.means import Mean
from overtrick.model.wording import counted

from ..output import console, print_json
from . import diagrams

_ROWS = 10


def print_record(result: BidBoard) -> None:
    board = result.board
    marks = {"board": board.number, "deal": str(board.deal), "dealer": board.dealer, "vulnerable": board.vulnerable}
    rooms = {
        room: {"auction": list(auction), "contract": auction.contract, "declarer": auction.declarer, "score": score}
        for room, auction, score in zip(("open", "closed"), (result.open, result.closed), result.scores, strict=True)
    }
    swings = {"imps": result.imps, "punished_imps": result.punished_imps}
    print_json({"kind": "board", **marks, **rooms, **swings, "parting": result.parting and result.parting._asdict()})


def _error(mean: Mean) -> float | None:
    return mean.error if math.isfinite(mean.error) else None


def print_summary_record(fixture: Fixture, results: list[BidBoard]) -> None:
    as_bid, punished = margins(results)
    teams = {"home": str(fixture.home), "visitors": str(fixture.visitors), "seed": fixture.seed}
    figures = {"imps_a_board": as_bid.value, "error": _error(as_bid), "punished_imps_a_board": punished.value}
    rows = [{**row.parting._asdict(), "boards": row.boards, "imps": row.imps} for row in charges(results)]
    print_json({"kind": "match", **teams, "boards": len(results), **figures, "charges": rows})


def _margin(mean: Mean) -> str:
    return f"{mean.value:+.2f}" + ("" if _error(mean) is None else f" ± {mean.error:.2f}")


def _calls(auction: Auction) -> str:
    return " ".join(call.symbol if call.level else call for call in auction[:-3])


def print_summary(fixture: Fixture, results: list[BidBoard]) -> None:
    as_bid, punished = margins(results)
    console.print(
        diagrams.text(
            f"Home {fixture.home} against visitors {fixture.visitors}, seed {fixture.seed}, bidding only\n"
            f"{counted(len(results), 'board')}: {_margin(as_bid)} IMPs a board to home; "
            f"{_margin(punished)} with failures doubled" + "\n± is one standard error." * (len(results) > 1)
        ),
        soft_wrap=True,
    )
    costly = [row for row in charges(results)[:_ROWS] if row.imps < 0]
    if not costly:
        return
    rows = [
        (row.parting.source, row.parting.home.symbol, row.parting.visitors.symbol, str(row.boards), f"{row.imps:+}")
        for row in costly
    ]
    console.print("", diagrams.text("Where the rooms parted, at most cost to home", "bold"), sep="\n")
    console.print(diagrams.table(("Home's table", "Home", "Visitors", "Boards", "IMPs"), rows, right=(3, 4)))
    worst = [result for result in sorted(results, key=lambda result: result.imps)[:_ROWS] if result.imps < 0]
    boards = [(str(each.board.number), _calls(each.open), _calls(each.closed), f"{each.imps:+}") for each in worst]
    console.print("", diagrams.text("Home's worst boards", "bold"), sep="\n")
    console.print(diagrams.table(("Board", "Open room (home NS)", "Closed room", "IMPs"), boards, right=(0, 3)))
