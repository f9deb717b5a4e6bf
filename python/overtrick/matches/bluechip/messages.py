"""The protocol's wording. Case and spacing mean nothing, so patterns match a line in lower case without spaces."""

from __future__ import annotations

import re

from overtrick.model import Call, Card, MalformedError, Seat
from overtrick.model.calls import DOUBLE, PASS, REDOUBLE
from overtrick.model.errors import quoted

LONGEST_NAME = 100
_LONGEST_ALERT = 200

START = r"startofboard\.?"
END = r"endofsession\.?"
TIMING = r"timing.*"
TEAMS = r"teams.*"
BOARD = r"boardnumber:?([0-9]{1,9})\.?dealer:?(north|east|south|west)\.?(neither|none|n/?s|e/?w|both|all)vulnerable\.?"

_VERBS = {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}
_HOLDINGS = "".join(rf"{suit}([akqjt0-9]*|-)\.?" for suit in "shdc")
_SPELLED_OUT = str.maketrans("♠♥♦♣–", "SHDC-")


def squeezed(line: str) -> str:
    return "".join(line.lower().split())


def greeting(team: str, seat: Seat) -> str:
    return f'Connecting "{team}" as {seat.full_name} using protocol version 18'


def checked_team(name: str) -> str:
    if not re.fullmatch(rf"[ !#-~]{{1,{LONGEST_NAME}}}", name) or not name.strip():
        raise MalformedError(
            f"{quoted(name)} is not a team's name; expected 1 to {LONGEST_NAME} ASCII characters, without double quotes"
        )
    return name


def seated(seat: Seat) -> str:
    return rf"{seat.name.lower()}.*seated\.?"


def to_lead(name: str) -> str:
    return rf"(?:{name.lower()})tolead\.?"


def cards_of(name: str) -> str:
    """Its groups are the four holdings."""
    return rf"(?:{name.lower()})'?scards:?{_HOLDINGS}"


def call_by(seat: Seat) -> str:
    """Its group goes to `read_call`. Any text may follow, as managers pass on a player's explanation as it came."""
    return rf"{seat.name.lower()}(passes|doubles|redoubles|bids[1-7](?:nt?|[cdhs]))(?!x+$).*"


def card_by(name: str) -> str:
    """Its group is the card, whichever of rank and suit comes first. A remark may follow a full stop."""
    rank = "(?:[akqjt2-9]|10)"
    return rf"(?:{name.lower()})plays({rank}[cdhs]|[cdhs]{rank})(?:\..*)?"


def read_call(words: str) -> Call:
    return next((call for call, verb in _VERBS.items() if verb == words), None) or Call(words.removeprefix("bids"))


def say_call(seat: Seat, call: Call, alert: str | None) -> str:
    line = f"{seat.full_name} {_VERBS.get(call, f'bids {call}')}"
    if alert is None:
        return line
    return f"{line} Alert. {re.sub('[^ -~]', '?', alert.translate(_SPELLED_OUT))[:_LONGEST_ALERT]}"


def say_card(seat: Seat, card: Card) -> str:
    return f"{seat.full_name} plays {card[::-1]}"
