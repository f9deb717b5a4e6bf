"""A contract beside its rivals, judged from the two hands that bid it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overtrick.dealing import holds
from overtrick.model import Auction, Call, Contract, Deal, Seat, Strain, View, Vulnerability
from overtrick.model.cards import SUITS
from overtrick.robots.sampling import sample_where
from overtrick.robots.style import Style
from overtrick.scoring import imps, score
from overtrick.solver import solve_many

LAYOUTS = 100

_GAME_LEVELS = {Strain.CLUBS: 5, Strain.DIAMONDS: 5, Strain.HEARTS: 4, Strain.SPADES: 4, Strain.NOTRUMP: 3}
_FIT = 8  # cards
_LOWEST_OVERBID = 3  # a partscore below this level is no worse for being one higher than it need be
_HOPELESS = 0.15  # nobody would bid higher for such a chance, whatever it scores undoubled
_SAFE_TO_DOUBLE = 0.25  # the most that the opponents' contract may make


class Prospect(NamedTuple):
    """`gain` and its standard `error` are the judged side's, against the judged contract.

    They are IMPs, or at matchpoints the share of layouts that are won less the share that are lost.
    """

    contract: Contract
    declarer: Seat
    success: float
    tricks: float
    gain: float
    error: float


def prospects(
    deal: Deal, auction: Auction, vulnerable: Vulnerability, style: Style, progress: Callable[[int], object]
) -> list[Prospect]:
    """The auction's contract and then its rivals, best first: double dummy, over layouts of the defenders' cards."""
    contract, declarer = auction.contract, auction.declarer
    assert contract and declarer
    view = View.of(deal, declarer, auction, vulnerable)
    layouts = sample_where(view, style, LAYOUTS, holds(*deal[declarer.partner]).at(declarer.partner))
    theirs = opponents_contract(auction)
    ours = [
        (rival, declarer) for rival in _rivals(deal, contract, declarer) if not theirs or _bid(rival) > _bid(theirs[0])
    ]
    played = list(dict.fromkeys([(contract, declarer), *ours, *filter(None, [theirs])]))
    strains = list(dict.fromkeys(_strain(each) for each, _ in played))
    tables = solve_many(layouts, strains=strains, threads=style.threads, progress=progress)

    def outcome(each: Contract, by: Seat) -> tuple[Contract, NDArray[np.int8], list[int]]:
        tricks, defended = tables[:, strains.index(_strain(each)), by.number], by.side != declarer.side
        if defended and (tricks >= each.tricks_needed).mean() <= _SAFE_TO_DOUBLE:
            each = Contract.of(each.level, _strain(each), 1)
        # Opponents who doubled one contract of ours would double another that fails.
        failing = each if defended else Contract.of(each.level, _strain(each), contract.doubles)
        worth = [score(failing if n < each.tricks_needed else each, n, vulnerable.includes(by)) for n in range(14)]
        return each, tricks, [-worth[n] if defended else worth[n] for n in tricks]

    own = outcome(contract, declarer)[2]

    def prospect(each: Contract, by: Seat) -> Prospect:
        each, tricks, scores = outcome(each, by)
        swings = np.subtract(scores, own)
        gains = np.sign(swings) if style.scoring == "matchpoints" else np.array(list(map(imps, swings.tolist())))
        figures = (tricks >= each.tricks_needed).mean(), tricks.mean(), gains.mean(), gains.std(ddof=1) / LAYOUTS**0.5
        return Prospect(each, by, *map(float, figures))

    judged, *rivals = (prospect(*each) for each in played)
    real = (rival for rival in rivals if rival.success >= _HOPELESS or _bid(rival.contract) < _bid(contract))
    return [judged, *sorted(real, key=lambda rival: -rival.gain)]


def opponents_contract(auction: Auction) -> tuple[Contract, Seat] | None:
    """What the defenders would have played, had their last bid been left in."""
    assert auction.declarer
    bids = [
        at for at, call in enumerate(auction) if call.is_bid and auction.dealer.after(at).side != auction.declarer.side
    ]
    if not bids:
        return None
    left_in = Auction([*auction[: bids[-1] + 1], "P", "P", "P"], auction.dealer)
    assert left_in.contract and left_in.declarer
    return left_in.contract, left_in.declarer


def _strain(contract: Contract) -> Strain:
    assert contract.strain
    return contract.strain


def _bid(contract: Contract) -> int:
    return Call.bid(contract.level, _strain(contract)).number


def _rivals(deal: Deal, contract: Contract, declarer: Seat) -> Iterator[Contract]:
    """Game and the slams in this strain, in notrump and in any fit; a partscore in another fit; and stopping lower."""
    own = _strain(contract)
    fits = [suit for suit in SUITS if deal[declarer].length(suit) + deal[declarer.partner].length(suit) >= _FIT]
    levels = [(level, strain) for strain in (own, Strain.NOTRUMP, *fits) for level in (_GAME_LEVELS[strain], 6, 7)]
    if contract.level < _GAME_LEVELS[own]:
        levels += [(contract.level + (suit.number < own.number), suit) for suit in fits]
    if contract.level >= _LOWEST_OVERBID:
        levels.append((min(contract.level, _GAME_LEVELS[own]) - 1, own))
    return (Contract.of(level, strain) for level, strain in levels if (level, strain) != (contract.level, own))
