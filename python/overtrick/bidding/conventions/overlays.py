"""The conventions whose tables can be laid over any system."""

from . import (
    CONTROL_BIDS,
    CUE_BID_RAISES,
    DONT,
    HELP_SUIT_TRIES,
    KEYCARD,
    KEYCARD_3014,
    LANDY,
    MAXIMAL_DOUBLES,
    RESPONSIVE_DOUBLES,
    SHAPELY_OPENINGS,
    SPLINTERS,
    SUPPORT_DOUBLES,
    checkback,
    competitive_doubles,
    doubles,
    notrump_defences,
    raises,
    slams,
)

TABLES = (
    slams.LAYDOWNS,
    raises.RESPONDERS_SPLINTERS,
    raises.OPENERS_SPLINTERS,
    raises.PASSED_HAND_RAISE,
    raises.MINOR_RAISES,
    raises.RAISES_OVER_AN_OVERCALL,
    doubles.FOR_THE_LEAD,
    doubles.OVER_THEIR_SACRIFICE,
    checkback.NEW_MINOR,
    checkback.TWO_WAY,
    competitive_doubles.SUPPORT,
    competitive_doubles.RESPONSIVE,
    competitive_doubles.MAXIMAL,
    notrump_defences.BOTH_MAJORS,
    notrump_defences.DISTURBING,
)

# The switches that suit every system.
SWITCHES = (
    KEYCARD,
    KEYCARD_3014,
    CONTROL_BIDS,
    SPLINTERS,
    HELP_SUIT_TRIES,
    CUE_BID_RAISES,
    SUPPORT_DOUBLES,
    RESPONSIVE_DOUBLES,
    MAXIMAL_DOUBLES,
    LANDY,
    DONT,
    SHAPELY_OPENINGS,
)
