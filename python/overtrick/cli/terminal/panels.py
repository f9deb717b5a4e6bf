"""The session's answers, for people."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, zip_longest

from rich.console import RenderableType
from rich.text import Text

from overtrick.game.presenting import answers
from overtrick.game.presenting.phrases import signed, with_tens
from overtrick.game.presenting.table import Explained, Sheet, SheetLine
from overtrick.model import Seat
from overtrick.model.hands import by_suit
from overtrick.model.wording import counted

from ..display import diagrams
from ..output import console
from . import screen

Panel = Iterator[RenderableType]

_FREE_VALUES = {"switch": "on, off", "text": "any text, or none", "colour": "such as #1f6f43, or none"}
_FREE_VALUES["lines"] = "a file, or none"


def hint(answer: answers.Hint) -> Panel:
    yield diagrams.text(f"Hint: {with_tens(answer.action.symbol)}. {answer.reason}")
    for option in answer.options[:4] if len(answer.options) > 1 else ():
        yield diagrams.text(f"  {with_tens(option.action.symbol):5}{option.text}")


def calls(made: list[Explained]) -> Panel:
    rows = [(c.seat.full_name, c.call.symbol, screen.call_line(c).partition(": ")[2]) for c in made]
    yield diagrams.table(("Seat", "Call", "Meaning"), rows) if rows else Text("Nobody has called yet.")


def known(answer: answers.Known) -> Panel:
    rows = [(seat.full_name, " ".join([f"{own.shown}.", *own.facts])) for seat, own in answer.seats.items()]
    yield diagrams.table(("Seat", "Has shown"), rows)


def values(answer: answers.Values) -> Panel:
    totals = sorted(set(answer.values.values()), reverse=True)
    groups = [(total, by_suit(card for card, value in answer.values.items() if value == total)) for total in totals]
    words = "; ".join(f"{counted(total, 'trick')} after {with_tens(cards)}" for total, cards in groups)
    yield diagrams.text(f"Double dummy: {words}")


def system(answer: answers.SystemTables, word: str | None) -> Panel:
    """The tables; or, given a `word`, the card or whatever has that word in its name."""
    tables, wanted = answer.tables, (word or "").lower()
    if wanted == "card":
        for heading in answer.card:
            yield from (diagrams.table((heading.title, ""), [(row.label, row.value) for row in heading.rows]), "")
        return
    yield diagrams.text(answer.summary, "bold")
    if word and wanted != "all":
        tables = [table for table in tables if wanted in table.title.lower()]
        lines = [row for heading in answer.card for row in heading.rows if wanted in row.label.lower()]
        yield from (diagrams.text(f"{line.label}: {line.value}") for line in lines)
    for table in tables:
        rows = [(row.call.symbol, row.meaning, row.hand) for row in table.rows]
        yield from ("", diagrams.text(table.title, "bold"))
        yield diagrams.table(("Call", "Meaning", "Hand"), rows) if rows else Text("The auction is over.")
    if not (tables and tables[0].calls):
        yield diagrams.text(f"Conventions: {', '.join(answer.conventions) or 'none'}.")
        yield diagrams.text(f"Leads and signals: {'. '.join(answer.carding)}.")
        yield Text(
            "For later calls, give the auction, with the opponents' calls in brackets: system 1nt 2c, system (1h)."
        )
        yield Text("Also: system stayman, system card, system all, system them.")


def games(saves: list[answers.SavedGame], most: int | None) -> Panel:
    """All the player's own saves, and so many of the rest."""
    shown = [save for save in saves if not save.kept] + [save for save in saves if save.kept][:most]
    if not shown:
        yield Text("There is no save, and no earlier game.")
        return
    yield diagrams.table(("Name", "Game", "Date"), [(save.name, save.summary, save.saved[:10]) for save in shown])
    more = f" games all lists {len(saves) - len(shown)} more." * (len(shown) < len(saves))
    yield Text(f"Type games and a name or number to look at one, or load and its name to play on.{more}")


