"""The time that a call takes: pytest benchmarks/test_bidding.py

Each system bids COUNT fresh deals through `choose`, after a first 200 have loaded its tables. The processor time for a
call, in milliseconds, is printed and saved as `extra_info`. So are a board by rules, at one table and in both rooms of
a match, and the seconds by the clock that the normal robot takes over a call.
"""

import os
import time
from functools import partial

import numpy as np
import pytest

import overtrick as ot
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.matches.bidding_only import BiddingMatch
from overtrick.matches.duplicates import Pace

COUNT, SEED = int(os.environ.get("COUNT", "1000")), int(os.environ.get("SEED", "1"))


def timed(benchmark, bid, boards):
    """The processor's milliseconds for all but the first 200, and what `bid` returned for them."""
    bid(boards[:200])
    began = time.process_time()
    result = benchmark.pedantic(bid, (boards[200:],), rounds=1)
    return 1000 * (time.process_time() - began), result


def count_calls(system, deals):
    calls = 0
    for number, deal in enumerate(deals):
        auction, vulnerable = ot.Auction(dealer="NESW"[number % 4]), ("None", "NS", "EW", "All")[number // 4 % 4]
        while not auction.finished:
            auction = auction.after(system.choose(deal[auction.turn], auction, vulnerable).call)
        calls += len(auction)
    return calls


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_call(benchmark, capsys, name):
    system, deals = ot.system(name), list(ot.generate(200 + COUNT, seed=SEED))
    ms, calls = timed(benchmark, partial(count_calls, system), deals)
    benchmark.extra_info["ms_a_call"] = each = ms / calls
    with capsys.disabled():
        print(f"\n{name}: {each:.3f} ms a call, over {calls} calls")


def numbered(deals):
    marks = ("None", "NS", "EW", "All")
    return [ot.Board(deal, dealer="NESW"[n % 4], vulnerable=marks[n // 4 % 4]) for n, deal in enumerate(deals)]


def test_a_board_at_one_table(benchmark, capsys):
    system, boards = ot.system("2/1"), numbered(ot.generate(200 + COUNT, seed=SEED))

    def bid_each(some):
        for board in some:
            system.bid(board.deal, board.dealer, board.vulnerable)

    benchmark.extra_info["ms_a_board"] = each = timed(benchmark, bid_each, boards)[0] / COUNT
    with capsys.disabled():
        print(f"\n2/1 at one table: {each:.1f} ms a board")


def test_a_board_of_a_match(benchmark, capsys):
    match = BiddingMatch(ot.Robot("2/1", level="quick"), ot.Robot("sayc", level="quick"))
    any_table = np.full((5, 4), 7).tolist()  # the time does not depend on the tricks
    boards = [(board, any_table) for board in numbered(ot.generate(200 + COUNT, seed=SEED))]
    benchmark.extra_info["ms_a_board"] = each = timed(benchmark, match.bid_all, boards)[0] / COUNT
    with capsys.disabled():
        print(f"\n2/1 against sayc: {each:.1f} ms a board")


def test_a_simulated_call(benchmark, capsys):
    robot, seconds = ot.Robot("2/1", seed=SEED), []

    def bid_all():
        for board in numbered(ot.generate(COUNT // 25, seed=SEED)):
            auction = ot.Auction(dealer=board.dealer)
            while not auction.finished:
                began = time.perf_counter()
                auction = auction.after(robot.call(ot.View.of(board.deal, auction.turn, auction, board.vulnerable)))
                seconds.append(time.perf_counter() - began)

    benchmark.pedantic(bid_all, rounds=1)
    benchmark.extra_info.update((pace := Pace.of(seconds))._asdict())
    with capsys.disabled():
        print(f"\nthe normal robot: {pace.mean:.2f} s a call, and {pace.p99:.2f} s at the 99th percentile")
