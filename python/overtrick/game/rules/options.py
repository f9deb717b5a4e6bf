"""Every setting, described once. Both faces draw their forms from this."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from overtrick.bidding.carding import CARDING
from overtrick.bidding.cards.names import MOST_BYTES
from overtrick.model import MalformedError, Seat
from overtrick.model.errors import quoted
from overtrick.model.values import one_line, whole_number

from ..messages import one_of

Value = str | int | bool

PAUSES = {"slow": 1.4, "normal": 0.7, "fast": 0.25, "instant": 0.0}  # seconds before each of the computer's moves
SHAPES = {
    "any": ("Any", ""),
    "balanced": ("Balanced", "balanced"),
    "unbalanced": ("Unbalanced", "not balanced"),
    "major": ("A five-card major", "5+ spades or 5+ hearts"),
    "one_suit": ("A suit of six or more", "longest >= 6"),
    "two_suits": ("Two five-card suits", "5-5-x-x or 6-5-x-x or 6-6-x-x or 7-5-x-x or 7-6-x-x or 8-5-x-x"),
    "three_suits": ("Three suits", "4-4-4-1 or 5-4-4-0"),
}
USUAL = "usual"  # whatever the system has
MOST_IN_A_MATCH = 64
LONGEST_LINES = 50_000
FIRST_CALLERS = {"you": "You", "left": "On your left", "partner": "Partner", "right": "On your right"}  # clockwise
_LONGEST_TEXT = 500


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    default: Value
    help: str
    choices: Mapping[str, str] = field(default_factory=dict)  # each value's label
    limits: tuple[int, int] | None = None
    applies: str = "now"  # or from the next "deal" or "game"
    text_kind: str = "text"  # or "colour", or "lines" for a file's content
    longest_lines: int = LONGEST_LINES  # in characters

    @property
    def kind(self) -> str:
        if isinstance(self.default, bool):
            return "switch"
        return "choice" if self.choices else "number" if self.limits else self.text_kind

    def checked(self, value: object) -> Value:
        if self.choices:
            return one_of(value, self.name, self.choices)
        if self.limits:
            return whole_number(value, self.name, *self.limits)
        if self.kind == "switch":
            return checked_switch(value, self.name)
        if not isinstance(value, str):
            raise MalformedError(f"{self.name} must be text, not {quoted(value)}")
        if self.kind == "lines":
            return _checked_lines(value, self.name, self.longest_lines)
        words = one_line(value, self.name, _LONGEST_TEXT)
        if self.kind == "colour" and not re.fullmatch("(#[0-9a-fA-F]{6})?", words):
            raise MalformedError(f"{self.name} must be a colour such as #1f6f43, or empty, not {quoted(words)}")
        return words


def _checked_lines(text: str, name: str, longest: int) -> str:
    if len(text) > longest:
        raise MalformedError(f"{name} has more than {longest:,} characters, which is the limit")
    return text.encode(errors="replace").decode().removeprefix("\ufeff") if text.strip() else ""


def checked_switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{name} must be on or off (true or false), not {quoted(value)}")
    return value


def _named(*values: str) -> dict[str, str]:
    return {value: value.capitalize() for value in values}


def _partnership(whose: str, owner: str, about: str) -> tuple[Option, ...]:
    carding = (
        Option(
            f"{whose}_{keyword}",
            f"{owner} {_CARDING[keyword]}",
            USUAL,
            "",
            {USUAL: "As the system", **choices},
            applies="deal",
        )
        for keyword, choices in CARDING.items()
    )
    on_a_card = "A partnership's card, in TOML. While there is one, it takes the place of the rest of this group."
    return (
        Option(f"{whose}_system", f"{owner} system", "sayc", about, _SYSTEMS, applies="deal"),
        Option(
            f"{whose}_card", f"{owner} card", "", on_a_card, applies="deal", text_kind="lines", longest_lines=MOST_BYTES
        ),
        *carding,
    )


_SYSTEMS = {"sayc": "Standard American (SAYC)", "2/1": "Two over one", "goren": "Goren", "acol": "Acol"}
_SYSTEMS |= {"swedish": "Swedish natural", "precision": "Precision", "modern-acol": "Modern Acol"}
_CARDING = {"leads": "leads from length", "ace_king": "lead from ace-king", "signals": "signals"}
_SEATS = {str(seat): seat.full_name for seat in Seat}
_SCORINGS = _named("rubber", "chicago", "duplicate")
_LEVELS = _named("quick", "normal", "strong", "cheating")
_SHAPES = {name: label for name, (label, _) in SHAPES.items()}
_CLAIMS = {"sure": "Only what is sure", "double_dummy": "What perfect play would take"}
_THEMES = {"system": "As the system", "light": "Light", "dark": "Dark", "contrast": "High contrast"}

# fmt: off
GROUPS = {
    "Game": (
        Option("seat", "Your seat", "S", "Where you sit.", _SEATS, applies="game"),
        Option("scoring", "Scoring", "rubber", "Rubber is the first side to two games; Chicago is four deals; "
               "duplicate compares each board with par and with a table of robots.", _SCORINGS, applies="game"),
        Option("level", "Robots", "normal", "Quick robots play by rules, normal and strong ones try many layouts, "
               "and cheating ones see your cards.", _LEVELS),
        Option("honours", "Honours", False, "At rubber and Chicago: 100 for four trump honours in one hand, and 150 "
               "for five, or for four aces in no trumps.", applies="game"),
        Option("old_penalties", "Old penalties", False, "At rubber and Chicago: doubled and not vulnerable, 100 and "
               "then 200 for every undertrick; 50 for making a redoubled contract.", applies="game"),
        Option("boards", "Boards in a match", 8, "At duplicate.", limits=(1, MOST_IN_A_MATCH), applies="game"),
        Option("claims", "Claims", "sure", "A sure claim holds however the hidden cards lie. The other rule credits "
               "you with every winning guess.", _CLAIMS, applies="game"),
    ),
    "Your side's bidding": _partnership("our", "Your", "What you and partner play."),
    "Opponents' bidding": _partnership("their", "Their", "What the opponents play."),
    "Play": (
        Option("play_partner", "Play partner's contracts", True, "When partner declares, you play both hands. "
               "Switch it off to watch."),
        Option("auto_bid", "Automatic bidding", False, "The computer bids your hand on every deal."),
        Option("auto_singletons", "Automatic singletons", True, "Your only card of the suit led is played for you."),
        Option("auto_last_trick", "Automatic last trick", True, "Your last card is played for you."),
        Option("auto_collect", "Automatic trick pick-up", True, "Otherwise each trick waits until you pick it up."),
        Option("confirm_card", "Confirm each card", False, "In the browser, the first touch raises a card and the "
               "second plays it."),
        Option("card_numbers", "Cards by number", False, "In the terminal, your cards are numbered, and a number "
               "plays the card at that place."),
        Option("speed", "Speed", "normal", "How long the computer waits between moves.", _named(*PAUSES)),
    ),
    "Help": (
        Option("comments", "Comments for beginners", False, "A word of advice at each of your turns."),
        Option("counts", "Hand counts", True, "Points beside each hand that you see; in play, trumps and voids."),
        Option("open_hands", "Open hands", False, "You see all four hands. The robots do not."),
        Option("double_dummy", "Double-dummy values", False, "Each card shows the tricks that its side will take "
               "in all, if everybody sees every card and plays perfectly."),
    ),
    "Deals": (
        Option("least_points", "Your least points", 0, "High-card points.", limits=(0, 37), applies="deal"),
        Option("most_points", "Your most points", 37, "High-card points.", limits=(0, 37), applies="deal"),
        Option("shape", "Your shape", "any", "The kind of hand that you are dealt.", _SHAPES, applies="deal"),
        Option("condition", "Anything else", "", "A condition on your hand, such as: 6+ spades, 0-1 hearts",
               applies="deal"),
        Option("partner_condition", "Partner's hand", "", "Such as: 15-17 hcp, balanced", applies="deal"),
        Option("side_condition", "Your two hands", "", "Added together, such as: 25+ hcp, 8+ spades", applies="deal"),
        Option("auction", "The bidding begins", "", "Cards with which your systems would call so, such as: 1NT P 2C",
               applies="deal"),
        Option("auction_from", "Its first caller", "you", "Who deals, when the bidding is given.", FIRST_CALLERS,
               applies="deal"),
        Option("script", "A dealer script", "", "Its condition, predeal and dealer are obeyed, with its seats as "
               "written.", applies="deal", text_kind="lines"),
        Option("log", "Log every deal", False, "Add each finished deal to deals.pbn in the data folder."),
    ),
    "Look and sound": (
        Option("theme", "Colours", "system", "The colours of the table.", _THEMES),
        Option("table_colour", "Table colour", "", "Your own, in place of the theme's.", text_kind="colour"),
        Option("back_colour", "Card backs", "", "Your own, in place of the theme's.", text_kind="colour"),
        Option("four_colour", "Four-colour pack", False, "Each suit has its own colour."),
        Option("sound", "Sound", False, "Sounds for cards and results; in the terminal, a bell at your turn."),
        Option("idle_demo", "Demonstration when idle", 0, "After this many seconds without a key, the computer plays "
               "other cards until you are back. 0 is never.", limits=(0, 3600)),
    ),
}
# fmt: on
OPTIONS = {option.name: option for group in GROUPS.values() for option in group}
ABOUT_THE_CARDS = frozenset(option.name for option in GROUPS["Deals"] if option.applies == "deal")
