"""How many records go on a page, and where each has room for its traveller, auction and comments."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from overtrick.model import BridgeError
from overtrick.model.errors import quoted
from overtrick.model.values import whole_number

T = TypeVar("T")

PAPERS = {"A4": (595.28, 841.89), "Letter": (612.0, 792.0)}  # points
MARGIN, HEAD, FOOT = 22, 22, 10  # points
WIDTH, HEIGHT = 184, 122  # of a record's diagram, in its own units, with y downwards
MOST_PER_PAGE, MOST_WITH_TRAVELLERS = 18, 6

_LEAST_BELOW, _LEAST_BESIDE = 60, 130  # room for text
_MOST_SCALE_WITH_TEXT = 1.5  # any more space goes to the text, not to larger type


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Layout(NamedTuple):
    paper: str = "A4"
    per_page: int = MOST_PER_PAGE
    columns: int = 3
    width: float = WIDTH  # of a whole record, in its own units
    height: float = HEIGHT
    panel: Area | None = None  # the part of it for text

    @property
    def rows(self) -> int:
        return -(-self.per_page // self.columns)

    def pages(self, cells: Iterable[T]) -> Iterator[list[T]]:
        remaining = iter(cells)
        return iter(lambda: list(islice(remaining, self.per_page)), [])

    def cell(self) -> tuple[float, float]:
        """The points across and down that each record has."""
        width, height = (side - 2 * MARGIN for side in PAPERS[self.paper])
        return width / self.columns, (height - HEAD - FOOT) / self.rows

    def scale(self) -> float:
        width, height = self.cell()
        return min(width / self.width, height / self.height)


def layout_for(paper: str, per_page: int | None, auctions: bool, comments: bool) -> Layout:
    """The arrangement that draws the cards largest."""
    if (name := str(paper).capitalize()) not in PAPERS:
        raise BridgeError(f"{quoted(paper)} is not a paper size; expected {' or '.join(PAPERS)}")
    usual = 4 if comments else 6 if auctions else MOST_PER_PAGE
    count = usual if per_page is None else whole_number(per_page, "the boards to a page", 1, MOST_PER_PAGE)
    plain = [Layout(name, count, columns) for columns in (1, 2, 3)]
    if not (auctions or comments):
        return max(plain, key=Layout.scale)
    shapes = ({"height": HEIGHT + _LEAST_BELOW}, {"width": WIDTH + _LEAST_BESIDE})
    best = max((layout._replace(**shape) for layout in plain for shape in shapes), key=Layout.scale)  # type: ignore[arg-type]
    width, height = (side / min(best.scale(), _MOST_SCALE_WITH_TEXT) for side in best.cell())
    below, beside = Area(0, HEIGHT, width, height - HEIGHT), Area(WIDTH, 0, width - WIDTH, height)
    roomier_below = below.width * below.height >= beside.width * beside.height
    return best._replace(width=width, height=height, panel=below if roomier_below else beside)


def traveller_layout(paper: str, per_page: int) -> Layout:
    """A board to a row, with a diagram of the usual size, so that the names have the rest of the page's width."""
    layout = Layout(paper, min(per_page, MOST_WITH_TRAVELLERS), 1)
    width, height = (side / min(layout.scale(), 1) for side in layout.cell())
    return layout._replace(width=width, height=height, panel=Area(WIDTH, 0, width - WIDTH, height))
