"""Saved web pages: Bridge Base's hands and travellers, an ACBL club's results, and any page's handviewer links."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from html.parser import HTMLParser
from urllib.parse import unquote_plus

from overtrick.model import BridgeError, MalformedError
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS
from overtrick.model.traveller_text import read_row
from overtrick.model.travellers import CROSS_IMPS, MATCHPOINTS, SCORINGS, Traveller

from ..lin.links import read_link
from ..records.drafts import Draft
from .acbl import read_acbl
from .sessions import tidy

_MOVIE = re.compile(r"hv_popuplin\(\s*'([^'\\]*(?:\\.[^'\\]*)*)'")
_HAS_DEAL = re.compile(r"(?:^|&)(?:lin|[nesw])=", re.I)
_USER = re.compile(r"[?&]username=([^&]+)")
_DAY = re.compile(r"(\d{4})-(\d\d)-(\d\d)\b")
_SIDE_HEADING = re.compile(r"(NS|EW) Points", re.I)


@dataclass
class _TableRow:
    """A row of one of the page's tables, or else one link outside them."""

    line: int
    kind: str = ""  # its class
    cells: list[tuple[str, list[str]]] = field(default_factory=list)  # each one's class, and its pieces of text
    movie: str = ""  # as the query of a link
    links: list[str] = field(default_factory=list)
    user: str = ""

    def texts(self, *classes: str) -> list[str]:
        """Of the cells of these classes, or of all."""
        return [tidy("".join(text)) for name, text in self.cells if not classes or set(classes) & set(name.split())]

    def text(self, name: str) -> str:
        return next(iter(self.texts(name)), "")


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[_TableRow] = []
        self.games: list[tuple[str, int]] = []  # the ACBL's JSON, and its line
        self._row: _TableRow | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, line = {name: value or "" for name, value in attrs}, self.getpos()[0]
        kind = given.get("class", "").lower()
        if tag == "tr":
            self.rows.append(_TableRow(line, kind))
            self._row = self.rows[-1]
        elif tag in ("td", "th") and self._row:
            self._row.cells.append((kind, []))
        elif tag == "result-details" and (data := given.get("v-bind:data") or given.get(":data")):
            self.games.append((data, line))
        elif tag in ("a", "iframe"):
            self._read_link(given.get("href") or given.get("src", ""), given.get("onclick", ""), line)

    def _read_link(self, address: str, script: str, line: int) -> None:
        movie, link = _MOVIE.search(script) or _MOVIE.search(address), address.partition("handviewer.html?")[2]
        row, link = self._row, link if _HAS_DEAL.search(link) else ""
        if (movie or link) and (row is None or (movie and row.movie)):
            self.rows.append(row := _TableRow(line))
        if row and movie:
            row.movie = "lin=" + re.sub(r"\\(.)", r"\1", movie[1])
        elif row and link:
            row.links.append(link)
        elif row and (user := _USER.search(address)):
            row.user = unquote_plus(user[1])

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self._row = None

    def handle_data(self, data: str) -> None:
        if self._row and self._row.cells:
            self._row.cells[-1][1].append(data)


def read_archive(text: str) -> Iterator[Draft]:
    """A page that was saved as a single file, which is a MIME message."""
    page = message_from_bytes(text.encode(), policy=policy.default).get_body(("html",))
    content = page.get_payload(decode=True) if page else b""
    return read_page(content.decode(errors="replace") if isinstance(content, bytes) else "")


def read_page(text: str) -> Iterator[Draft]:
    page = _Page()
    try:
        page.feed(text)  # and no `close`, whose time grows with the square of what was left open
    except (AssertionError, ValueError) as error:
        raise MalformedError(f"line {page.getpos()[0]}: the page is damaged: {error}") from None
    cut_short = page.rawdata.lstrip().startswith("<")
    if not (cut_short or page.games or any(row.movie or row.links for row in page.rows)):
        raise MalformedError(
            "no boards: found a web page with no hands of Bridge Base, no ACBL club's results and no handviewer link"
        )
    for data, line in page.games:
        yield from read_acbl(data, line)
    yield from _hands(page.rows)
    if cut_short:
        yield Draft.aside(page.getpos()[0], "the page is cut short here")


def _hands(rows: list[_TableRow]) -> Iterator[Draft]:
    event = date = side = ""
    user, linked = next((row.user for row in rows if row.user), ""), set[str]()
    for row in rows:
        event = row.text("tourneyname") or ("" if row.kind == "mbc" else event)
        for text in row.texts():
            date = ".".join(day.groups()) if (day := _DAY.match(text)) else date
            side = heading[1].upper() if (heading := _SIDE_HEADING.match(text)) else side
        if row.text("result") and row.text("north") and not (row.movie or row.links):
            yield Draft.aside(row.line, f"the page has no deal for the result {quoted(row.text('result'))}")
        fresh = [link for link in dict.fromkeys(row.links) if link not in linked]  # a picture and its caption, say
        linked.update(fresh)
        for query in [row.movie] if row.movie else row.links[:1] if row.text("result") else fresh:
            for draft in read_link(row.line, query):
                draft.tags |= {name: text for name, text in (("Event", event), ("Date", date)) if text}
                if draft.deal and row.text("result"):
                    _add_result(draft, row, side, user)
                yield draft


def _add_result(draft: Draft, row: _TableRow, headed_side: str, user: str) -> None:
    result = row.text("result")
    draft.players |= {seat: name for seat in SEATS if (name := row.text(seat.name.lower()))}
    if is_contract := bool(re.match("[1-7]|P", result, re.I)):
        draft.contract = result
    points, figure = [*row.texts("score", "negscore"), "", ""][:2]
    if not (points or figure):
        return
    scoring, unit = (MATCHPOINTS, "Percentage") if "%" in figure else (CROSS_IMPS, "IMP")
    cells = {"Contract": result, "Score": points if is_contract else "", "Lead": "".join(draft.cards[:1])}
    try:
        # The figures are those of the player whose page it is. The sign of the points shows his side, if they have one.
        ours = read_row(cells).ns.score if is_contract else None
        seated = (seat.side for seat, name in draft.players.items() if name.lower() == user.lower())
        side = ("NS" if str(ours) == points.lstrip("+") else "EW") if ours else headed_side or next(seated, "")
        found = read_row(cells | ({f"{unit}_{side}": figure} if side else {}))
    except BridgeError as error:
        draft.fault("result", error)
        return
    if figure and not side:
        draft.fault("result", f"the page does not show which side scored {quoted(figure)}")
    draft.traveller = Traveller([found], scoring if figure else None)
    draft.tags |= {"Scoring": SCORINGS[scoring]} if figure else {}
