"""Goren's system as Tommy's Tricks plays it, completed from Goren's own practice."""

from ... import conventions as c
from ...conventions import doubles as shared_doubles
from ...conventions import natural_responses, overlays
from ...conventions import overcalls as shared_overcalls
from ...engine.agreements import Definition, Ranges
from . import doubles, notrump, openings, overcalls, rebids, responses

_CONVENTIONS = (c.STAYMAN, c.BLACKWOOD, c.GERBER, c.ROLLING_GERBER, c.UNUSUAL_NOTRUMP, c.WEAK_JUMP_OVERCALLS)

SYSTEM = Definition(
    "goren",
    "Goren: five-card majors, a {}-{} no-trump, forcing jumps and strong twos",
    (
        *overlays.TABLES,
        openings.OPENINGS,
        notrump.TOWARDS_SEVEN,
        responses.TO_A_SUIT,
        responses.FREE_BIDS,
        natural_responses.AFTER_A_DOUBLE,
        rebids.RESPONDERS_REBIDS,
        shared_doubles.REOPENING,
        overcalls.UNUSUAL,
        overcalls.OVERCALLS,
        shared_overcalls.BALANCING,
        doubles.OF_NOTRUMP,
        doubles.OF_A_WEAK_TWO,
        overcalls.OVER_PRE_EMPTS,
        doubles.FOR_PENALTIES,
    ),
    {**dict.fromkeys(_CONVENTIONS, True), c.WEAK_TWOS: False}
    | dict.fromkeys(
        (
            *overlays.SWITCHES,
            c.INVERTED_MINORS,
            c.DRURY,
            c.NEW_MINOR_FORCING,
            c.XYZ,
            c.SMOLEN,
            c.PUPPET_STAYMAN,
            c.OGUST,
        ),
        False,
    ),
    Ranges(notrump=(16, 18)),
)
