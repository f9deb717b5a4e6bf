"""The running totals, in words."""

from __future__ import annotations

from collections import Counter

from .answers import Figure, Statistics
from .phrases import signed


def described(count: Counter[str]) -> Statistics:
    def share(part: str, whole: str) -> str:
        percent = f" ({count[part] / count[whole]:.0%})" if count[whole] else ""
        return f"{count[part]:,} of {count[whole]:,}{percent}"

    rows = {
        "Deals played": f"{count['deals']:,}",
        "Passed out": f"{count['passed_out']:,}",
        "Your side's contracts made": share("made", "declared"),
        "Games made": share("games_made", "games_bid"),
        "Slams made": share("slams_made", "slams_bid"),
        "Their contracts beaten": share("beaten", "defended"),
        "Your average high-card points": f"{count['hcp'] / count['deals']:.1f}" if count["deals"] else "-",
        "Rubbers won": share("rubber_won", "rubber"),
        "Chicagos won": share("chicago_won", "chicago"),
        "Your points at rubber and Chicago": f"{count['our_points']:,}",
        "Their points at rubber and Chicago": f"{count['their_points']:,}",
        "Duplicate matches won": share("duplicate_won", "duplicate"),
        "IMPs against the robots' table": signed(count["imps"]),
        "IMPs against par": signed(count["par_imps"]),
    }
    return Statistics([Figure(*row) for row in rows.items()])
