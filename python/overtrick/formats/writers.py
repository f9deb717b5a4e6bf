"""Each format that can be written, and what it has a place for."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from overtrick.model import Board, BridgeError
from overtrick.model.errors import quoted

from .deal_lists import write_deal_list
from .lin.links import write_links
from .lin.writer import write_lin, write_vugraph
from .losses import Losses, Part
from .machines.board_sets import board_set
from .machines.dlm import LAST_DLM_BOARD, write_dlm
from .machines.fixed_size import LAST_DUP_BOARD, write_bri, write_dge, write_dup
from .pbn.writer import write_pbn
from .rows.csv_files import TAG_COLUMNS, write_csv
from .rows.json_files import write_json_lines


class Writer(NamedTuple):
    name: str  # in messages
    write: Callable[[Iterable[Board]], Iterable[str | bytes]]
    parts: Collection[Part] = ()
    tags: Collection[str] | None = ()  # None for all
    whole_deals: bool = False  # it leaves out a board that has none
    arranged: Callable[[Iterable[Board], str, Losses], Iterable[Board]] | None = None
    last_board: int | None = None

    def held(self, boards: Iterable[Board], losses: Losses) -> Iterable[Board]:
        """The boards that it has room for. `losses` hears of all else."""
        kept = self._watched(boards, losses)
        return self.arranged(kept, self.name, losses) if self.arranged else kept

    def _watched(self, boards: Iterable[Board], losses: Losses) -> Iterator[Board]:
        look_at = losses.watch(f"{self.name} has no place for", self.parts, self.tags)
        for board in boards:
            if self.whole_deals and not (board.deal and (board.deal.size == 13 or not self.arranged)):
                losses.add_board(board, f"has no whole deal, so {self.name} leaves it out")
            else:
                look_at(board)
                yield board


_FIELDS = {*Part} - {Part.ANNOTATIONS, Part.UNREAD}
_LIN = {Part.MARKS, Part.AUCTION, Part.NOTES, Part.RESULT, Part.PLAY, Part.NAMES, Part.COMMENTS, Part.PLACES}
_machine = partial(Writer, parts={Part.MARKS}, whole_deals=True)  # board_set tells what becomes of the marks

WRITERS = {
    "pbn": Writer("PBN", write_pbn, {*Part}, None),
    "lin": Writer("LIN", write_lin, _LIN, ["Room"]),
    "vugraph": Writer("LIN", write_vugraph, {*_LIN, Part.SCORING}, ["Room", "Event", "Stage", "HomeTeam", "VisitTeam"]),
    "links": Writer("a link", write_links, _LIN),
    "dup": _machine("DUP", write_dup, arranged=board_set, last_board=LAST_DUP_BOARD),
    "bri": _machine("BRI", write_bri, arranged=partial(board_set, first=1)),
    "dge": _machine("DGE", write_dge, arranged=partial(board_set, first=1)),
    "dlm": _machine("DLM", write_dlm, arranged=board_set, last_board=LAST_DLM_BOARD),
    "csv": Writer("CSV", write_csv, _FIELDS - {Part.NOTES, Part.PLACES, Part.TRAVELLERS, Part.COLUMNS}, TAG_COLUMNS),
    "jsonl": Writer("JSON", write_json_lines, _FIELDS, None),
    "txt": Writer("a list of deals", write_deal_list, whole_deals=True),
}


def writer_for(target: object, format: str | None) -> Writer:
    name = str(target if isinstance(target, (str, os.PathLike)) else getattr(target, "name", "the stream"))
    chosen = str(format or name.rpartition(".")[2]).lower().lstrip(".")
    if chosen not in WRITERS:
        cause = f"{quoted(format)} is not a format" if format else f"{quoted(name, 200)} has no suffix of a format"
        raise BridgeError(f"{cause} that can be written; expected {', '.join(WRITERS)}")
    return WRITERS[chosen]
