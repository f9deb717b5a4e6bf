"""`overtrick simulate`."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import numpy as np
from cyclopts import Parameter

from overtrick.dealing import Deals
from overtrick.formats.losses import Part
from overtrick.model import Board, BridgeError, Deal
from overtrick.model.auctions import awaiting_call
from overtrick.model.values import whole_number
from overtrick.simulation import Comparison, compare
from overtrick.simulation.auctions import Bidders, with_auction
from overtrick.simulation.comparing import USUAL_MOST
from overtrick.simulation.frequencies import Count
from overtrick.simulation.sample import Sample
from overtrick.simulation.tricks import Solving

from ..constraint_options import ANY_HANDS, Hands, ScriptFile, deals_in_file, read_script, with_script
from ..display.simulation import print_comparison, print_frequency
from ..options import COUNT, OUTPUT, Encoding, Json, Memory, Strict, Threads, in_bytes
from ..output import console, progress_bar
from ..saving import Output

DEALS_TO_COUNT = 100_000
DEALS_TO_SOLVE_OR_BID = 1000
MOST_TO_COUNT = 10_000_000


def simulate(
    *strategies: Annotated[str, Parameter(name="STRATEGY...")],
    frequency: Sequence[str] = (),
    average: Sequence[str] = (),
    hands: Hands = ANY_HANDS,
    script: ScriptFile = None,
    deals: str | None = None,
    strict: Strict = False,
    encoding: Encoding = None,
    auction: str | None = None,
    dealer: str | None = None,
    vulnerable: str | None = None,
    system: str = "sayc",
    opponents: str | None = None,
    scoring: str = "imps",
    count: Annotated[int | None, Parameter(name=COUNT)] = None,
    until_clear: bool = False,
    seed: int | None = None,
    output: Annotated[str | None, OUTPUT] = None,
    threads: Threads = None,
    memory: Memory = None,
    json: Json = False,
) -> None:
    """Compare contracts, calls or strategies over many deals, or tabulate any count.

    After `if`, a choice may name `partner`, `opener` and `responder`, and say `or more` and `or fewer`; a bare number
    means high-card points. Ctrl-C prints the comparison so far.

    JSON, for a strategy: `strategy`, `side`, `deals`, `contracts`, `best` and `clear`; and `imps`, `matchpoints`,
    `points` and `plus`, each with its `mean`, standard `error` and 95% `margin`. For a count: its name as `count`,
    `deals`, `mean`, `error` and `margin`, and for a frequency `counts`, as pairs of a value and its number of deals.

    Parameters
    ----------
    strategies
        Two or more: a contract, such as 3NT:S; after --auction, a call, such as pass or 2NT, from which the system
        bids on; or a choice, such as "3NT if partner has 16+ hcp, else 2NT".
    frequency
        Tabulate a count, such as "north hcp", "ns spades" or "tricks in NT by S". It may be given again.
    average
        Give the average of a count, or the chance of a condition such as "ns(8+ spades)". It may be given again.
    deals
        Take the deals that fit from this file, instead of dealing them.
    auction
        The calls so far, such as "1NT P", or one side's, such as "1NT-2C-2H".
        The deals are ones that the system bids that way.
    dealer
        Who makes the first call; by default, North.
    vulnerable
        None, NS, EW or All; by default, None.
    system
        North-South's bidding system.
    opponents
        East-West's, if it differs.
    scoring
        imps, matchpoints or points: which of them decides the best strategy.
    count
        How many deals. By default a comparison stops once the best is clear, or at 2,000; a file is used whole; and
        counts take 100,000, or 1,000 with tricks or an auction.
    until_clear
        Stop once the best is clear, even with --count or --deals.
    seed
        Gives the same deals every time.
    output
        A file for the deals that were used.
    """
    counts = [*map(Count, frequency), *map(Count, average)]
    if not strategies and not counts:
        raise BridgeError('give strategies to compare, such as 1NT:N 3NT:N, or a count, as in --frequency "north hcp"')
    most_deals = count or (0 if deals else USUAL_MOST if strategies else DEALS_TO_SOLVE_OR_BID)
    saved = None if output is None else Output(output, most=most_deals)
    if saved and saved.is_printed:
        raise BridgeError("the results go to standard output; give --output a file for the deals")
    read = None if script is None else read_script(script)
    if read is not None:
        dealer, vulnerable = dealer or read.dealer, vulnerable or read.vulnerable
    description = with_script(hands, read)
    calls, marks = None if auction is None else awaiting_call(auction, dealer), vulnerable or "None"
    listed = None if deals is None else deals_in_file(deals, strict, encoding)
    solving = Solving(threads, in_bytes(memory))
    if strategies:
        options: dict[str, Any] = {**vars(description), "threads": threads, "memory": solving.memory}
        options |= {"auction": calls, "vulnerable": marks, "system": system, "opponents": opponents, "seed": seed}
        options |= {"dealer": dealer, "scoring": scoring, "count": count, "until_clear": until_clear or None}
        sample = _compare(strategies, listed, options, json).deals
    else:
        wanted = description.constraint()
        if calls:
            wanted = with_auction(wanted, calls, Bidders.of(system, opponents, marks))
        slow = calls or any(counted.cell for counted in counts)
        usual = MOST_TO_COUNT if listed else DEALS_TO_SOLVE_OR_BID if slow else DEALS_TO_COUNT
        most = usual if count is None else whole_number(count, "the number of deals", 1, MOST_TO_COUNT)
        sample = _dealt(Sample(wanted, listed, seed, threads), most, known_total=listed is None)
    for place, counted in enumerate(counts):
        with progress_bar("Counting", len(sample)) as show:
            table = counted.frequency(counted.values(sample, solving._replace(progress=show)))
        if not json and (place <= len(frequency)) and (place or strategies):
            console.print()
        print_frequency(table, counted.is_condition, place < len(frequency), json)
    if saved:
        boards = (Board(deal, number=n, dealer=dealer or "N", vulnerable=marks) for n, deal in enumerate(sample, 1))
        saved.save(boards if dealer or vulnerable or Part.MARKS in saved.writer.parts else sample)


def _compare(
    strategies: Sequence[str], deals: Iterable[Deal] | None, options: dict[str, Any], json: bool
) -> Comparison:
    """Ctrl-C prints the comparison so far."""
    latest: Comparison | None = None
    try:
        with progress_bar("Solving", options["count"] or (None if deals else USUAL_MOST)) as show:

            def note(comparison: Comparison) -> None:
                nonlocal latest
                latest = comparison
                show(len(comparison.deals))

            final = compare(strategies, deals, progress=note, **options)
    except KeyboardInterrupt:
        if latest:
            print_comparison(latest, json)
        raise
    print_comparison(final, json)
    return final


def _dealt(sample: Sample, most: int, known_total: bool) -> Deals:
    step, batches = max(100, most // 100), []
    with progress_bar("Dealing", most if known_total else None) as show:
        for batch in sample.batches(min(step, most - done) for done in range(0, most, step)):
            batches.append(batch.array)
            show(sum(map(len, batches)))
    return Deals(np.concatenate(batches))
