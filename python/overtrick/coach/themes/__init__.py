"""The techniques on which the engine's problems hinge."""

from __future__ import annotations

import re

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from . import defence, endings, plans, suits
from .theme import Theme

_NOTRUMP = "ns(24-28 hcp), south(balanced, 13+ hcp), north(semibalanced), ns(spades < 8), ns(hearts < 8)"
_GAME = "ns(22-27 hcp), south(5-6 spades, 12+ hcp), ns(8-9 spades)"
_SLAM = "ns(31-34 hcp), south(semibalanced, 16+ hcp), north(semibalanced)"
_LONG_DUMMY = (
    "ns(24-27 hcp), south(balanced, 17+ hcp, 2-3 diamonds), north(5-6 diamonds, spades < 4, hearts < 4, semibalanced)"
)
_AVOIDANCE = f"{_NOTRUMP}, ns(5-6 hearts, 7-8 diamonds, DA, DK, 8+ controls), west(5 hearts)"
# Suits that have a safety play and the break that it guards against, with top cards elsewhere to make up nine tricks.
_SAFETY = tuple(
    f"ns(25-30 hcp, spades < 8, hearts < 7), south(balanced, 15+ hcp), north(semibalanced), west(5 hearts), {each}"
    for each in (
        "ns(SA, HA, HK, CA, CK), north(DAK9xx), south(DJxx), west(DQT, 4 diamonds) or east(DQT, 4 diamonds)",
        "ns(SA, HA, HK, CA, CK), north(DK9xxx), south(DAJx), east(DQT, 4 diamonds) or west(DQT, 4 diamonds)",
        "ns(SA, HA, HK, CA, CK), north(DAKTxx), south(D9xx), west(DQJ, 4 diamonds)",
        "ns(SA, SK, HA, HK, CA, CK), north(DAJxx), south(DK9xx), west(DQT, 4 diamonds) or east(DQT, 4 diamonds)",
        "south(SA, HAK, CA, 2 diamonds), north(DAKQ, 6 diamonds, hcp < 12), west(4 diamonds) or east(4 diamonds)",
        "south(SA, HAK, CAK, 2 diamonds), north(DAKQ, 5 diamonds, hcp < 12), west(4 diamonds) or east(4 diamonds)",
    )
)

THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            "hold-up",
            declares=True,
            deals=(f"{_NOTRUMP}, ns(4-6 hearts), south(HA, 2-3 hearts), west(5 hearts), ns(suit_hcp(H) < 6)",),
            tricks=range(3),
            fork=suits.hold_up_fork,
            lesson=suits.hold_up,
            facts=("hold-up",),
            notrump=True,
            spare=1,
        ),
        Theme(
            "duck",
            declares=True,
            deals=(f"{_LONG_DUMMY}, north(DA, suit_hcp(D) > 3, controls < 4), ns(suit_hcp(D) < 9)",),
            tricks=range(1, 6),
            fork=suits.duck_fork,
            lesson=suits.duck,
            facts=("duck",),
            notrump=True,
            spare=1,
        ),
        Theme(
            "safety play",
            declares=True,
            deals=_SAFETY,
            tricks=range(1, 6),
            fork=suits.safety_fork,
            lesson=suits.safety_play,
            facts=("safety play",),
            gain=0.06,
            can_wait=True,
            spare=1,
        ),
        Theme(
            "avoidance",
            declares=True,
            deals=(
                f"{_AVOIDANCE}, south(HA, 3 hearts), ns(4 suit_hcp(H)), west(DQ, 3 diamonds)",
                f"{_AVOIDANCE}, south(HK, 3 hearts), west(HA), ns(HQ), east(DQ, 3 diamonds)",
            ),
            tricks=range(1, 6),
            fork=plans.avoidance_fork,
            lesson=plans.avoidance,
            facts=("avoidance",),
            notrump=True,
        ),
        Theme(
            "unblock",
            declares=True,
            deals=(
                f"{_LONG_DUMMY}, north(hcp < 9), south(2-4 suit_hcp(D), 2 diamonds), ns(10 suit_hcp(D))",
                f"{_LONG_DUMMY}, north(hcp < 7, 2-4 suit_hcp(D)), south(3 diamonds), ns(9+ suit_hcp(D))",
                f"{_NOTRUMP}, north(DAKQ, 5 diamonds, hcp < 11), south(D98, 4 diamonds), "
                "east(1 diamonds) or west(1 diamonds)",
            ),
            tricks=range(6),
            fork=suits.unblock_fork,
            lesson=suits.unblock,
            facts=("unblock",),
            notrump=True,
            spare=1,
        ),
        Theme(
            "ruff in dummy",
            declares=True,
            deals=(f"{_GAME}, north(2-3 spades, hearts < 3), south(3-4 hearts, suit_hcp(H) < 8)",),
            tricks=range(1, 5),
            fork=plans.ruff_fork,
            lesson=plans.ruff_in_dummy,
            facts=("ruff in dummy", "preparing a ruff", "trump timing"),
            notrump=False,
            can_wait=True,
        ),
        Theme(
            "trump timing",
            declares=True,
            deals=(
                f"{_GAME}, ns(suit_hcp(S) < 7, 9+ suit_hcp(H), hearts < 7), south(hearts < 3), north(3+ hearts)",
                _GAME,
            ),
            tricks=range(1, 5),
            fork=plans.timing_fork,
            lesson=plans.trump_timing,
            facts=("trump timing", "drawing trumps", "discarding a loser"),
            notrump=False,
        ),
        Theme(
            "throw-in",
            declares=True,
            deals=(
                "ns(23-30 hcp), south(5-6 spades, 13+ hcp, semibalanced), north(balanced), ns(9-10 spades)",
                _NOTRUMP,
            ),
            tricks=range(4, 10),
            fork=endings.throw_in_fork,
            lesson=endings.throw_in,
            facts=("throw-in",),
        ),
        Theme(
            "squeeze",
            declares=True,
            deals=(_SLAM,),
            tricks=range(5, 10),
            fork=endings.squeeze_fork,
            lesson=endings.squeeze,
            facts=("squeeze",),
        ),
        Theme(
            "lead",
            declares=False,
            deals=(
                f"{_GAME}, west(1 hearts, 2-3 spades, 3+ suit_hcp(S), hcp < 8)",
                f"{_NOTRUMP}, east(5+ hearts, 6+ suit_hcp(H), 10+ hcp), west(2+ hearts)",
                f"{_NOTRUMP}, west(5+ hearts, 3+ suit_hcp(H), 9+ hcp)",
            ),
            tricks=range(1),
            fork=defence.lead_fork,
            lesson=defence.lead,
            facts=(),
        ),
        Theme(
            "switch",
            declares=False,
            deals=(_GAME, _NOTRUMP),
            tricks=range(1, 5),
            fork=defence.switch_fork,
            lesson=defence.switch,
            facts=("switch",),
        ),
        Theme(
            "ducking",
            declares=False,
            deals=(f"{_LONG_DUMMY}, north(controls < 3, 4+ suit_hcp(D)), ew(DA)",),
            tricks=range(1, 6),
            fork=defence.ducking_fork,
            lesson=defence.ducking,
            facts=("hold-up", "duck"),
            notrump=True,
        ),
        Theme(
            "uppercut",
            declares=False,
            deals=(
                f"{_GAME}, west(5-6 hearts, HAK, 2-3 spades), east(hearts < 3, 1-2 spades), south(2 hearts), "
                "north(3+ hearts), ew(2-4 suit_hcp(S))",
            ),
            tricks=range(1, 6),
            fork=defence.uppercut_fork,
            lesson=defence.uppercut,
            facts=("uppercut",),
            notrump=False,
        ),
    )
}
_OTHER_NAMES = {"openinglead": "lead", "endplay": "throw-in", "ruff": "ruff in dummy", "safety": "safety play"}


def theme_named(name: object) -> Theme:
    """Case, spaces and hyphens do not matter."""
    names = {re.sub("[^a-z]", "", known): known for known in THEMES} | _OTHER_NAMES
    key = re.sub(r"^\s*the\b|[\s_-]", "", name.lower()) if isinstance(name, str) else None
    if key not in names:
        raise MalformedError(f"{quoted(name)} is not a theme; expected {', '.join(THEMES)}")
    return THEMES[names[key]]
