"""Why one card is better than another: where it gains, and where it loses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from overtrick.model import Card
from overtrick.model.means import Mean

from ..equals import touching_cards
from .clues import Clue, Clues, Mask
from .moment import Moment

if TYPE_CHECKING:
    from ..cards import Comparison, Study

_TEMPTING = 0.05  # the chance that a good player chooses a card, below which it is no rival
_CLEAR = 1.5  # standard errors by which a card must lead its rival
_RARE, _WORTH_SAYING = 0.015, 0.03  # of the layouts
_ENOUGH_FOR_NEVER = 60  # layouts: what happens one time in twenty is then seldom missed
_NEARLY_ALWAYS = 0.9  # such a gain needs no clue
_EXACT = 0.9  # a clue and a gain are said to be one thing if each goes with the other so often


def rival_of(card: Card, study: Study) -> Card | None:
    """The card that a good player would most likely choose, of those that do worse than `card`."""
    runs = [run for run in touching_cards(study.view).values() if card not in run]
    for run in sorted(runs, key=lambda run: -sum(study.odds[each] for each in run)):
        if sum(study.odds[each] for each in run) < _TEMPTING:
            break
        rival = max(run, key=study.odds.__getitem__)
        found = study.compare(card, rival)
        # `gain` counts the others' slips, of which the layouts show nothing; so the card must lead without them too.
        worth, won = study.stakes.worth, study.stakes.won
        lead = Mean.of(worth[found.tricks - won] - worth[found.other_tricks - won], found.weights)
        is_clear = lead.value > (_CLEAR * lead.error if len(found.weights) > 1 else 0)
        if is_clear and found.weights.dot(found.tricks > found.other_tricks) >= _WORTH_SAYING:
            return rival
    return None


def _at_stake(m: Moment) -> tuple[Mask, Mask, tuple[str, str]]:
    """The layouts that gain and lose, and the words for each: the contract's, where that is what matters."""
    assert m.found
    ours, theirs, share = m.found.tricks.astype(int), m.found.other_tricks.astype(int), m.found.weights.dot
    gains, losses = (ours >= m.goal) & (theirs < m.goal), (ours < m.goal) & (theirs >= m.goal)
    contracts, tricks = share(gains) - share(losses), share(ours > theirs) - share(ours < theirs)
    if contracts >= max(_WORTH_SAYING, tricks / 5) or contracts > max(0, tricks):
        words = ("saves the contract", "costs it") if m.declaring else ("beats the contract", "lets it make")
        return gains, losses, words
    is_one = 2 * share(ours == theirs + 1) >= share(ours > theirs)
    words = ("gains a trick", "loses one") if is_one else ("gains two tricks or more", "does worse")
    return ours > theirs, ours < theirs, words


def gain_without_figures(m: Moment) -> str:
    assert m.found and m.rival
    gains, losses, words = _at_stake(m)
    clue, is_exact = _clue(Clues(m, m.found.layouts, m.found.weights), m.found, gains, losses)
    return f"Compared with the {m.rival.symbol}, it {words[0]} {'mostly ' * (not is_exact)}when {clue}." if clue else ""


def compared(m: Moment, subject: str, clued: bool = True) -> str:
    assert m.found and m.rival
    found, share = m.found, m.found.weights.dot
    gains, losses, words = _at_stake(m)
    if not share(gains):
        return ""
    opening = f"Compared with the {m.rival.symbol}, {subject} {words[0]}"
    if len(found.weights) == 1:
        return f"{opening} as the cards lie."
    if gains.all():
        return f"{opening} in every layout tried."
    clues = Clues(m, found.layouts, found.weights) if clued else None
    gain = f"{opening} {_when(clues, found, gains, losses)}"
    if 0 < share(losses) < _RARE:
        price = f"hardly ever {words[1]}"
    elif share(losses):
        price = f"{words[1]} {_when(clues, found, losses, gains)}"
    elif len(found.weights) >= _ENOUGH_FOR_NEVER and share(gains) < _NEARLY_ALWAYS:
        price = f"never {words[1]}"
    else:
        return f"{gain}."
    return f"{gain}; it {price}." if "mostly" in gain + price else f"{gain}, and {price}."


def _clue(clues: Clues | None, found: Comparison, wanted: Mask, opposed: Mask) -> tuple[Clue | None, bool]:
    """The best clue, if any fits, and whether it is exact."""
    share = found.weights.dot
    clue = clues.best(wanted, opposed) if clues and _WORTH_SAYING <= share(wanted) < _NEARLY_ALWAYS else None
    if clue is None:
        return None, False
    both = share(wanted & clue.holds)
    return clue, both >= _EXACT * max(share(wanted), share(clue.holds)) and share(opposed & clue.holds) < _RARE * both


def _when(clues: Clues | None, found: Comparison, wanted: Mask, opposed: Mask) -> str:
    chance = f"{min(max(found.weights.dot(wanted), 0.01), 0.99):.0%}"
    clue, is_exact = _clue(clues, found, wanted, opposed)
    if is_exact:
        return f"when {clue} ({chance})"
    return f"{chance} of the time" + f", mostly when {clue}" * bool(clue)
