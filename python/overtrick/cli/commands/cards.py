"""`overtrick cards`."""

from collections.abc import Iterator
from typing import Annotated

from cyclopts import Parameter
from rich.table import Table

from overtrick.model import BridgeError, Card, Position, Seat
from overtrick.model.hands import by_suit
from overtrick.model.layouts import layout_text
from overtrick.model.values import items
from overtrick.solver import card_values, optimal_line

from ..display import diagrams
from ..options import Json, Memory, Threads, in_bytes
from ..output import console, print_json


def cards(
    *hands: str,
    strain: str,
    leader: str | None = None,
    declarer: str | None = None,
    trick: str = "",
    play: Annotated[str, Parameter(alias="--played")] = "",
    threads: Threads = None,
    memory: Memory = None,
    json: Json = False,
) -> None:
    """Value every card in a position, and show an optimal line.

    Values count the tricks from there on, for the side to play.

    JSON: the position reached (`hands`, `strain`, `leader`, `trick`, `turn`), `values` by card, and the optimal `line`.

    Parameters
    ----------
    hands
        A deal or an ending, such as "N:AK... QJ... T9... 87...".
    strain
        C, D, H, S or NT.
    leader
        Who leads, or led to --trick.
    declarer
        Instead of --leader: the lead is on this seat's left.
    trick
        Cards already on the table and no longer in the hands, such as "S6 S7".
    play
        Cards to play from the hands first, for any number of tricks.
    """
    position = Position(" ".join(hands), strain, _leader(leader, declarer), trick)
    for card in items(play, "cards"):
        position = position.after(card)
    if not position.tricks_left:
        raise BridgeError("every card has been played")
    values = card_values(position, threads=threads, memory=in_bytes(memory))
    line = optimal_line(position, memory=in_bytes(memory))
    if json:
        asked = {"hands": layout_text(position.bits), "strain": position.strain, "leader": position.leader}
        print_json({**asked, "trick": position.trick, "turn": position.turn, "values": values, "line": line})
        return
    console.print(diagrams.side_by_side(diagrams.diagram(position), _values_table(position, values)))
    console.print("\nAn optimal line")
    console.print(diagrams.table(["trick", "lead", "", "", "", "", "won by"], _line_rows(position, line), right=[0]))


def _leader(leader: str | None, declarer: str | None) -> Seat:
    if leader and not declarer:
        return Seat(leader)
    if declarer and not leader:
        return Seat(declarer).left
    raise BridgeError("give either --leader or --declarer")


def _values_table(position: Position, values: dict[Card, int]) -> Table:
    rows = [
        (tricks, by_suit(card for card in values if values[card] == tricks))
        for tricks in sorted(set(values.values()), reverse=True)
    ]
    return diagrams.table([f"{position.turn.side} tricks", f"{position.turn.full_name} plays"], rows, right=[0])


def _line_rows(position: Position, line: list[Card]) -> Iterator[list[object]]:
    number = 0
    for card in line:
        before, position = position, position.after(card)
        if not position.trick:
            number += 1
            yield [number, before.leader, *(played.symbol for played in (*before.trick, card)), position.leader]
