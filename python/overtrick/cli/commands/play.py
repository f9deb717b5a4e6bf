"""`overtrick play`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from msgspec import structs

from overtrick.game import Session
from overtrick.game.session import director_of
from overtrick.game.storage.folder import default_folder
from overtrick.model import BridgeError
from overtrick.model.errors import quoted
from overtrick.model.values import whole_number

from ..inputs import sources
from ..options import COUNT, Encoding, NoBrowser, Port, Strict, Threads, checked_port
from ..terminal.demonstration import demonstrate
from ..terminal.loop import take_turns
from ..terminal.typed import deals_action, setting


def play(
    *source: str,
    terminal: bool = False,
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: Path | None = None,
    seed: int | None = None,
    seat: str | None = None,
    scoring: str | None = None,
    level: str | None = None,
    system: str | None = None,
    opponents: str | None = None,
    speed: str | None = None,
    set: Sequence[str] = (),
    demo: bool = False,
    count: Annotated[int | None, Parameter(name=COUNT)] = None,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Annotated[bool, Parameter(help="With --demo, write one JSON object for each deal.")] = False,
) -> None:
    """Play bridge against the computer. The game goes on where you left it, and settings are remembered.

    A setting that changes the terms of a whole game starts a new one. Repeating a command with the same seed or file
    goes on with its unfinished game.

    JSON, with --demo: `board`, `deal`, `dealer`, `vulnerable`, `auction`, `contract`, `declarer`, `tricks`,
    North-South's `score`, the sheet's `totals`, and whether the game is `finished`.

    Parameters
    ----------
    source
        A deal, a link, a file of boards or - for standard input, to play before any random deal.
    terminal
        Play here, instead of in the browser.
    data_dir
        Where everything is saved; by default OVERTRICK_DATA, or else your data folder.
    seed
        Start a new game with this seed's deals.
    seat
        N, E, S or W.
    scoring
        rubber, chicago or duplicate.
    level
        The robots: quick, normal, strong or cheating.
    system
        Your side's system: sayc, 2/1, goren, acol, swedish, precision, modern-acol, or a card's .toml file.
    opponents
        The other side's system.
    speed
        slow, normal, fast or instant.
    set
        Any setting, as NAME=VALUE: honours=on, our_conventions.stayman=off.
    demo
        Let the computer play all four hands in the terminal, and exit. Nothing is read or saved.
    count
        How many deals --demo plays; by default, one whole game.
    """
    if not demo and (count is not None or json):
        raise BridgeError(f"{'--json' if json else '--count'} needs --demo")
    if (demo or terminal) and (port is not None or no_browser):
        raise BridgeError(f"--port and --no-browser are for the browser, not for {'--demo' if demo else '--terminal'}")
    port = checked_port(port)
    count = None if count is None else whole_number(count, "--count", 1)
    named = {"seat": seat, "scoring": scoring, "level": level, "speed": speed or ("fast" if demo else None)}
    named |= {"our_system": system, "their_system": opponents}
    given = [*((name, value) for name, value in named.items() if value is not None), *map(_pair, set)]
    settings = dict(setting(name, value) for name, value in given)
    boards = deals_action(_one(source, terminal), strict, encoding) if source else None
    folder = None if demo else data_dir or default_folder()
    with closing(Session(folder, settings=settings, seed=seed, threads=threads)) as session:
        director = director_of(session)
        if boards:
            director.act(structs.replace(boards, resume=True, revision=director.table.revision))
        if demo:
            demonstrate(director, count, json)
        elif terminal:
            take_turns(director)
        else:
            from overtrick.web.serving import serve

            serve(session, port=port, open_browser=not no_browser)


def _one(arguments: Sequence[str], terminal: bool) -> str:
    source, *more = sources(arguments)
    if more:
        raise BridgeError(f"{quoted(more[0])} is one argument too many; play takes one deal, link or file")
    if source == "-" and terminal:
        raise BridgeError("--terminal reads your moves from standard input, so the deals must be in a file")
    return source


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BridgeError(f"--set takes NAME=VALUE, not {quoted(text)}")
    return name, value
