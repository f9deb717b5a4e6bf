"""`overtrick explore`."""

import re

from overtrick.model.threads import thread_count
from overtrick.model.values import whole_number
from overtrick.web.explore.boards import open_boards
from overtrick.web.explore.serving import serve
from overtrick.web.serving import say_address

from ..inputs import sources
from ..options import Encoding, Json, Strict, Threads
from ..output import complain, print_json

_OWN_LINK = re.compile(r"\S*(#v=[!-~]+)")


def explore(
    *source: str,
    port: int | None = None,
    no_browser: bool = False,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Open the analysis board in the browser: play any card, take it back, and see what every card is worth.

    Parameters
    ----------
    source
        Files of boards, a deal, a link, or - for standard input. With none, the board opens where you left it.
    port
        The server's port; 0 takes any that is free.
    no_browser
        Print the server's address, and open no browser.
    """
    port = None if port is None else whole_number(port, "--port", 0, 65535)
    threads = thread_count(threads)
    link = _OWN_LINK.fullmatch(source[0]) if len(source) == 1 else None
    opened = open_boards(sources(source), strict, encoding) if source and not link else None
    for warning in opened.warnings if opened else ():
        complain(f"warning: {warning}")
    announce = (lambda address: print_json({"address": address})) if json else say_address
    serve(opened, link[1] if link else "", threads=threads, port=port, open_browser=not no_browser, announce=announce)
