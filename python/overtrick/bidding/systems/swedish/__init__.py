"""Swedish natural bidding: Amiga Bridge's count and Blackwood, and the rest reconstructed."""

from ... import conventions as c
from ...conventions import doubles, natural_responses, overcalls, overlays, rebids
from ...engine.agreements import Definition
from . import openings, responses

SYSTEM = Definition(
    "swedish",
    "Swedish natural: four-card suits, a {}-{} no-trump and strong twos",
    (
        *overlays.TABLES,
        openings.OPENINGS,
        responses.TO_A_SUIT,
        natural_responses.AFTER_AN_OVERCALL.given(responses.REBIDS),
        natural_responses.AFTER_A_DOUBLE,
        rebids.RESPONDERS_REBIDS,
        doubles.REOPENING,
        overcalls.OVERCALLS,
        overcalls.BALANCING,
        overcalls.OVER_NOTRUMP,
        overcalls.OVER_WEAK_TWOS,
        overcalls.OVER_PRE_EMPTS,
    ),
    dict.fromkeys((c.STAYMAN, c.STENBERG, c.BLACKWOOD), True)
    | dict.fromkeys(
        (*overlays.SWITCHES, c.INVERTED_MINORS, c.DRURY, c.NEW_MINOR_FORCING, c.XYZ, c.SMOLEN, c.PUPPET_STAYMAN), False
    ),
)
