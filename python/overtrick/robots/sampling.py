"""Layouts of the hidden cards that fit a view."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overtrick._core import Pool
from overtrick._core.dealing import Condition
from overtrick._core.play import LAYOUTS_PER_WALK, Belief, Record
from overtrick.bidding import Choice, System
from overtrick.dealing import Constraint, generate
from overtrick.dealing.conditions import Clause
from overtrick.dealing.generating import Description
from overtrick.model import Seat, Strain, View
from overtrick.solver.pools import borrowed

from .agreements import Agreements, agreements_of, lead_from
from .inference.contracts import weights_of_partnership
from .inference.hands import fitted_trust, hidden_bidders, hints, weights_of_hands, weights_of_holdings
from .inference.network import likelihood
from .records import calls_of, record_of
from .style import Style

# The trust in the two common systems is fitted, since they are also what one assumes of strangers. Any other is named
# only by someone who knows that it is played, and while the bidding lasts a robot must rely on its agreements.
COMMON_SYSTEMS = ("sayc", "2/1")
# Then these are the chances that a seat bids exactly the system, before its side is seen to stray and after. They are
# a policy and no estimate, since the records do not give the players' systems.
_TRUST_IF_TOLD, _TRUST_AFTER_STRAYING = 0.85, 0.5

# How far a defender is taken to keep to his side's agreements: the share of his leads, and the chance that he
# signals at all. Partner relies on them. Declarer may be deceived, or may face a pair that plays something else.
_KEEPS_TO_AGREEMENTS = {"partner": (0.85, 0.9), "declarer": (0.5, 0.15)}

_DEALS_TO_START_FROM = 20_000
_NOTHING = np.empty(0, np.float32)  # a table that says nothing


def sample(view: View, style: Style, count: int) -> NDArray[np.uint64]:
    """Layouts, (count, 4) as dealt, in proportion to their chances given the auction and the habits of card players."""
    with borrowed(style.threads, None) as pool:
        return Sampler(view, style).draw(pool, count)


class Sampler:
    """Each `draw` gives new layouts. The same view, seed and counts give the same ones."""

    def __init__(self, view: View, style: Style, given: Sequence[tuple[Condition, float]] = ()) -> None:
        self.belief = belief_of(record_of(view), view, style, choices_in(view, style), given)
        self._seed, self._walks = style.seed_for(view), 0

    def draw(self, pool: Pool, count: int) -> NDArray[np.uint64]:
        first = self._walks
        self._walks += ceil(count / LAYOUTS_PER_WALK)
        return self.belief.draw(pool, self._seed, first, count, [])


def sample_where(view: View, style: Style, count: int, where: Constraint | str) -> NDArray[np.uint64]:
    """Layouts, before the opening lead, that all fit `where`, even if the auction says otherwise."""
    wanted, seed = Description(where=where).constraint(), style.seed_for(view)
    own_hand: dict[str, Any] = {view.seat.name.lower(): view.hand}
    fitting = generate(_DEALS_TO_START_FROM, where=wanted, seed=seed, threads=style.threads, **own_hand).array
    clause = Clause(wanted, ())
    belief = Sampler(view, style, [(clause.condition(), 0.0)]).belief
    running, walks = np.cumsum(belief.weigh(fitting)), ceil(count / LAYOUTS_PER_WALK)
    starts = fitting[np.searchsorted(running, (np.arange(walks) + 0.5) / walks * running[-1])]
    with borrowed(style.threads, None) as pool:
        hands = belief.draw(pool, seed, 0, count, starts.tolist())
    if clause.needs_python():  # the walk knew only bounds on such a count
        strays = np.flatnonzero([not fits for fits in map(clause.test(), hands.tolist())])
        hands[strays] = fitting[np.searchsorted(running, (strays + 0.5) / count * running[-1])]
    return hands


def choices_in(view: View, style: Style) -> list[Choice]:
    return style.system.explain(view.auction, view.vulnerable, style.opponents, view.seat) if style.reads_calls else []


def belief_of(
    record: Record, view: View, style: Style, choices: list[Choice], given: Sequence[tuple[Condition, float]] = ()
) -> Belief:
    cells, holdings, details = [_NOTHING] * len(Seat), [_NOTHING] * len(Seat), list(given)
    for own, trusted in hidden_bidders(view, choices):
        seat = own[0].seat
        usual = likelihood(view.auction, view.vulnerable, seat)
        cells[seat.number] = weights_of_hands(own, usual, _trust(own, trusted, view, style))
        holdings[seat.number] = weights_of_holdings(usual)
        details += hints(own, trusted)
    declarer, calls = view.declarer, calls_of(view.auction, style.reads_calls)
    if declarer is None:
        return Belief(record, cells, holdings, details, _NOTHING, calls, _NOTHING, 0, 0, False)
    declares = view.seat.side == declarer.side
    agreements = agreements_of(style.opponents if declares else style.system)
    leads, signals = _KEEPS_TO_AGREEMENTS["declarer" if declares else "partner"]
    return Belief(
        record,
        cells,
        holdings,
        details,
        _NOTHING if view.seat is declarer and view.dummy else weights_of_partnership(view.auction, style.reads_calls),
        calls,
        _agreed_leads(view.strain is not Strain.NOTRUMP, agreements) if view.played else _NOTHING,
        leads,
        0 if agreements.carding.signals == "none" else signals,
        agreements.carding.signals == "upside-down",
    )


def _trust(own: Sequence[Choice], trusted: bool, view: View, style: Style) -> float:
    if not _is_common(style.system if own[0].seat.side == view.seat.side else style.opponents):
        return _TRUST_IF_TOLD if trusted else _TRUST_AFTER_STRAYING
    return trusted * (fitted_trust(own) if view.declarer else _TRUST_IF_TOLD)


@lru_cache(maxsize=8)
def _is_common(system: System) -> bool:
    return system in map(System, COMMON_SYSTEMS)


@cache
def _agreed_leads(against_suit: bool, agreements: Agreements) -> NDArray[np.int8]:
    return np.array([-1, *(lead_from(holding, against_suit, agreements) for holding in range(1, 1 << 13))], np.int8)
