"""Standard American Yellow Card, as the WeWeWeb robot plays it, completed from the ACBL's booklet."""

from ... import conventions as c
from ...conventions import doubles, lebensohl, overcalls, overlays, rebids, two_suiters
from ...engine.agreements import Definition
from . import openings, responses

_CONVENTIONS = (
    c.STAYMAN,
    c.TRANSFERS,
    c.JACOBY_2NT,
    c.FOURTH_SUIT,
    c.BLACKWOOD,
    c.DOPI,
    c.GERBER,
    c.GRAND_SLAM_FORCE,
    c.NEGATIVE_DOUBLES,
    c.WEAK_JUMP_OVERCALLS,
    c.FOUR_CARD_OVERCALLS,
    c.MICHAELS,
    c.UNUSUAL_NOTRUMP,
    c.CAPPELLETTI,
    c.LEBENSOHL,
    c.LIGHT_OPENINGS,
)
_OFFERED = (
    *overlays.SWITCHES,
    c.INVERTED_MINORS,
    c.DRURY,
    c.NEW_MINOR_FORCING,
    c.XYZ,
    c.FOURTH_SUIT_TO_GAME,
    c.TEXAS,
    c.SMOLEN,
    c.MINOR_TRANSFERS,
    c.PUPPET_STAYMAN,
    c.OGUST,
)

SYSTEM = Definition(
    "sayc",
    "Standard American Yellow Card: five-card majors, a {}-{} no-trump and weak twos",
    (
        *overlays.TABLES,
        openings.OPENINGS,
        responses.TO_A_MINOR,
        responses.TO_A_MAJOR,
        responses.AFTER_A_DOUBLE,
        responses.AFTER_AN_OVERCALL,
        rebids.AFTER_THREE_SUITS,
        rebids.RESPONDERS_REBIDS,
        lebensohl.OVERCALLED,
        doubles.REOPENING,
        overcalls.OVERCALLS,
        overcalls.BALANCING,
        two_suiters.OVER_NOTRUMP,
        overcalls.OVER_NOTRUMP,
        overcalls.OVER_WEAK_TWOS,
        overcalls.OVER_PRE_EMPTS,
    ),
    dict.fromkeys(_CONVENTIONS, True) | dict.fromkeys(_OFFERED, False),
)
