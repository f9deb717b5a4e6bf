"""What the readers of a club's results share: from each table's cells to boards with travellers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from unicodedata import normalize

from overtrick.model import BridgeError
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS, dealer_of_board, vulnerability_of_board
from overtrick.model.text_tables import table_text
from overtrick.model.traveller_text import NAMES_TAG, read_row
from overtrick.model.travellers import MATCHPOINTS, SCORINGS, Pair, Row, Traveller
from overtrick.scoring.fields import Scores

from ..decoding import printable
from ..lin.links import read_link
from ..records.drafts import Draft, deal_text

SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")

_BUTLERS = ("butler", "butler-2", "butler-median")
_NUMBERS_FOR_A_SESSION = 100


@dataclass
class Table:
    """One table's result, in the cells that `read_row` takes."""

    cells: dict[str, str]
    pairs: tuple[Pair, Pair]
    section: str = ""
    movie: str = ""  # its LIN, or a link to that
    match: dict[str, str] = field(default_factory=dict)  # at teams, the tags that name the room and the teams


@dataclass
class ListedBoard:
    number: int
    hands: dict[str, Sequence[str]] = field(default_factory=dict)  # by the seat's letter, the suits from spades down
    dealer: str = ""
    vulnerable: str = ""
    tables: list[Table] = field(default_factory=list)


@dataclass
class Session:
    tags: dict[str, str]
    scoring: str | None
    boards: dict[int, ListedBoard] = field(default_factory=dict)
    standings: list[dict[str, str]] = field(default_factory=list)  # as published, in PBN's columns
    faults: list[str] = field(default_factory=list)

    def board(self, label: str) -> ListedBoard:
        """Without a number, a fault and a board that is not kept."""
        if not re.fullmatch("0*[1-9][0-9]{0,5}", label):
            self.faults.append(f"a board is left out, as {quoted(label)} is not a board's number")
            return ListedBoard(1)
        return self.boards.setdefault(int(label), ListedBoard(int(label)))


def tidy(text: object) -> str:
    """A name or a figure, on one line."""
    text = int(text) if isinstance(text, float) and text.is_integer() else text
    return printable(" ".join(str(text).split())) if isinstance(text, (str, int, float)) else ""


def direction_of(text: str) -> str:
    """`NS` or `EW`, from such as `N`, `N-S` or `East`; or else nothing."""
    return {"N": "NS", "E": "EW"}.get(normalize("NFKC", text[:1]).upper(), "")


def pair_names(players: Iterable[str]) -> str:
    return " - ".join(filter(None, players))


def drafts_of_sessions(sessions: Sequence[Session]) -> Iterator[Draft]:
    numbers_used: set[int] = set()
    for place, session in enumerate(sessions):
        yield from (Draft.aside(0, fault) for fault in session.faults)
        drafts = {number: _draft(board, session.tags) for number, board in sorted(session.boards.items())}
        rows = {number: _rows(session.boards[number], draft) for number, draft in drafts.items()}
        scoring = _likeliest_butler(rows.values()) if session.scoring == "butler" else session.scoring
        notices = _sections_apart(rows.values()) if scoring == MATCHPOINTS else []
        if numbers_used & {number for number, draft in drafts.items() if not draft.deal}:
            for number, draft in drafts.items():  # or the boards of two sessions would be scored as one
                draft.number = _NUMBERS_FOR_A_SESSION * place + number
            notices.append(
                f"session {place + 1} repeats board numbers and has no deals; {_NUMBERS_FOR_A_SESSION * place} is added"
            )
        numbers_used.update(drafts)
        records = [record for number in drafts for record in _records(drafts[number], rows[number], scoring)]
        if records:
            records[0].notices += [(0, notice) for notice in notices]
            records[0].tags |= {NAMES_TAG: table_text(session.standings)} if session.standings else {}
        yield from records


def _draft(board: ListedBoard, tags: Mapping[str, str]) -> Draft:
    hands = [".".join(suit.strip("- ") for suit in board.hands.get(seat, ())) for seat in SEATS]
    draft = Draft(0, number=board.number, deal=deal_text("N", hands))
    draft.dealer = board.dealer or dealer_of_board(board.number)
    draft.vulnerable = board.vulnerable or vulnerability_of_board(board.number)
    draft.tags = {name: text for name, text in tags.items() if text}
    return draft


def _rows(board: ListedBoard, draft: Draft) -> list[tuple[Table, Row]]:
    rows = []
    for table in board.tables:
        try:
            row = read_row(table.cells)
        except BridgeError as error:
            pairs = " against ".join(pair.known_by or "?" for pair in table.pairs)
            draft.fault("scoretable", f"the result of {pairs} is not scored: {error}")
            continue
        figures = [figure for side in row.sides for figure in (side.score, side.percentage, side.matchpoints)]
        if row.has_result or any(figures) or 0 in figures[::3] or any(side.imps is not None for side in row.sides):
            rows.append((table, row.with_pairs(table.pairs)))  # a board that was not played has noughts, or nothing
    return rows


def _likeliest_butler(boards: Iterable[Sequence[tuple[Table, Row]]]) -> str:
    """No file says how its datum was found, but its IMPs show that."""
    agreeing = Counter(dict.fromkeys(_BUTLERS, 0))
    for rows, method in product(boards, _BUTLERS):
        sides = [(row.ns.score, row.ns.imps) for _, row in rows if row.ns.score is not None and not row.ns.awarded]
        scores = Scores(Counter(score for score, _ in sides), method)
        agreeing[method] += sum(scores.value(score) == imps for score, imps in sides)
    return agreeing.most_common(1)[0][0]


def _sections_apart(boards: Iterable[Sequence[tuple[Table, Row]]]) -> list[str]:
    """A notice, if a published top is too small for a board's tables in all the sections."""
    for rows in boards:
        sizes = Counter(table.section for table, _ in rows)
        for table, row in rows if len(sizes) > 1 else ():
            top, others = (row.ns.matchpoints or 0) + (row.ew.matchpoints or 0), sizes[table.section] - 1
            if others and top in (others, 2 * others) and top not in (len(rows) - 1, 2 * len(rows) - 2):
                return ["the file scores each section apart, but here they are one field, so the ranking may differ"]
    return []


def _records(board: Draft, rows: Sequence[tuple[Table, Row]], scoring: str | None) -> Iterator[Draft]:
    """The board with its traveller, and a record for each table of a match or with a movie."""
    board.tags |= {"Scoring": SCORINGS[scoring]} if scoring else {}
    own = [_at_table(board, table, row, scoring) for table, row in rows if table.match or table.movie]
    board.deal = board.deal or next((record.deal for record in own if record.deal), "")
    listed = [row for table, row in rows if not table.match]
    if own and (not listed or len(rows) == 1):
        own[0].faults += board.faults
    elif listed or board.deal or board.faults:
        yield replace(board, traveller=Traveller(listed, scoring) if listed else None)
    yield from own


def _at_table(board: Draft, table: Table, row: Row, scoring: str | None) -> Draft:
    query = table.movie.partition("?")[2] if table.movie.startswith("http") else f"lin={table.movie}"
    played = next(read_link(0, query)) if table.movie else Draft(0)
    draft = played if played.deal else Draft(0, deal=board.deal, dealer=board.dealer, vulnerable=board.vulnerable)
    draft.number, draft.tags, draft.traveller = board.number, board.tags | table.match, Traveller([row], scoring)
    if row.contract and not draft.calls:
        draft.contract, draft.declarer = row.contract, row.declarer or ""
    if row.contract and row.tricks is not None and not draft.cards:
        draft.result = str(row.tricks)
    return draft
