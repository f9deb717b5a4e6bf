"""A traveller's text, which is PBN's ScoreTable. Every reader makes its rows from cells under those columns' names."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from overtrick._core.scoring import score as contract_score

from .cards import Card
from .errors import BridgeError, MalformedError, quoted
from .results import read_outcome, read_tricks
from .seats import Seat
from .text_tables import cells_of, columns_of, table_text
from .travellers import SCORINGS, SIDES, Pair, Row, Side, Traveller, scoring_of

ROWS_TAG, NAMES_TAG = "ScoreTable", "TotalScoreTable"
MOST_TABLES = 1_000_000  # for one row

_FIGURES = {"percentage": "Percentage", "imps": "IMP", "matchpoints": "MP"}
_FIGURE = re.compile(r"\^?([-+]?[0-9]{1,6}(?:[.,][0-9]{1,20})?(?:[Ee][-+]?0?[0-9])?)\s*%?")
_THOUSANDS = re.compile(r"(?<=[0-9])[,.'’](?=[0-9]{2}0$)")
_POINTS = re.compile(r"[-+]?[0-9]{0,4}0|\^[-+]?[0-9]{1,5}")  # the caret marks a director's, which may be weighted
_SHARE = r"(?:AVERAGE|AV[EG]?|A)[-+=]?|[A%]{1,2}[0-9]{1,3}%?|[0-9]{1,3}(?:\.[0-9]{1,4})?%"
_ONE_SHARE = re.compile(_SHARE)
_SPLIT_AWARD = re.compile(rf"A([0-9]{{2}})([0-9]{{2}})|A?([0-9]{{2}})[-/]([0-9]{{2}})%?|({_SHARE})[-/:]?({_SHARE})")
_PLAYERS = {"ns": ("name_north", "name_south"), "ew": ("name_east", "name_west")}
_EAST_WESTS = frozenset(("score_ew", "percentage_ew", "imp_ew", "mp_ew"))
_NOT_PLAYED = ("NP", "N/P", "NOTPLAYED", "BYE")


def read_row(cells: Mapping[str, str]) -> Row:
    """From texts under PairId_NS, Names_NS, Score_NS, Percentage_NS, IMP_NS and MP_NS, the same for EW, and Section,
    Contract, Declarer, Result, Lead, Score and Multiplicity. A score may be an award, such as `A6040` or `60%`.
    """
    left = {column.lower(): text.strip() for column, text in cells.items() if text.strip()}
    try:
        row = _outcome(left)
    except BridgeError:  # scorers write a ruling, such as `Ave`, where the contract would be
        if not any(column.startswith(("score", "percentage_", "imp_", "mp_")) for column in left):
            if not _awards(left["contract"]):
                raise
            left["score"] = left.pop("contract")
        row = Row()
    with suppress(BridgeError):  # players often enter only the suit
        row = row._replace(lead=Card(left.get("lead", "")))
        del left["lead"]
    section = left.pop("section", "") if left.keys() & {"pairid_ns", "pairid_ew"} else ""
    scores = _scores(left, row, one_sided=_EAST_WESTS.isdisjoint(map(str.lower, cells)))
    ns, ew = (
        _side(left, side.lower(), section, score, row.has_result or any(scores))
        for side, score in zip(SIDES, scores, strict=True)
    )
    tables = _tables(left.pop("multiplicity", "1"))
    others = sorted((column, left[column.lower()]) for column in cells if column.lower() in left)
    return row._replace(ns=ns, ew=ew, tables=tables, others=tuple(others))


def _outcome(left: dict[str, str]) -> Row:
    """This and the functions below take what they read out of `left`."""
    if _squeezed(left.get("contract", "NP")) in _NOT_PLAYED:
        return Row()
    contract, by, result = read_outcome(left["contract"].lstrip("^"))
    row = Row(contract=contract)
    if not contract.passed_out:
        by, result = left.get("declarer", "").lstrip("^") or by, left.get("result") or result
        declarer = Seat(by) if by else None
        row = row._replace(declarer=declarer, tricks=read_tricks(result, contract, declarer) if result else None)
    for column in ("contract", "declarer", "result"):
        left.pop(column, None)
    return row


def _squeezed(text: str) -> str:
    return "".join(text.upper().replace("−", "-").split())


def _scores(left: dict[str, str], row: Row, one_sided: bool) -> list[str]:
    """Each side's score or award. `one_sided` tables have no column for East-West's."""
    ns, ew, either = (
        _THOUSANDS.sub("", _squeezed(left.pop(column, ""))) for column in ("score_ns", "score_ew", "score")
    )
    if either[:2] in SIDES:
        ns, ew = (ns or either[2:], ew) if either[:2] == "NS" else (ns, ew or either[2:])
    elif not (ns or ew):
        ns = _for_north_south(either, row)
    shares = _awards(ns or ew)
    if len(shares) == 1 and one_sided:
        shares.append(100 - shares[0])
    if len(shares) == 2 and (ns == ew or not (ns and ew)):
        return [f"{share:g}%" for share in shares]
    return ["" if text in _NOT_PLAYED else "0" if text in ("P", "PASS") else text for text in (ns, ew)]


def _for_north_south(text: str, row: Row) -> str:
    """A column headed only Score may be declarer's, or have no signs. The contract shows whose the points are."""
    if row.contract and row.declarer and row.tricks is not None and _POINTS.fullmatch(text):
        for points in (contract_score(row.contract.number, row.tricks, risk) for risk in (False, True)):
            if text.lstrip("+-") == str(abs(points)):
                return str(points if row.declarer.side == "NS" else -points)
    return text


