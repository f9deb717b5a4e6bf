"""Two-over-one game force, as tournament players play it."""

from ... import conventions as c
from ...conventions import doubles, lebensohl, overcalls, overlays, rebids, two_suiters
from ...engine.agreements import Definition
from .. import sayc
from ..sayc import responses as standard
from . import openings, responses

_OFF = (c.CAPPELLETTI, c.DONT, c.FORCING_NOTRUMP, c.FOUR_CARD_OVERCALLS, c.KEYCARD_3014, c.XYZ)

SYSTEM = Definition(
    "2/1",
    "Two-over-one game force: five-card majors, a {}-{} no-trump and weak twos",
    (
        *overlays.TABLES,
        openings.OPENINGS,
        responses.TO_A_MINOR,
        responses.TO_A_MAJOR,
        standard.AFTER_A_DOUBLE,
        standard.AFTER_AN_OVERCALL,
        rebids.AFTER_THREE_SUITS,
        lebensohl.OVERCALLED,
        doubles.REOPENING,
        overcalls.OVERCALLS,
        overcalls.BALANCING,
        two_suiters.OVER_NOTRUMP,
        overcalls.OVER_NOTRUMP,
        overcalls.OVER_WEAK_TWOS,
        overcalls.OVER_PRE_EMPTS,
    ),
    {name: name not in _OFF for name in (*sayc.SYSTEM.switches, c.SEMI_FORCING_NOTRUMP, c.FORCING_NOTRUMP)},
    by_the_book=False,
)
