"""A convention card, as it is shown to the opponents."""

from __future__ import annotations

from ..api import System, card_of
from ..carding import CARDING

Lines = list[tuple[str, str]]

# By heading: each convention's switch, name, and what it comes to.
CONVENTIONS = {
    "Opening style": {
        "shapely_openings": ("Shapely openings", "The rule of 20: points and the two longest suits."),
        "light_openings": ("Light openings", "On 10 or 11 points, facing a passed hand."),
        "weak_twos": ("Weak twos", "Six cards, and less than an opening bid."),
        "ogust": ("Ogust", "2NT over a weak two asks about the hand and the suit."),
    },
    "After one of a suit": {
        "forcing_notrump": ("Forcing 1NT", "Over a major, up to 12 points; opener bids again."),
        "semi_forcing_notrump": ("Semi-forcing 1NT", "Over a major, up to 12 points; a flat minimum may pass."),
        "jacoby_2nt": ("Jacoby 2NT", "A game-forcing raise of a major; opener shows a short suit."),
        "stenberg": ("Stenberg", "2NT over a major forces to game, with four trumps."),
        "splinters": ("Splinters", "A double jump shows four trumps, game values and a short suit."),
        "drury": ("Drury", "2♣ by a passed hand is a limit raise of a major; two of the major is weak."),
        "inverted_minors": ("Inverted minors", "A single raise is strong, and a double raise weak."),
        "help_suit_tries": ("Help-suit tries", "After a raise of a major, a new suit asks for help there."),
        "new_minor_forcing": ("New minor forcing", "Over a no-trump rebid, it asks about the majors."),
        "xyz": ("XYZ", "After three bids at the one level, 2♣ asks for 2♦, and 2♦ forces to game."),
        "fourth_suit_forcing": ("Fourth suit forcing", "The fourth suit is artificial, and asks for more."),
        "fourth_suit_to_game": ("Fourth suit to game", "It forces to game, not for one round."),
    },
    "After no trumps": {
        "stayman": ("Stayman", "Clubs ask for a four-card major."),
        "puppet_stayman": ("Puppet Stayman", "3♣ over 2NT asks for a five-card major too."),
        "baron": ("Baron", "3♣ over 2NT asks for four-card suits, lowest first."),
        "smolen": ("Smolen", "After Stayman, three of a major shows four, and five of the other."),
        "transfers": ("Transfers", "Diamonds show hearts, and hearts show spades."),
        "minor_transfers": ("Minor-suit transfers", "2♠ shows clubs, and 2NT diamonds."),
        "texas": ("Texas", "4♦ and 4♥ are transfers to game."),
    },
    "Slams": {
        "blackwood": ("Blackwood", "4NT asks about aces, and then 5NT about kings."),
        "keycard": ("Key-card Blackwood", "The trump king is a fifth ace; with asks for the queen and for kings."),
        "keycard_3014": ("3014 replies", "5♣ shows none or three key cards, and 5♦ one or four."),
        "dopi": ("DOPI", "Over interference, double and pass are the first two steps; also ROPI and DEPO."),
        "gerber": ("Gerber", "4♣ over no trumps asks for aces."),
        "rolling_gerber": ("Rolling Gerber", "The next step asks for kings."),
        "control_bids": ("Control bids", "Aces, kings and short suits, cheapest first, once trumps are agreed."),
        "grand_slam_force": ("Grand slam force", "5NT asks for two of the top three trumps."),
    },
    "In competition": {
        "negative_doubles": ("Negative doubles", "Responder's double shows the unbid majors."),
        "support_doubles": ("Support doubles", "Opener's double or redouble shows three of responder's major."),
        "responsive_doubles": ("Responsive doubles", "When they raise, a double shows two unbid suits."),
        "maximal_doubles": ("Maximal doubles", "A double invites game when there is no room for a try."),
        "cue_bid_raises": ("Cue-bid raises", "Their suit shows a limit raise or better; a jump raise is weak."),
        "lebensohl": ("Lebensohl", "2NT asks for 3♣ when our 1NT is overcalled, or we double a weak two."),
        "weak_jump_overcalls": ("Weak jump overcalls", "A jump overcall is pre-emptive."),
        "four_card_overcalls": ("Four-card overcalls", "At the one level, on a very good suit."),
        "michaels": ("Michaels", "A cue bid of their opening suit shows two suits, with a major."),
        "unusual_notrump": ("Unusual no-trump", "A no-trump overcall shows the two lowest unbid suits."),
        "cappelletti": ("Cappelletti", "Over 1NT, 2♣ is one suit, 2♦ the majors, and two of a major has a minor too."),
        "landy": ("Landy", "2♣ over their 1NT shows both majors."),
        "dont": ("DONT", "Over 1NT, a double is one suit, and a suit is that one and a higher."),
    },
}


def sections(system: System) -> list[tuple[str, Lines]]:
    playing, carding = system.conventions, system.carding._asdict()
    if playing.get("keycard"):
        playing["blackwood"] = False
    general = [("Card", system.title)] * (system.title != system.name)
    general += [("System", system.summary), ("Openings", card_of(system).choices.ranges.openings.capitalize())]
    openings = [choice for choice in system.meanings() if 0 < choice.call.level < 4]
    found = [
        ("General", general),
        ("Opening bids", [(choice.call.symbol, f"{choice.meaning} {choice.ranges}.") for choice in openings]),
        ("Calls of its own", _own_calls(system)),
        *(
            (heading, [line for name, line in lines.items() if playing.get(name)])
            for heading, lines in CONVENTIONS.items()
        ),
        (
            "Leads and signals",
            [(_LABELS.get(name, name.capitalize()), CARDING[name][value]) for name, value in carding.items()],
        ),
    ]
    return [(heading, lines) for heading, lines in found if lines]


def _own_calls(system: System) -> Lines:
    """Those that an opponent could not guess. The opening bids have their own heading."""
    lines = (
        (f"{own.after} {own.call}", f"{(own.means or own.shows).rstrip('.')}.")
        for own in card_of(system).choices.calls
        if own.after and own.artificial
    )
    return list(dict.fromkeys(lines))


_LABELS = {"ace_king": "Ace-king"}
