"""Every part of the board can be read, in every theme and on every screen."""

import overtrick as ot
from web.audits import SIZES, clipped, faint, resize
from web.exploring import BLUNDER, as_text

# Upright, the panels follow down the page.
SCROLLING = "aside, dialog .body, #explore[data-editing=true]"
NARROWEST = [(640, 360), (320, 640)]
CROWDED = BLUNDER.replace(
    auction="1S 2D X XX 2S 3D 3S P 4S X XX P P P",
    contract=None,
    notes={2: "Four hearts, or any strong hand with no clear bid"},
    players=dict.fromkeys("NESW", "Wolfeschlegelsteinhausen"),
    tags={"ScoreTable": "Contract;Declarer;Lead;Result;Score_NS\n4SXX S HT 9 -400\n3NTX N CK 10 950"},
)
LONG_SUITS = ot.Board(
    "N:AKQJT9876.2.2.32 2.AKQJT9876.3.54 3.3.AKQJT9876.76 54.54.54.AKQJT98", contract="3NTXX", declarer="S"
)


def faults(board, sizes=NARROWEST, themes=("light", "dark", "contrast")):
    found = []
    for size in sizes:
        resize(board.page, *size)
        board.page.evaluate("scrollTo(0, 0)")
        found += [(size, fault) for fault in clipped(board.page, SCROLLING)]
    for theme in themes:
        board.page.evaluate("theme => { document.documentElement.dataset.theme = theme; }", theme)
        found += [(theme, fault) for fault in faint(board.page)]
    return found


def test_no_text_is_faint_or_clipped(explore):
    board = explore(as_text([CROWDED, LONG_SUITS]))
    board.press("c", "a", "2", "r", "m")
    seen = {"Play": faults(board, SIZES)}
    for name in ("Notes", "This seat", "Suits", "Field", "Edit"):
        board.click(name)
        seen[name] = faults(board)
    board.click("Done", "Next board")
    seen["long suits"] = faults(board, themes=())
    for name in ("Open", "Export", "Options"):
        board.click(name)
        seen[name] = faults(board)
        board.click("Close")
    found = "\n".join(f"{name}: {fault}" for name in seen for fault in seen[name])
    assert not found, found
