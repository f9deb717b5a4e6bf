"""`overtrick explore`."""

import re

from overtrick.model.threads import thread_count
from overtrick.web.explore.boards import Opened, open_boards
from overtrick.web.explore.serving import serve
from overtrick.web.serving import say_address

from ..inputs import sources
from ..options import Encoding, Json, NoBrowser, Port, Strict, Threads, checked_port
from ..output import complain, print_json

_OWN_LINK = re.compile(r"\S*#(v=[!-~]+)")


def explore(
    *source: str,
    port: Port = None,
    no_browser: NoBrowser = False,
    threads: Threads = None,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Open the analysis board in the browser: play any card, take it back, and see what every card is worth.

    JSON: the server's `address`.

    Parameters
    ----------
    source
        Files of boards, links, a deal, or - for standard input. With none, the board opens where you left it.
    """
    port = checked_port(port)
    threads = thread_count(threads)
    links = {text: link[1] for text in source if (link := _OWN_LINK.fullmatch(text))}
    others = [text for text in source if text not in links]
    opened = open_boards(sources(others), strict, encoding) if others else Opened() if links else None
    if opened:
        opened.links = list(links.values())
        for warning in opened.warnings:
            complain(f"warning: {warning}")
    announce = (lambda address: print_json({"address": address})) if json else say_address
    serve(opened, threads=threads, port=port, open_browser=not no_browser, announce=announce)