def is_ruling(text: str) -> bool:
    """Whether what stands for a contract is an award, or says that the board was not played."""
    return bool(text) and (_squeezed(text) in _NOT_PLAYED or bool(_awards(text)))


def _awards(text: str) -> list[float]:
    """One side's percentage, or both sides', or none if the text is no award."""
    text = _squeezed(text).lstrip("^")
    if _ONE_SHARE.fullmatch(text):
        parts = [text]
    else:
        parts = list(filter(None, found.groups())) if (found := _SPLIT_AWARD.fullmatch(text)) else []
    shares = [float(re.sub("[^0-9.]", "", part) or {"+": 60, "-": 40}.get(part[-1], 50)) for part in parts]
    return shares if max(shares, default=0) <= 100 else []


def _side(left: dict[str, str], side: str, section: str, score: str, played: bool) -> Side:
    number, names = left.pop(f"pairid_{side}", ""), left.pop(f"names_{side}", "")
    players = map(left.get, _PLAYERS[side])
    pair = Pair.labelled(_in_section(section, number), names or " - ".join(filter(None, players)))
    figures: dict[str, Any] = {}
    for field, column in _FIGURES.items():
        if (key := f"{column.lower()}_{side}") in left and (found := _FIGURE.fullmatch(left[key].replace("−", "-"))):
            figures[field] = float(found[1].replace(",", "."))
            if left.pop(key).startswith("^"):
                figures["awarded"] = True
        elif re.search("[0-9]", left.get(key, "")) and not played:
            raise MalformedError(f"{quoted(left[key])} is not a number")
    if _POINTS.fullmatch(score):
        figures["score"] = int(score.lstrip("^"))
    elif score and len(shares := _awards(score)) == 1:
        figures = {"percentage": shares[0], **figures, "awarded": True}
    elif score and (not figures or re.search("[0-9]", score)):
        raise MalformedError(f"{quoted(score)} is not a score or an award")
    elif score:  # a ruling in the scorer's own words, whose worth is in the figures
        figures["awarded"] = True
    return Side(pair, **figures)


def _in_section(section: str, number: str) -> str:
    return number and section + "-" * section[-1:].isdecimal() + number


def _tables(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,7}", text) and 1 <= int(text) <= MOST_TABLES):
        raise MalformedError(f"{quoted(text)} is not a number of tables; expected 1 to {MOST_TABLES:,}")
    return int(text)


