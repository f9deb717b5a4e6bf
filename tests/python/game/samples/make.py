"""Writes a sample of the game's data folder, and beside it what the release that wrote it showed of it.

Usage, with the Python of that release: python make.py FOLDER
"""

import json
import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import overtrick as ot
from overtrick.game import Session

SHOWN = ("number", "dealer", "vulnerable", "contract", "declarer", "trick", "tricks", "queued", "systems", "seed")


def do(session, kind, **fields):
    session.act({"type": kind, "revision": session.snapshot()["revision"], **fields})
    while session.advance():
        pass
    return session.snapshot()


def finish(session):
    while not do(session, "auto", what="play")["sheet"]["finished"]:
        do(session, "next")


def write(folder):
    first = Session(folder, seed=5, settings={"level": "quick", "scoring": "chicago", "honours": True, "log": True})
    do(first, "auto", what="play")
    do(first, "save", name="Åsa's ♠ Monday")
    do(first, "next")
    finish(first)
    do(first, "settings", changes={"scoring": "rubber", "our_system": "acol", "our_conventions.baron": False})
    do(first, "next")
    while not any(do(first, "auto", what="play")["sheet"]["games"].values()):
        do(first, "next")
    do(first, "settings", changes={"scoring": "duplicate", "boards": 3, "their_conventions.michaels": False})
    do(first, "new_game")
    do(first, "deals", text="\n".join(map(str, ot.generate(3, seed=9))))
    do(first, "auto", what="play")
    do(first, "save", name="one board")
    do(first, "next")
    do(first, "auto", what="auction")
    do(first, "auto", what="move")
    with closing(Session(folder, seed=6)) as second:
        do(second, "auto", what="play")
    first.close()


def table_of(session):
    table = session.snapshot()
    sheet = [[deal[name] for name in ("number", "text", "points", "imps")] for deal in table["sheet"]["deals"]]
    calls, hand = [made["call"] for made in table["auction"]], table["hands"]["S"]["cards"]
    return {**{name: table[name] for name in SHOWN}, "sheet": sheet, "calls": calls, "hand": hand}


def shown(folder, load=None):
    """Of a copy, since opening a folder may change it."""
    with tempfile.TemporaryDirectory() as spare, closing(Session(shutil.copytree(folder, f"{spare}/copy"))) as session:
        if load:
            session.act({"type": "load", "name": load, "revision": session.snapshot()["revision"]})
            return table_of(session)
        names = [save["name"] for save in session.ask({"type": "saves"})["saves"]]
        return {
            "table": table_of(session),
            "settings": session.snapshot()["settings"],
            "statistics": session.ask({"type": "statistics"})["rows"],
            "saves": {name: shown(folder, name) for name in names},
        }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write(folder)
    shutil.rmtree(folder / "locks")
    Path(f"{folder}.json").write_text(json.dumps(shown(folder)) + "\n")
