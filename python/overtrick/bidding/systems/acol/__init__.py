"""Acol as Colossus Bridge plays it, completed from Standard English Acol."""

from ... import conventions as c
from ...conventions import doubles, natural_responses, overcalls, overlays, rebids
from ...engine.agreements import Definition, Ranges
from . import defence, openings, responses

SYSTEM = Definition(
    "acol",
    "Acol: four-card suits, a {}-{} no-trump and strong twos",
    (
        *overlays.TABLES,
        openings.OPENINGS,
        responses.TO_A_SUIT,
        natural_responses.AFTER_AN_OVERCALL.given(responses.REBIDS),
        responses.DELAYED_RAISE,
        rebids.RESPONDERS_REBIDS,
        natural_responses.AFTER_A_DOUBLE,
        doubles.REOPENING,
        defence.OVERCALLS,
        overcalls.BALANCING,
        defence.OVER_NOTRUMP,
        overcalls.OVER_NOTRUMP,
        overcalls.OVER_WEAK_TWOS,
        overcalls.OVER_PRE_EMPTS,
    ),
    dict.fromkeys((c.STAYMAN, c.BARON, c.BLACKWOOD, c.LIGHT_OPENINGS), True)
    | dict.fromkeys((*overlays.SWITCHES, c.INVERTED_MINORS, c.NEW_MINOR_FORCING, c.XYZ, c.SMOLEN), False),
    Ranges(notrump=(12, 14)),
)
