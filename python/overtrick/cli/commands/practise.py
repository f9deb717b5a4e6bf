"""`overtrick practise`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

from overtrick.analysis.judging import Judging
from overtrick.bidding import System
from overtrick.coach.errors import problems_of, source_of
from overtrick.coach.themes import theme_named
from overtrick.formats.reading import boards_of_all
from overtrick.formats.sources import source_name
from overtrick.game.storage.folder import default_folder
from overtrick.game.storage.practice import History
from overtrick.model import BridgeError
from overtrick.model.threads import thread_count
from overtrick.model.values import whole_number
from overtrick.model.wording import counted
from overtrick.web.practice.serving import USUAL_PORT, application
from overtrick.web.serving import say_address, serve_application

from ..inputs import sources
from ..options import Encoding, Json, NoBrowser, Port, Strict, Threads, checked_port
from ..output import complain, print_json, tracked


def practise(
    *source: str,
    player: str | None = None,
    theme: str | None = None,
    system: str | None = None,
    seed: int | None = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: Path | None = None,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Solve problems in the browser: your own errors, or the engine's. Those that you miss come back.

    JSON: the server's `address`.

    Parameters
    ----------
    source
        Files of played boards, links, or - for standard input. Each of the player's errors becomes a problem.
    player
        Whose errors: a name in the file, a pair's number, or a seat.
    theme
        Only the engine's problems on this theme, such as hold-up, safety play, squeeze, lead or uppercut.
    system
        The bidding system. By default a file's is the one that fits it best, and the engine bids as in your game.
    seed
        Gives the same new problems every time.
    data_dir
        Where the history is kept, with the game; by default OVERTRICK_DATA, or else your data folder.
    """
    port = checked_port(port)
    threads, named = thread_count(threads), None if system is None else System(system)
    if bool(source) != (player is not None):
        raise BridgeError(
            "--player is missing: whose errors are wanted?" if source else "--player needs a file of boards"
        )
    if source and theme is not None:
        raise BridgeError("--theme is for the engine's problems; give it without a file")
    wanted = {
        "theme": "errors" if source else None if theme is None else theme_named(theme).name,
        "seed": None if seed is None else whole_number(seed, "--seed", 0, 1 << 32),
    }
    folder = (data_dir or default_folder()).absolute()
    if player is not None:
        _add_errors(History(folder), sources(source), player, named, threads, strict, encoding)
    fragment = urlencode({name: value for name, value in wanted.items() if value is not None})
    announce = (lambda address: print_json({"address": address})) if json else say_address
    build = partial(application, folder=folder, threads=threads, system=named)
    serve_application(
        build, USUAL_PORT if port is None else port, not no_browser, fragment and f"#{fragment}", announce
    )


def _add_errors(
    history: History,
    files: Sequence[str],
    player: str,
    system: System | None,
    threads: int,
    strict: bool,
    encoding: str | None,
) -> None:
    boards = boards_of_all(files, lambda warning: complain(f"warning: {warning}"), strict, encoding)
    judging = Judging(boards, player, system=system, threads=threads)
    name = Path(source_name(files[0])).name if len(files) == 1 else "your session"
    found = new = 0
    for judged in tracked(judging, "Judging", len(judging)):
        problems = list(problems_of(judged, source_of(judged.analysis.board, name), threads))
        found, new = found + len(problems), new + history.add(problems)
    for words in (*judging.left_out, *history.told):
        complain(words)
    known = f", of which you have met {found - new} before" * (new < found)
    complain(f"{counted(found, 'error')} to practise in {counted(len(judging), 'board')}{known}")
