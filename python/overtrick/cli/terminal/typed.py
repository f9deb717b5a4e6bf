"""What the player types, as the game's actions."""

from __future__ import annotations

import base64
import os
import re
from contextlib import suppress
from pathlib import Path

from overtrick.bidding.cards.names import is_card_file, is_system, system_named
from overtrick.formats.atomic import checked_path
from overtrick.formats.decoding import Text
from overtrick.formats.sources import in_source, opened, source_name
from overtrick.game import actions
from overtrick.game.presenting.table import Table
from overtrick.game.rules.loading import MOST_BYTES
from overtrick.game.rules.options import OPTIONS
from overtrick.model import BridgeError, Call, Card, MalformedError, Seat, Strain
from overtrick.model.auctions import awaiting_call
from overtrick.model.cards import RANKS
from overtrick.model.values import plain, whole_number

_SWITCHES = {**dict.fromkeys(("on", "yes", "true"), True), **dict.fromkeys(("off", "no", "false"), False)}


def move(line: str, table: Table) -> actions.Action | None:
    """The call or card that `line` names, or what Enter does; None if it is no move."""
    key, playing = plain(line), table.phase == "play"
    if not key and table.waiting in ("collect", "next"):
        return actions.Collect() if table.waiting == "collect" else actions.Next()
    place = re.fullmatch("(#?)([0-9]{1,3})", line)
    if playing and place and (place[1] or table.settings["card_numbers"]):
        return actions.PlayCard(_by_place(int(place[2]), table))
    if playing and (not key or key in (*RANKS, *"SHDC")):
        return actions.PlayCard(_by_key(key, table))
    if not key:
        raise BridgeError("type a call, such as 1s, 2nt, p (pass), x (double) or xx; or type help")
    if key in ("*", "**"):
        return actions.MakeCall("XX" if key == "**" or "XX" in table.legal else "X")
    readers = [(actions.MakeCall, Call), (actions.PlayCard, Card)]
    for kind, read in readers if table.phase == "auction" else readers[::-1]:  # 2h is a bid, and a card
        with suppress(BridgeError):
            return kind(read(line))
    return None


def _on_play(table: Table) -> tuple[Seat, list[Card]]:
    if not (table.legal and table.turn):
        raise BridgeError("press Enter to pick up the trick")
    return table.turn, table.hands[table.turn].cards or []


def _by_place(place: int, table: Table) -> Card:
    """Counted as the hand is drawn: spades first, and each suit from the top."""
    _, hand = _on_play(table)
    return hand[whole_number(place, "a card's place", 1, len(hand)) - 1]


def _by_key(key: str, table: Table) -> Card:
    if card := table.keys.get(key or "Enter"):
        return card
    seat, hand = _on_play(table)
    legal = list(map(Card, table.legal))
    if not key:
        raise BridgeError("name a card, such as sa or h10, or a suit's letter for its lowest")
    if matches := [card.lower().replace("t", "10") for card in legal if card[1] == key]:
        raise BridgeError(f"say which: {' or '.join(matches)}")
    if any(key in card for card in hand):
        raise BridgeError(f"{seat.full_name} must follow suit with one of the {legal[0].suit.full_name}")
    raise BridgeError(f"{seat.full_name} has no {key.replace('T', '10') if key in RANKS else Strain(key).full_name}")


def calls_before(words: str) -> list[str] | None:
    """All four players' calls up to a side's turn, or None if `words` are no calls. Passes may be left out."""
    try:
        return list(awaiting_call(f"{words}-")) if words else None
    except MalformedError:
        return None


def setting(name: str, words: str) -> tuple[str, object]:
    """A setting's name and value from text. What cannot be read is left for the session to refuse."""
    name, value = name.strip().lower().replace("-", "_"), words.strip().lower()
    if name.endswith("_system") and is_card_file(value):
        name = name.replace("_system", "_card")
    elif name.endswith("_system") and is_system(value):
        value = system_named(value)
    option = OPTIONS.get(name)
    if option is None or option.kind == "switch":
        return name, _SWITCHES.get(value, value)
    if option.kind == "lines":
        return name, "" if value in ("", "none") else _content(words.strip(), option.longest_lines)
    if option.kind in ("text", "colour"):
        return name, "" if value == "none" else words.strip()
    return name, Seat(words) if name == "seat" else number(value) if option.limits else value


def _content(name: str, longest: int) -> str:
    """A setting of several lines is given here as a file. What is stored is its text."""
    text = ""
    try:
        with opened(Path(os.path.expanduser(checked_path(name)))) as content:  # noqa: PTH111
            for _, line in Text(content, None).lines():
                if len(text := f"{text}{line}\n") > longest:
                    break  # the session will refuse it
    except MalformedError as error:
        raise in_source(name, error) from error.__cause__
    return text


def number(words: str) -> int | str:
    """The number that `words` spell; anything else is left for the session to refuse."""
    return int(words) if re.fullmatch("-?[0-9]{1,25}", words) else words


def deals_action(source: str, strict: bool = False, encoding: str | None = None) -> actions.Deals:
    """For a file's name, a link or a deal, once it is known to be readable."""
    name = source_name(source)
    try:
        with opened(os.path.expanduser(source)) as content:  # noqa: PTH111
            data, encoding = content.stream.read(MOST_BYTES + 9), content.encoding or encoding
    except MalformedError as error:
        raise in_source(name, error) from error.__cause__
    action = actions.Deals(name=name, base64=base64.b64encode(data).decode(), encoding=encoding or "")
    action.upload.read(strict)
    return action
