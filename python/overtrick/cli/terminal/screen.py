"""The card table, drawn in text from a snapshot."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from rich.color import Color
from rich.console import Group, RenderableType
from rich.styled import Styled
from rich.table import Table as Grid
from rich.text import Text

from overtrick.game.presenting.phrases import how_forcing, with_tens
from overtrick.game.presenting.table import Explained, ShownTrick, Table
from overtrick.game.rules.options import Value
from overtrick.model import Auction, Card, Seat
from overtrick.model.board import contract_text
from overtrick.model.cards import SUITS

from ..display import diagrams
from ..output import console

Settings = Mapping[str, Value]

_SUIT_COLOURS = {  # hearts, diamonds and clubs; the last two are for the four-colour pack
    "system": ("red", "dark_orange", "green"),
    "light": ("red3", "dark_orange3", "dark_green"),
    "dark": ("bright_red", "orange1", "bright_green"),
    "contrast": ("bold bright_red", "bold bright_yellow", "bold bright_green"),
}
_MIDDLE_LUMINANCE = 0.18  # on which black and white stand out equally
_COLUMN = 16  # a long suit still fits


def _shade(settings: Settings) -> str | None:
    """Whether the player's own table colour, if they have one, is light or dark."""
    if not settings["table_colour"]:
        return None
    red, green, blue = (part**2.2 for part in Color.parse(str(settings["table_colour"])).get_truecolor().normalized)
    return "light" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _MIDDLE_LUMINANCE else "dark"


def coloured(text: Text, settings: Settings) -> Text:
    hearts, diamonds, clubs = _SUIT_COLOURS[_shade(settings) or str(settings["theme"])]
    styles = {"♥": hearts, "♦": diamonds, "♣": clubs} if settings["four_colour"] else {"♥": hearts, "♦": hearts}
    for symbol, style in styles.items():
        text.highlight_regex(symbol, style)
    return text


def call_line(made: Explained) -> str:
    """`North 2♥: Transfer to spades. (5+ spades)`."""
    shows = f" ({made.ranges})" if made.ranges else ""
    return f"{made.seat.full_name} {made.call.symbol}: {made.meaning}{how_forcing(made.forcing)}{shows}"


def trick_line(trick: ShownTrick) -> str:
    cards = "  ".join(f"{played.seat} {with_tens(played.card.symbol)}" for played in trick.cards)
    return cards + (f"  won by {trick.winner.full_name}" if trick.winner else "")