def sheet(scores: Sheet) -> Panel:
    yield diagrams.text(scores.title, "bold")
    if scores.kind == "duplicate":
        yield from _boards(scores)
    else:
        drawn = "\n".join(_rubber_lines(scores))
        yield diagrams.lines(drawn.translate(str.maketrans("│─┼═╪", "|-+=+")) if console.options.ascii_only else drawn)
        rows = [(row.number, row.text, signed(row.points)) for row in scores.deals]
        yield from ("", diagrams.table(("Deal", "Result", "Points"), rows, right=(0, 2))) if rows else ()
    yield diagrams.text(scores.summary)


def _rubber_lines(scores: Sheet) -> Iterator[str]:
    def columns(entries: list[SheetLine], above: bool) -> list[str]:
        sides = [[entry for entry in entries if (entry.side == scores.us) is ours] for ours in (True, False)]
        cells = [[f"{entry.points:5} {entry.reason * above:12}" for entry in side] for side in sides]
        return [f"{ours:19}│{theirs}".rstrip() for ours, theirs in zip_longest(*cells, fillvalue="")] or [
            " " * 19 + "│"
        ]

    yield f"{'We':>5}{'':14}│{'They':>5}"
    yield from reversed(columns(scores.above, above=True))
    for number, game in enumerate(scores.below):
        if game or not number:
            yield "─" * 19 + "┼" + "─" * 19 if number else "═" * 19 + "╪" + "═" * 19
            yield from columns(game, above=False)
    ours = scores.totals[scores.us]
    yield "─" * 19 + "┼" + "─" * 19
    yield f"{ours:5} {'in all':13}│{sum(scores.totals.values()) - ours:5}"


def _boards(scores: Sheet) -> Panel:
    rows: list[tuple[object, ...]] = []
    for row in scores.deals:
        figures = row.points, row.other_points, row.imps, row.par, row.par_imps
        rows.append((row.number, row.text, *("-" if figure is None else signed(figure) for figure in figures)))
    rows.append(("", "In all", "", "", signed(scores.imps or 0), "", signed(scores.par_imps or 0)))
    headings = ("Board", "Result", "Score", "Other table", "IMPs", "Par", "IMPs")
    yield diagrams.table(headings, rows, right=(0, 2, 3, 4, 5, 6))


def trick_in_review(review: answers.Review, number: int, settings: screen.Settings) -> Panel:
    """The hands as trick `number` was played, and what each of its cards did."""
    steps = review.steps[4 * number - 4 : 4 * number]
    gone = {step.card for step in review.steps[: 4 * number]}
    hands = {
        seat: screen.hand_block(Text(seat.full_name), [card for card in cards if card not in gone], settings)
        for seat, cards in review.hands.items()
    }
    yield diagrams.text(f"Deal {review.number}, trick {number}: {review.text}", "bold")
    yield screen.compass(hands, {step.seat: step.card for step in steps}, settings)
    for step in steps:
        cost = f" It cost {counted(step.cost, 'trick')}; best was {by_suit(step.best)}." if step.cost else ""
        played = f"{Seat(step.seat).full_name:6}{step.card.symbol}"
        yield diagrams.text(with_tens(f"{played}  Declarer can now take {step.total}.{cost}"), "bold" if cost else "")


def form(fields: list[answers.Field]) -> Panel:
    for group, members in groupby(fields, key=lambda field: field.group):
        rows = [(field.name, shown_value(field, field.value), _choices(field)) for field in members]
        yield diagrams.table((group, "", ""), rows)
        yield ""
    yield Text("To change one: set level strong. To read about one: set level.")


def shown_value(field: answers.Field, value: object) -> str:
    if field.kind == "lines" and value:
        return counted(len(str(value).splitlines()), "line")
    return ("off", "on")[bool(value)] if field.kind == "switch" else str(value)


def _choices(field: answers.Field) -> str:
    if field.kind == "number":
        return f"{field.min} to {field.max}"
    return ", ".join(choice.value for choice in field.choices)


def about_setting(field: answers.Field) -> Panel:
    choices = _choices(field) or _FREE_VALUES[field.kind]
    yield diagrams.text(f"{field.label}: {shown_value(field, field.value) or 'none'} ({choices}). {field.help}")
