"""USEBIO, the XML in which British and Australian clubs publish results. Nothing that it names is fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from overtrick.model import MalformedError
from overtrick.model.travellers import CROSS_IMPS, MATCHPOINTS, SIDES, Pair

from ..limits import LimitError
from ..records.drafts import Draft
from .sessions import SUIT_NAMES, ListedBoard, Session, Table, direction_of, drafts_of_sessions, pair_names, tidy

_MOST_SESSIONS = 200
_CELLS = {
    "Contract": "CONTRACT",
    "Declarer": "PLAYED_BY",
    "Lead": "LEAD",
    "Result": "TRICKS",
    "Round": "ROUND",
    "Table": "TABLE",
}


def read_usebio(text: str) -> Iterator[Draft]:
    root = _parsed(text)
    played = [(event, part) for event in root.findall("EVENT") for part in event.findall("SESSION") or [event]]
    if len(played) > _MOST_SESSIONS:
        raise LimitError(1, "the file", _MOST_SESSIONS, "sessions")
    sessions = [_Reading(event, part).session for event, part in played] or [Session({}, None)]
    shared = [*root.findall("HANDSET"), *root.findall("EVENT[SESSION]/HANDSET")]
    for session in sessions:
        session.tags["Site"] = _text(root, "CLUB/CLUB_NAME")
    for session, (_, part) in zip(sessions, played, strict=False):
        for board in part.iterfind(".//HANDSET/BOARD"):
            _read_hands(board, session)
    for place, handset in enumerate(shared):
        for board in handset.findall("BOARD"):
            _share_hands(board, sessions[place : place + 1] if len(shared) == len(sessions) else sessions)
    return drafts_of_sessions(sessions)


def _parsed(text: str) -> Element:
    above, bracket, rest = text.partition("<")
    try:
        root: Element = fromstring(bracket + rest)
    except ParseError as error:
        line = error.position[0] + above.count("\n")
        raise MalformedError(f"line {line}: the XML is damaged: {ErrorString(error.code)}") from None
    except DefusedXmlException:
        raise MalformedError("the XML declares an entity, which USEBIO has no need of; none is expanded") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].upper()
    return root


def _text(element: Element, *paths: str) -> str:
    """The first of these children, or attributes, that has any."""
    return next(filter(None, (tidy(element.findtext(path) or element.get(path)) for path in paths)), "")


def _share_hands(board: Element, sessions: Sequence[Session]) -> None:
    number = _text(board, "BOARD_NUMBER").lstrip("0")
    playing = [session for session in sessions if number in map(str, session.boards)] or sessions[:1]
    if len(playing) > 1:
        playing[0].faults.append(f"the deal of board {number} is left out, as the file does not say of which session")
    else:
        _read_hands(board, playing[0])


def _read_hands(element: Element, session: Session) -> None:
    board = session.board(_text(element, "BOARD_NUMBER"))
    board.dealer, board.vulnerable = _text(element, "DEALER"), _text(element, "VULNERABILITY")
    for hand in element.findall("HAND"):
        board.hands[_text(hand, "DIRECTION")[:1].upper()] = [_text(hand, suit.upper()) for suit in SUIT_NAMES]


def _scoring(event: Element) -> str:
    """By the points that the travellers give, or else by what the event is called."""
    kind = " ".join(_text(event, name) for name in ("EVENT_TYPE", ".//BOARD_SCORING_METHOD", "SCORING_METHOD")).upper()
    if "BUTLER" in kind or _text(event, ".//NS_BUTLER_POINTS"):
        return "butler"
    at_imps = "IMP" in kind or _text(event, ".//NS_CROSS_IMP_POINTS") or ("TEAM" in kind and "MATCH_POINTS" not in kind)
    return CROSS_IMPS if at_imps else MATCHPOINTS


def _date(text: str) -> str:
    found = re.fullmatch(r"(\d\d?)/(\d\d?)/(\d{4})", text)
    return f"{found[3]}.{found[2]:0>2}.{found[1]:0>2}" if found else text


class _Reading:
    """One session of an event."""

    def __init__(self, event: Element, part: Element) -> None:
        date = _date(_text(part, "DATE") or _text(event, "DATE"))
        self.session = Session({"Event": _text(event, "EVENT_DESCRIPTION", "TITLE"), "Date": date}, _scoring(event))
        self._winners = _text(event, "WINNER_TYPE")
        self._pairs: dict[tuple[str, str], list[Pair]] = {}  # by section and number, as the file writes them
        self._teams: dict[str, tuple[str, str]] = {}  # by its own number and its pairs', a team's number and name
        self._homes: dict[frozenset[str], str] = {}
        self._seen: set[tuple[object, ...]] = set()
        sections = part.findall("SECTION")
        named = {each: _text(each, "SECTION_ID") or str(at) for at, each in enumerate(sections, 1) if sections[1:]}
        for scope in dict.fromkeys((event, part, *sections)):
            for entry in scope.iterfind("PARTICIPANTS/*"):
                self._enter(entry, named.get(scope, ""))
        for scope in (part, *sections):
            for match in (scope, *scope.findall("MATCH")):
                for board in match.findall("BOARD"):
                    self._read_board(board, match, named.get(scope, ""))

    def _enter(self, entry: Element, section: str) -> None:
        names = pair_names(_text(player, "PLAYER_NAME") for player in entry.iter("PLAYER"))
        if entry.tag == "TEAM":
            number = _text(entry, "TEAM_ID", "TEAM_NUMBER")
            team = self._teams[number] = number, _text(entry, "TEAM_NAME") or f"Team {number}"
            for member in entry.findall("PAIR"):
                self._teams.setdefault(_text(member, "PAIR_NUMBER"), team)
                self._enter_pair(member, section)
            who = {"TeamId": number, "TeamName": team[1], "Roster": names}
        elif entry.tag == "PAIR":
            pair = self._enter_pair(entry, section)
            who = {"PairId": pair.number, "Direction": "-".join(pair.direction), "Names": names}
        else:
            who = {"Name": names}
        figures = {"TotalScore": _text(entry, "TOTAL_SCORE"), "TotalPercentage": _text(entry, "PERCENTAGE")}
        if place := _text(entry, "PLACE").strip("="):
            self.session.standings.append({"Rank": place, **who, **figures})

    def _enter_pair(self, entry: Element, section: str) -> Pair:
        label = _text(entry, "PAIR_NUMBER")
        direction = direction_of(_text(entry, "DIRECTION"))
        names = pair_names(_text(player, "PLAYER_NAME") for player in entry.findall("PLAYER"))
        pair = self._labelled(label, section)._replace(names=names)
        namesakes = self._pairs.setdefault((section, label), [])
        namesakes.append(pair._replace(direction=pair.direction or direction))
        return namesakes[-1] if self._winners == "2" else pair

    def _labelled(self, label: str, section: str) -> Pair:
        """With one winner, `3NS` is a number like any other: it says only where the pair began."""
        label = label and section + "-" * section[-1:].isdecimal() + label
        return Pair(label) if self._winners == "1" else Pair.labelled(label)

    def _pair(self, label: str, section: str, side: str) -> Pair:
        namesakes = self._pairs.get((section, label)) or self._pairs.get(("", label)) or []
        if len(namesakes) > 1:
            return next((pair for pair in namesakes if pair.direction == side), namesakes[0])
        unknown = self._labelled(label, section)
        if not namesakes:
            return unknown
        return namesakes[0] if self._winners == "2" else namesakes[0]._replace(direction=unknown.direction)

    def _read_board(self, element: Element, match: Element, section: str) -> None:
        board = self.session.board(_text(element, "BOARD_NUMBER"))
        for place, line in enumerate(element.findall("TRAVELLER_LINE")):
            labels = [_text(line, f"{side}_PAIR_NUMBER") or _text(match, f"{side}_PAIR_NUMBER") for side in SIDES]
            ns, ew = (self._pair(label, section, side) for label, side in zip(labels, SIDES, strict=True))
            table = Table(self._cells(line), (ns, ew), section, (line.findtext("LIN_DATA") or "").strip())
            teams = self._teams_at(line, match, labels, place)
            if teams is None or self._seat_teams(table, teams, match, board):
                board.tables.append(table)

    def _cells(self, line: Element) -> dict[str, str]:
        cells = {column: _text(line, name) for column, name in _CELLS.items()}
        cells["Score_NS"] = _text(line, "SCORE", "NS_SCORE")
        if theirs := _text(line, "EW_SCORE"):
            cells["Score_EW"] = theirs
        unit = "MP" if self.session.scoring == MATCHPOINTS else "IMP"
        for side in SIDES:
            points = (f"{side}_{kind}_POINTS" for kind in ("BUTLER", "CROSS_IMP", "MATCH"))
            if figure := _text(line, *points):
                cells[f"{unit}_{side}"] = figure
        return cells

    def _teams_at(self, line: Element, match: Element, labels: list[str], place: int) -> list[tuple[str, str]] | None:
        """Those that sat North-South and East-West. A line's direction is that of its match's first team."""
        numbers, direction = [_text(match, "TEAM"), _text(match, "OPPOSING_TEAM")], _text(line, "DIRECTION").upper()
        listed = [self._teams[label] for label in labels if label in self._teams]
        if len(set(listed)) == 2 and not (all(numbers) and direction):
            return listed
        if not all(numbers):
            return None
        teams = [self._teams.get(number, (number, f"Team {number}")) for number in numbers]
        return teams[::-1] if direction.startswith("E") or (not direction and place % 2) else teams

    def _seat_teams(self, table: Table, teams: list[tuple[str, str]], match: Element, board: ListedBoard) -> bool:
        """False if the table has been seen already, as some files give each match from both sides."""
        if (key := (_text(match, "ROUND_NUMBER"), board.number, *teams)) in self._seen:
            return False
        self._seen.add(key)
        first = _text(match, "TEAM") or teams[0][0]
        is_open = self._homes.setdefault(frozenset(number for number, _ in teams), first) == teams[0][0]
        (_, home), (_, visitors) = teams if is_open else teams[::-1]
        table.match = {"Room": "Open" if is_open else "Closed", "HomeTeam": home, "VisitTeam": visitors}
        ns, ew = (
            pair._replace(direction="") if pair.names else Pair(names=f"{name}, {side}")
            for pair, (_, name), side in zip(table.pairs, teams, SIDES, strict=True)
        )
        table.pairs = ns, ew
        return True