def compass(hands: Mapping[Seat, Text], trick: Mapping[Seat, Card] | None, settings: Settings) -> Grid:
    """Four blocks round the cards on the table, whose room is kept even when it is empty, so that nothing jumps."""
    north, east, south, west = (with_tens(trick[seat].symbol) if trick and seat in trick else "" for seat in Seat)
    middle = Text("" if trick is None else f"\n   {north}\n{west:6}{east}\n   {south}\n")
    grid = Grid.grid(padding=(0, 1))
    for _ in range(3):
        grid.add_column(min_width=min(_COLUMN, console.width // 3 - 1), overflow="fold")
    grid.add_row("", hands[Seat.NORTH], "")
    grid.add_row(hands[Seat.WEST], coloured(middle, settings), hands[Seat.EAST])
    grid.add_row("", hands[Seat.SOUTH], "")
    return grid


def hand_block(title: Text, cards: Sequence[Card] | None, settings: Settings, legal: Sequence[Card] = ()) -> Text:
    block = Text.assemble(title)
    for suit in SUITS if cards is not None else ():
        held = [card for card in cards or () if card.suit is suit]
        barred = bool(legal) and not set(held).intersection(legal)
        ranks = (" " if len(held) < 8 else "").join(card[1].replace("T", "10") for card in held) or "-"
        style = "" if not legal else "bold" if not barred else "" if settings["theme"] == "contrast" else "dim"
        block.append(f"\n{suit.symbol} ").append(ranks, style)
    return coloured(block, settings)


def picture(table: Table) -> RenderableType:
    """All that is shown between moves. It fits 80 columns by 24 rows."""
    settings, playing = table.settings, table.phase == "play"
    on_table = {played.seat: played.card for played in table.trick.cards} if table.trick else {}
    hands = compass({seat: _hand(table, seat) for seat in Seat}, on_table if playing else None, settings)
    beside = coloured(Text("\n".join(_beside(table))), settings)
    body = Grid.grid(padding=(0, 1))
    body.add_row(hands, beside)
    lines = [coloured(diagrams.text(line, style), settings) for line, style in _below(table)]
    felt: RenderableType = body if console.width >= 78 else Group(beside, hands)
    if shade := _shade(settings):
        felt = Styled(felt, f"{'black' if shade == 'light' else 'bright_white'} on {settings['table_colour']}")
    return Group(diagrams.text(_heading(table), "bold"), felt, *lines)


def _heading(table: Table) -> str:
    sheet, us = table.sheet, table.sheet.us
    them = "EW" if us == "NS" else "NS"
    marks = {"None": "Nobody vul", "All": "Both vul"}.get(table.vulnerable, f"{table.vulnerable} vul")
    if sheet.kind == "duplicate":
        return f"{sheet.title}   Board {table.number}   {marks}   {sheet.summary}"
    parts = sheet.part_scores
    towards = f"   Part-scores {parts[us]}-{parts[them]}" if any(parts.values()) and not sheet.finished else ""
    totals = f"We {sheet.totals[us]}, they {sheet.totals[them]}"
    return f"{sheet.title}, deal {table.number}   {marks}   {totals}{towards}"


def _hand(table: Table, seat: Seat) -> Text:
    hand = table.hands[seat]
    role = "you" if seat is table.facing else "dummy" if seat is table.dummy else ""
    styles = ["red"] * table.vulnerable.includes(seat) + ["reverse"] * (seat is table.turn)
    title = Text.assemble((seat.full_name, " ".join(["bold", *styles])), f" ({role})" if role else "")
    legal = [card for card in table.legal if isinstance(card, Card)] if seat is table.turn else []
    return hand_block(title, hand.cards, table.settings, legal)


def _beside(table: Table) -> Iterator[str]:
    auction = Auction([made.call for made in table.auction], table.dealer)
    yield auction.diagram()
    us = table.sheet.us
    if table.declarer and table.contract:
        ours, theirs = table.tricks[us], table.tricks["EW" if us == "NS" else "NS"]
        yield f"\n{contract_text(table.contract, table.declarer)}"
        yield f"Tricks: we {ours}, they {theirs}"
    if table.phase == "play" and table.needed and table.declarer:
        needed = table.needed if table.declarer.side == us else 14 - table.needed
        yield f"We need {needed} in all"
    if table.last_trick:
        yield "\nLast trick"
        yield " ".join(f"{played.seat} {with_tens(played.card.symbol)}" for played in table.last_trick.cards)


def _below(table: Table) -> Iterator[tuple[str, str]]:
    if table.phase == "auction":
        yield from ((call_line(made), "") for made in table.auction[-3:] if made.call != "P")
    counted_hands = {seat: hand.counts for seat, hand in table.hands.items() if hand.counts}
    if table.phase == "finished" and counted_hands:
        yield "HCP: " + ", ".join(f"{seat.full_name} {own[0].value}" for seat, own in counted_hands.items()), ""
    for seat, own in counted_hands.items() if table.phase != "finished" else ():
        yield f"{seat.full_name}: " + ", ".join(f"{count.label} {count.value}" for count in own), ""
    if table.waiting == "card" and table.turn and table.settings["card_numbers"]:
        numbered = enumerate(table.hands[table.turn].cards or (), 1)
        yield "  ".join(f"{n}:{with_tens(card.symbol)}" for n, card in numbered if card in table.legal), ""
    if table.caution:
        yield table.caution, ""
    if table.comment:
        yield table.comment, "italic"
    yield table.status + " This is a demonstration: any key brings back your game." * table.idling, "bold"
    yield from ((line, "") for line in (table.result.lines if table.result else ()))
