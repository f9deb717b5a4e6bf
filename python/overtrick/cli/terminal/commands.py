"""The words that the player can type."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from rich.console import RenderableType

from overtrick.formats.atomic import write_whole
from overtrick.game import actions, queries
from overtrick.game.messages import one_of
from overtrick.game.presenting.answers import Document
from overtrick.game.presenting.exports import FORMATS
from overtrick.game.presenting.phrases import with_tens
from overtrick.model import BridgeError, IllegalError
from overtrick.model.errors import quoted
from overtrick.model.values import whole_number

from ..display import diagrams
from . import panels, screen
from .panels import Panel
from .terminal import Reviewed, Terminal
from .typed import calls_before, deals_action, number, setting

Run = Callable[[Terminal, str], Iterable[RenderableType] | None]

_MOST_MEANINGS = 12  # two levels of bids, and pass and double
_MOST_GAMES = 15
_IN_BRIEF = (
    ("A call", "1s, 2nt, p (pass), x (double), xx; * is whichever of those two is legal"),
    (
        "A card",
        "sa, h10, 7d. A rank alone follows suit; s, h, d or c plays that suit's lowest; Enter follows low."
        " #3 is the hand's third card.",
    ),
    ("Advice", "hint (?), meaning (? 2h), auction, known, system, counts, last, values, peep, rules"),
    ("The computer", "auto (.), auto auction, auto play, demo"),
    ("This deal", "claim, undo (u), rebid, replay, skip, abandon"),
    ("Afterwards", "next, review, step, score, statistics, games, print, export"),
    ("The game", "new, deal, yes, set, save, load, delete, table, quit"),
)


class Command(NamedTuple):
    arguments: str
    help: str
    run: Run


def _does(action: actions.Action) -> Run:
    return lambda terminal, _: terminal.act(action)


def _does_one_of(kind: str, choices: tuple[str, ...], usual: str | None = None) -> Run:
    def run(terminal: Terminal, word: str) -> None:
        what = one_of(word.lower(), f"the word after {kind}", choices) if word else usual
        terminal.act(actions.action_from({"type": kind, "what": what}))

    return run


def _help(terminal: Terminal, word: str) -> Panel:
    if word:
        names = COMMANDS if word.lower() == "all" else [_named(word)]
        rows = [(f"{name} {COMMANDS[name].arguments}", COMMANDS[name].help) for name in names]
        yield diagrams.table(("Type", "For"), rows)
    else:
        yield diagrams.table(("For", "Type"), _IN_BRIEF)
        yield diagrams.text("Three letters of a word are enough. For more, type help claim, say, or help all.")


def _rules(terminal: Terminal, _: str) -> Panel:
    for section in terminal.ask(queries.Instructions()).sections:
        yield from (diagrams.text(section.title, "bold"), diagrams.text(section.text), "")


def _meaning(terminal: Terminal, call: str) -> Panel:
    if call:
        yield diagrams.text(screen.call_line(terminal.ask(queries.Meaning(call))))
    else:
        known = [made for made in terminal.ask(queries.Meanings()).calls if made.known]
        yield from panels.calls(known[:_MOST_MEANINGS])


def _system(terminal: Terminal, words: str) -> Panel:
    first, _, rest = words.partition(" ")
    side, wanted = (first.lower(), rest.strip()) if first.lower() in ("us", "them") else ("us", words)
    calls = calls_before(wanted)
    answer = terminal.ask(queries.SystemTables("them" if side == "them" else "us", calls))
    return panels.system(answer, wanted if calls is None else None)


def _counts(terminal: Terminal, seat: str) -> Panel:
    counts = terminal.ask(queries.Counts(seat or None)).counts
    yield diagrams.table(("Count", "", ""), [(count.label, count.value, count.help) for count in counts])


def _last(terminal: Terminal, _: str) -> Panel:
    trick = terminal.table.last_trick
    yield diagrams.text(screen.trick_line(trick) if trick else "No trick has been played yet.")


def _claim(terminal: Terminal, tricks: str) -> None:
    claimed = terminal.table.remaining if tricks.lower() in ("", "all") else number(tricks)
    try:
        terminal.act(actions.Claim(whole_number(claimed, "the tricks claimed")))
    except IllegalError as refusal:
        sure = terminal.ask(queries.Claimable()).sure
        offer = f". You are sure of {sure}; claim {sure} gives up the rest" if sure else ""
        raise IllegalError(f"{refusal}{offer}") from None


def _demo(terminal: Terminal, deals: str) -> None:
    terminal.demonstrate(whole_number(number(deals), "the number of deals", 1) if deals else None)


def _deal(terminal: Terminal, source: str) -> None:
    if not source:
        raise BridgeError("give a deal, a link or a file; or type deal hand, or deal random")
    if source.lower() == "hand":
        terminal.act(actions.DealHand())
    else:
        terminal.act(actions.RandomDeals() if source.lower() == "random" else deals_action(source))


def _yes(terminal: Terminal, _: str) -> None:
    offers = [notice.offer for notice in terminal.table.notices if notice.offer]
    if not offers:
        raise BridgeError("nothing has been offered")
    terminal.act(actions.action_from(offers[-1].action))


def _review(terminal: Terminal, deal: str) -> Panel:
    game = terminal.reviewing.game
    numbers = [row.number for row in terminal.ask(queries.ScoreSheet(game)).deals]
    if deal and number(deal) not in numbers:
        raise BridgeError(f"the score sheet has no deal {quoted(deal)}")
    index = numbers.index(int(deal)) if deal else None
    page = terminal.ask(queries.Print(index, game)).text
    terminal.reviewing = Reviewed(game, index)
    yield from (diagrams.text(line) for line in page.splitlines())
    found = terminal.ask(queries.Verdicts(index, game))
    for title, remarks in (("What cost most", found.costliest), ("Other verdicts", found.others)):
        yield from (diagrams.text(line, "bold") for line in ("", title) if remarks)
        yield from (diagrams.text(with_tens(f"{remark.heading}. {remark.text}")) for remark in remarks)


def _step(terminal: Terminal, trick: str) -> Panel:
    game, index, shown = terminal.reviewing
    review = terminal.ask(queries.Review(index, game))
    tricks = (len(review.steps) + 3) // 4
    if not tricks:
        raise BridgeError("no card was played on that deal")
    shown = whole_number(number(trick), "the trick", 1, tricks) if trick else shown % tricks + 1
    terminal.reviewing = Reviewed(game, index, shown)
    yield from panels.trick_in_review(review, shown, terminal.table.settings)
    if review.claim and shown == tricks:
        yield diagrams.text(review.claim)


def _print(terminal: Terminal, name: str) -> Panel:
    game, index, _ = terminal.reviewing
    return _written(terminal.ask(queries.Print(index, game)), name)


def _score(terminal: Terminal, _: str) -> Panel:
    terminal.reviewing = Reviewed()
    return panels.sheet(terminal.table.sheet)


def _written(answer: Document, name: str) -> Panel:
    path = Path(os.path.expanduser(name or answer.filename))  # noqa: PTH111
    if "\0" in name or os.path.lexists(path):
        raise BridgeError(f"{quoted(str(path), 200)} is there already, or is no name for a file; give another")
    write_whole(path, [answer.text.encode()])
    yield diagrams.text(f"Written to {path}.")


def _export(terminal: Terminal, words: str) -> Panel:
    first, _, rest = words.partition(" ")
    scope, name = ("game", rest.strip()) if first.lower() == "all" else ("deal", words)
    format = one_of(name.rpartition(".")[2].lower() or "pbn", "the file's ending", FORMATS)
    game, index, _ = terminal.reviewing
    query = queries.query_from({"type": "export", "format": format, "scope": scope, "index": index, "game": game})
    return _written(terminal.ask(query), name if "." in name else "")


def _set(terminal: Terminal, words: str) -> Panel:
    name, _, text = (words.replace("=", " ", 1) if "=" in words.partition(" ")[0] else words).partition(" ")
    name, value = setting(name, text) if text else (name.lower(), "")
    fields = {field.name: field for field in terminal.ask(queries.Form()).fields}
    if not name:
        yield from panels.form(list(fields.values()))
    elif name not in fields:
        raise BridgeError(f"there is no setting {quoted(name)}; set lists them")
    elif not text:
        yield from panels.about_setting(fields[name])
    else:
        terminal.act(actions.ChangeSettings({name: value}))
        shown = panels.shown_value(fields[name], value) or "none"
        yield diagrams.text(f"{fields[name].label}: {shown}.")


def _games(terminal: Terminal, name: str) -> Panel:
    saves = terminal.ask(queries.Saves(name))
    if not name or (name.lower() == "all" and not saves.existing):
        yield from panels.games(saves.saves, None if name else _MOST_GAMES)
        return
    game = f"finished game {name}" if name.isdecimal() and not saves.existing else name
    sheet = terminal.ask(queries.ScoreSheet(game))
    terminal.reviewing = Reviewed(game)
    yield from panels.sheet(sheet)
    yield diagrams.text("Until your next move, review, step, print and export are about this game.")


def _statistics(terminal: Terminal, words: str) -> Panel:
    if words.lower() == "reset":
        terminal.act(actions.ResetStatistics())
    elif words:
        raise BridgeError(f"type statistics, or statistics reset, not {quoted(words)}")
    rows = [(row.label, row.value) for row in terminal.ask(queries.Statistics()).rows]
    yield diagrams.table(("Statistics", ""), rows, right=(1,))


def _delete(terminal: Terminal, name: str) -> Panel:
    terminal.act(actions.DeleteSave(name))
    yield diagrams.text(f"Deleted {quoted(name)}.")


# fmt: off
COMMANDS = {
    "hint": Command("", "The computer's choice, and why.", lambda t, _: panels.hint(t.ask(queries.Hint()))),
    "auto": Command("[auction|play]", "Let the computer make one move, bid your hand, or finish the deal.",
                    _does_one_of("auto", ("move", "auction", "play", "demo"), "move")),
    "meaning": Command("[CALL]", "What a call would show; alone, the lowest calls.", _meaning),
    "auction": Command("", "The calls so far, each explained.", lambda t, _: panels.calls(t.table.auction)),
    "known": Command("", "What is known of each hand.", lambda t, _: panels.known(t.ask(queries.Known()))),
    "system": Command("[them] [AUCTION|WORD|card]", "The opening bids, or the calls after an auction such as 1nt 2c or "
                      "1h (1s); a convention's tables; or the card.", _system),
    "counts": Command("[SEAT]", "Every count of a hand that you can see.", _counts),
    "last": Command("", "The last trick.", _last),
    "values": Command("", "What each card is worth, double dummy.",
                      lambda t, _: panels.values(t.ask(queries.Values()))),
    "peep": Command("", "See all four hands until your next move.",
                    lambda t, _: t.act(actions.Peep(not t.table.peeping))),
    "claim": Command("[N]", "Claim all the remaining tricks, or N of them.", _claim),
    "undo": Command("[trick|call]", "Take back your last move, trick or call.",
                    _does_one_of("undo", ("call", "card", "trick"))),
    "rebid": Command("", "Bid these cards again.", _does(actions.Rebid())),
    "replay": Command("", "Play this contract again.", _does(actions.Replay())),
    "skip": Command("", "New cards; nothing is scored.", _does(actions.Skip())),
    "abandon": Command("", "Concede the remaining tricks, or throw in the auction.", _does(actions.Abandon())),
    "next": Command("", "The next deal.", _does(actions.Next())),
    "new": Command("[SEED]", "A new rubber, Chicago or match.", lambda t, seed: t.act(actions.NewGame(seed or None))),
    "deal": Command("DEAL|FILE|LINK", "Play these deals next. deal hand deals one to your settings now, and deal "
                    "random drops any that are waiting.", _deal),
    "yes": Command("", "Accept what has just been offered.", _yes),
    "demo": Command("[N]", "Watch N deals, or the rest of the game. Ctrl-C stops it.", _demo),
    "score": Command("", "The score sheet.", _score),
    "review": Command("[DEAL]", "A finished deal: the play, table and par, and your errors.", _review),
    "step": Command("[TRICK]", "Go through the reviewed deal a trick at a time.", _step),
    "print": Command("[FILE]", "Write the review to a text file.", _print),
    "export": Command("[all] [FILE]", "Write the reviewed deal, or the whole game, as .pbn or .lin.", _export),
    "set": Command("[NAME [VALUE]]", "List, explain or change the settings.", _set),
    "save": Command("NAME", "Save the game under a name.", lambda t, name: t.act(actions.Save(name))),
    "load": Command("[NAME]", "Load a saved game, or list them.",
                    lambda t, name: t.act(actions.Load(name)) if name else _games(t, "")),
    "games": Command("[NAME|N|all]", "List your saves and earlier games, or look at one without loading it.", _games),
    "delete": Command("NAME", "Delete a save, or an earlier game.", _delete),
    "statistics": Command("[reset]", "Your running totals.", _statistics),
    "table": Command("", "Show the table again.", lambda t, _: t.redraw()),
    "rules": Command("", "How bridge is played and scored.", _rules),
    "help": Command("[WORD|all]", "The commands in brief, or in full.", _help),
    "quit": Command("", "Leave. The game is saved.", lambda t, _: t.leave()),
}
# fmt: on
_OTHER_NAMES = {".": "auto", "u": "undo", "n": "next", "exit": "quit", "settings": "set", "stats": "statistics"}
_OTHER_NAMES |= {"saves": "load", "sheet": "score", "instructions": "rules", "keys": "help", "h": "help", "q": "quit"}
_OTHER_NAMES |= {"y": "yes"}


def _named(typed: str) -> str:
    word = _OTHER_NAMES.get(typed.lower(), typed.lower())
    names = [word] if word in COMMANDS else [name for name in COMMANDS if len(word) > 2 and name.startswith(word)]
    if len(names) != 1:
        raise BridgeError(f"{quoted(typed)} is not a call, a card or a command; help lists them")
    return names[0]


def run(terminal: Terminal, line: str) -> list[RenderableType]:
    """Do what `line` says, and give what there is to show."""
    if line.startswith("?"):
        line = f"meaning {line[1:]}" if line[1:] else "hint"
    word, _, rest = line.partition(" ")
    name = _named(word)
    if rest.strip() and not COMMANDS[name].arguments:
        raise BridgeError(f"{name} takes nothing after it")
    return list(COMMANDS[name].run(terminal, rest.strip()) or ())
