"""Conventions and natural tables that systems share, and the names of their switches."""

BARON = "baron"
BLACKWOOD = "blackwood"
CAPPELLETTI = "cappelletti"
CONTROL_BIDS = "control_bids"
CUE_BID_RAISES = "cue_bid_raises"
DONT = "dont"
DOPI = "dopi"
DRURY = "drury"
FORCING_NOTRUMP = "forcing_notrump"
FOURTH_SUIT = "fourth_suit_forcing"
FOURTH_SUIT_TO_GAME = "fourth_suit_to_game"
FOUR_CARD_OVERCALLS = "four_card_overcalls"
GERBER = "gerber"
GRAND_SLAM_FORCE = "grand_slam_force"
HELP_SUIT_TRIES = "help_suit_tries"
INVERTED_MINORS = "inverted_minors"
JACOBY_2NT = "jacoby_2nt"
KEYCARD = "keycard"
KEYCARD_3014 = "keycard_3014"
LANDY = "landy"
LEBENSOHL = "lebensohl"
LIGHT_OPENINGS = "light_openings"
MAXIMAL_DOUBLES = "maximal_doubles"
MICHAELS = "michaels"
MINOR_TRANSFERS = "minor_transfers"
NEGATIVE_DOUBLES = "negative_doubles"
NEW_MINOR_FORCING = "new_minor_forcing"
OGUST = "ogust"
PUPPET_STAYMAN = "puppet_stayman"
RESPONSIVE_DOUBLES = "responsive_doubles"
ROLLING_GERBER = "rolling_gerber"
SEMI_FORCING_NOTRUMP = "semi_forcing_notrump"
SHAPELY_OPENINGS = "shapely_openings"
SMOLEN = "smolen"
SPLINTERS = "splinters"
STAYMAN = "stayman"
STENBERG = "stenberg"
SUPPORT_DOUBLES = "support_doubles"
TEXAS = "texas"
TRANSFERS = "transfers"
UNUSUAL_NOTRUMP = "unusual_notrump"
WEAK_JUMP_OVERCALLS = "weak_jump_overcalls"
WEAK_TWOS = "weak_twos"
XYZ = "xyz"

SWITCHES = tuple(value for name, value in dict(globals()).items() if name.isupper())  # all the names above

# Conventions that give the same call different meanings.
RIVALS = (
    (JACOBY_2NT, STENBERG),
    (BARON, PUPPET_STAYMAN),
    (DONT, LANDY, CAPPELLETTI),
    (XYZ, NEW_MINOR_FORCING),
    (FORCING_NOTRUMP, SEMI_FORCING_NOTRUMP),
)
# Those that build on others.
NEEDS = {
    FOURTH_SUIT_TO_GAME: (FOURTH_SUIT,),
    KEYCARD_3014: (KEYCARD,),
    MINOR_TRANSFERS: (STAYMAN, TRANSFERS),
    OGUST: (WEAK_TWOS,),
    PUPPET_STAYMAN: (STAYMAN,),
    ROLLING_GERBER: (GERBER,),
    SMOLEN: (STAYMAN,),
    TEXAS: (TRANSFERS,),
}
