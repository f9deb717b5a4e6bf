"""`overtrick suit`."""

from overtrick.robots.suits.api import aims_of, suit_play, title_of

from ..display import diagrams
from ..options import Json
from ..output import console, print_json


def suit(
    north: str,
    south: str,
    *,
    west_vacant: int = 13,
    east_vacant: int = 13,
    north_entries: int | None = None,
    south_entries: int | None = None,
    json: Json = False,
) -> None:
    """Find the best lines in one suit, and their exact odds.

    JSON: the fields of `ot.SuitPlay`.

    Parameters
    ----------
    north
        North's cards in the suit, such as AJ10x. An x is a small card, and - a void.
    south
        South's cards.
    west_vacant
        How many of West's cards are unknown, counting those in this suit.
    east_vacant
        Likewise.
    north_entries
        How often North can be reached in other suits, counting the first lead; by default, as often as needed.
    south_entries
        Likewise.
    """
    found = suit_play(north, south, vacant=(west_vacant, east_vacant), entries=(north_entries, south_entries))
    if json:
        lines = {aim: line._asdict() for aim, line in found.lines.items()}
        print_json({**vars(found), "lines": lines, "splits": [split._asdict() for split in found.splits]})
        return
    aims = aims_of(found)
    letters = {tricks: chr(ord("A") + n) for n, tricks in enumerate(dict.fromkeys(x.tricks for *_, x in aims))}
    rows: list[list[str]] = []
    for name, odds, line in aims:
        is_new = not any(row[2] == letters[line.tricks] for row in rows)
        rows.append([name, odds, letters[line.tricks], line.words if is_new else "The same."])
    console.print(diagrams.text(title_of(found), "bold"))
    console.print(diagrams.table(["Aim", "Best", "Line", ""], rows, right=(1,)), "")
    splits = [
        [split.west or "–", split.east or "–", split.ways, f"{split.chance:.2%}", *(tricks[n] for tricks in letters)]
        for n, split in enumerate(found.splits)
    ]
    headings = ["West", "East", "Ways", "Chance", *letters.values()]
    console.print(diagrams.table(headings, splits, right=range(2, len(headings))))
    console.print(diagrams.text(f"Each line's tricks on each split. {found.assumes}", "dim"))