def row_cells(row: Row) -> dict[str, str]:
    """What `read_row` takes."""
    cells: dict[str, object] = {}
    sides = dict(zip(SIDES, row.sides, strict=True))
    cells |= {f"PairId_{name}": side.pair.label for name, side in sides.items()}
    cells |= {f"Names_{name}": side.pair.names for name, side in sides.items()}
    cells |= {"Contract": row.contract, "Declarer": row.declarer, "Result": row.tricks, "Lead": row.lead}
    for name, side in sides.items():
        cells[f"Score_{name}"] = side.score and "^" * bool(side.score % 10) + str(side.score)
    for field, column in _FIGURES.items():
        for name, side in sides.items():
            figure = getattr(side, field)
            text = None if figure is None else "^" * side.awarded + f"{figure:.9f}".rstrip("0").rstrip(".")
            cells[f"{column}_{name}"] = text
    cells["Multiplicity"] = row.tables if row.tables > 1 else None
    spelled = {column.lower(): column for column in cells}
    cells |= {spelled.get(column.lower(), column): text for column, text in row.others}
    return {column: "" if value is None else str(value) for column, value in cells.items()}


def _rows(text: str, report: Callable[[str], None]) -> list[Row]:
    """PBN lets rows share a line or run across lines, which is believed only if all of them are then sound."""
    header, *body = text.split("\n")
    columns, lines = columns_of(header), list(filter(None, map(cells_of, body)))
    width, cells = len(columns), [cell for line in lines for cell in line]
    if len(cells) % width == 0 and any(len(line) != width for line in lines):
        with suppress(BridgeError):
            return [
                read_row(dict(zip(columns, cells[at : at + width], strict=True))) for at in range(0, len(cells), width)
            ]
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            if len(line) != width:
                raise MalformedError(f"it has {len(line)} cells, but the header has {width}")
            rows.append(read_row(dict(zip(columns, line, strict=True))))
        except BridgeError as error:
            report(f"row {number} of the ScoreTable is not scored: {error}")
    return rows


def _pairs(text: str) -> Iterator[Pair]:
    header, *lines = text.split("\n")
    columns = columns_of(header.lower())
    for cells in map(cells_of, lines):
        row = dict(zip(columns, cells, strict=False))
        if row.get("pairid") and row.get("names"):
            pair = Pair.labelled(_in_section(row.get("section", ""), row["pairid"]), row["names"])
            yield pair._replace(direction=pair.direction or re.sub("[^NSEW]", "", row.get("direction", "").upper()))


def taken_from(tags: dict[str, str], given: Traveller | None, report: Callable[[str], None]) -> Traveller | None:
    """`given`, with what it lacks from the tags. The ScoreTable leaves them; the published ranking stays."""
    rows, scoring, pairs = (given.rows, given.scoring, given.pairs) if given else ((), None, ())
    for name in [name for name, text in tags.items() if "\n" in text]:
        if name.lower() == ROWS_TAG.lower():
            rows, scoring = tuple(_rows(tags.pop(name), report)), None
        elif name.lower() == NAMES_TAG.lower():
            pairs = pairs or tuple(_pairs(tags[name]))
    if not (rows or pairs):
        return None
    scoring = scoring or scoring_of(tags.get("Scoring", ""), rows)
    return given if given and given._arguments() == (rows, scoring, pairs) else Traveller(rows, scoring, pairs)


def scoring_tag(tags: Mapping[str, str], traveller: Traveller | None) -> str:
    """The record's own, unless that does not name the traveller's method."""
    words = tags.get("Scoring", "")
    if traveller and traveller.scoring and traveller.scoring != scoring_of(words):
        return SCORINGS[traveller.scoring] + ";OldMP" * ("oldmp" in words.lower())
    return words


def with_traveller(tags: Mapping[str, str], traveller: Traveller | None) -> dict[str, str]:
    """The tags from which `taken_from` would give the traveller again."""
    tags = dict(tags)
    if traveller is None:
        return tags
    if traveller.scoring != scoring_of(tags.get("Scoring", ""), traveller.rows):
        tags["Scoring"] = scoring_tag(tags, traveller)
    if traveller.pairs and NAMES_TAG.lower() not in map(str.lower, tags):
        pairs = traveller.pairs
        tags[NAMES_TAG] = table_text(
            [{"PairId": number, "Direction": "-".join(way), "Names": names} for number, names, way in pairs]
        )
    if traveller.rows:
        tags[ROWS_TAG] = table_text(list(map(row_cells, traveller.rows)))
    return tags
