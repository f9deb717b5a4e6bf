"""The checks of audit.js, and the screens that every page must fit."""

from pathlib import Path

SIZES = [(320, 640), (390, 844), (640, 360), (844, 390), (1280, 800)]
AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
SCROLLING = "#auction, aside, dialog .body"


def _audit(page, check, *arguments):
    audit = page.evaluate_handle(AUDIT)
    assert audit.evaluate("audit => audit.count()") > 0
    return audit.evaluate(f"(audit, given) => audit.{check}(...given)", list(arguments))


def faint(page):
    return _audit(page, "faint")


def clipped(page, scrolling=SCROLLING):
    return _audit(page, "clipped", scrolling)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def clipped_at_any_size(page, scrolling=SCROLLING):
    before, faults = page.viewport_size, []
    for size in SIZES:
        resize(page, *size)
        faults += [(size, fault) for fault in clipped(page, scrolling)]
    resize(page, **before)
    return faults
