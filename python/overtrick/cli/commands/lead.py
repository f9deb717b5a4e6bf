"""`overtrick lead`."""

from dataclasses import astuple
from typing import Annotated

from cyclopts import Parameter

from overtrick.model import Auction, Hand, IllegalError, View
from overtrick.model.board import contract_text
from overtrick.model.hands import by_suit
from overtrick.model.wording import counted
from overtrick.robots import Lead, rank_leads

from ..constraint_options import ANY_HANDS, Hands
from ..display import diagrams
from ..options import COUNT, Json, Threads
from ..output import console, print_json, progress_bar


def lead(
    hand: str,
    *,
    auction: str,
    dealer: str = "N",
    vulnerable: str = "None",
    system: str = "sayc",
    opponents: str | None = None,
    scoring: str = "imps",
    samples: Annotated[int, Parameter(name=("--samples", *COUNT))] = 1000,
    seed: int | None = None,
    hands: Hands = ANY_HANDS,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Rank the opening leads from a hand, over deals that fit the auction.

    JSON: the fields of `ot.Lead` for each card, and the number of `samples`.

    Parameters
    ----------
    hand
        The leader's thirteen cards.
    auction
        The calls, such as "1NT P 3NT". The closing passes may be left out.
    dealer
        Who made the first call.
    vulnerable
        None, NS, EW or All.
    system
        sayc, 2/1, goren, acol, swedish, precision, modern-acol or a card's .toml file: the leader's system.
    opponents
        The declaring side's system, if it differs.
    scoring
        imps, matchpoints or rubber: the order of the leads.
    samples
        How many deals to solve.
    seed
        The same seed gives the same deals.
    """
    calls = Auction(auction, dealer)
    while not calls.finished:
        calls = calls.after("P")
    if calls.contract is None or calls.declarer is None:
        raise IllegalError("there is no lead: nobody has bid")
    view = View(calls.declarer.left, Hand(hand), calls, vulnerable)
    with progress_bar("Solving", samples) as progress:
        leads = rank_leads(
            view,
            system,
            samples,
            seed,
            opponents=opponents,
            where=hands.constraint() if hands else None,
            scoring=scoring,
            threads=threads,
            progress=progress,
        )
    if json:
        for one in leads:
            print_json({**vars(one), "samples": samples})
        return
    contract = contract_text(calls.contract, calls.declarer)
    console.print(diagrams.text(f"{view.seat.full_name} leads from {view.hand.symbol} against {contract}", "bold"))
    console.print(
        diagrams.table(["Lead", "Tricks", "Beats it", "IMPs", "Matchpoints"], _rows(leads), right=(1, 2, 3, 4))
    )
    console.print(diagrams.text(f"Double dummy, over {counted(samples, 'deal')}; ± is one standard error.", "dim"))
    console.print(diagrams.text("IMPs and matchpoints are each against the lead that is best at that scoring.", "dim"))


def _rows(leads: list[Lead]) -> list[list[str]]:
    """Cards of a suit with the same figures share a row."""
    alike: dict[tuple[object, ...], list[Lead]] = {}
    for one in leads:
        alike.setdefault((one.card.suit, *astuple(one)[1:]), []).append(one)
    return [
        [
            by_suit(one.card for one in (first, *others)),
            f"{first.tricks:.2f} ± {first.error:.2f}",
            f"{first.beats:.1%} ± {100 * first.beats_error:.1f}",
            f"{first.imps:+.2f} ± {first.imps_error:.2f}",
            f"{first.matchpoints:.1%} ± {100 * first.matchpoints_error:.1f}",
        ]
        for first, *others in alike.values()
    ]
