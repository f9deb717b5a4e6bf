"""The package dds3, beside Debian's DDS 2.9, whose answers DDS 3 keeps."""

import copy
import importlib
import sys
import threading
from pathlib import Path
from random import Random

import numpy as np
import pytest

import overtrick as ot
from drop_in import calls
from drop_in.cases import any_position, arguments_of, board_of, holdings, in_any_order, listed_cards, samples
from examples import G
from overtrick.bench.samples import random_deal

ENDING = "N:Q2..6.A 5.632.. A..A.Q8 K4...K9"
TABLE = {"res_table": [[7] * 4] * 5}
BINARY = arguments_of((4, 2, [], holdings(ot.Deal(ENDING).bits)))


@pytest.fixture
def dds3(monkeypatch):
    monkeypatch.syspath_prepend(Path(ot.dds_library()).parent)
    return importlib.import_module("dds3")


@pytest.mark.parametrize("as_text", [False, True])
def test_boards_alone_with_a_context_and_in_a_batch(dds3, theirs, as_text):
    rng, context = Random(1), dds3.SolverContext()
    cases = [
        (board_of(any_position(rng), as_text), rng.choice([-1, 0, 1]), rng.choice([2, 3]), rng.randrange(2))
        for _ in range(200)
    ]
    asked = [
        {**arguments_of(board), "target": target, "solutions": most, "mode": mode}
        for board, target, most, mode in cases
    ]

    def solve(arguments, **more):
        if as_text:
            return dds3.solve_board_pbn(**arguments, **more)
        return dds3.solve_board(arguments, arguments["target"], arguments["solutions"], arguments["mode"], **more)

    expected = [in_any_order(cards) for _, cards in theirs(calls.solve_board, cases)]
    together = (dds3.solve_all_boards_pbn if as_text else dds3.solve_all_boards_bin)(asked, max_threads=2)
    for found in (
        [solve(one, thread_index=7) for one in asked],
        [solve(one, context=context) for one in asked],
        together,
    ):
        assert [in_any_order(listed_cards(answer)) for answer in found] == expected


def test_the_defaults_are_every_card_from_north_at_no_trumps_with_a_forced_card_unsolved(dds3):
    def padded(*numbers):
        return (*numbers, *[0] * (13 - len(numbers)))

    hands = "N:AQ... KJ... T9... 87..."
    expected = {"cards": 2, "suit": padded(), "rank": padded(14, 12), "equals": padded(), "score": padded(1, 1)}
    for found in dds3.solve_board_pbn(hands), dds3.solve_all_boards_pbn([{"remain_cards": hands}])[0]:
        assert found == {**expected, "nodes": found["nodes"]}
    assert dds3.solve_board_pbn(hands, first=2)["score"] == padded(-2)


def test_tables_and_par(dds3, theirs):
    def par_of(texts):
        return dict(zip(("par_score", "par_contracts_string"), texts, strict=True))

    ((_, (rows, texts)),) = theirs(calls.table_and_par, [(G, 2)])
    ((_, (score, contracts)),) = theirs(calls.dealer_par, [(rows, 1, 3)])
    table, hands = {"res_table": [*map(list, rows)]}, {"cards": holdings(ot.Deal(G).bits)}
    assert dds3.calc_dd_table(hands) == table
    assert dds3.calc_par(hands, vulnerable=2) == {"dd_table": table, "par_results": par_of(texts)}
    assert dds3.par(table, 2) == dds3.calc_par_from_table(table, vulnerable=2) == par_of(texts)
    assert dds3.dealer_par(table, 1, 3) == {"score": score, "number": len(contracts), "contracts": contracts}
    assert dds3.calc_all_tables_pbn([G], 2) == {"no_of_boards": 20, "tables": [table], "par_results": [par_of(texts)]}


def test_a_full_batch_of_one_strain(dds3, theirs):
    deals, left_out = [str(random_deal(Random(seed), 3)) for seed in range(200)], [1, 0, 1, 1, 1]
    ((_, (cells, tables, _)),) = theirs(calls.tables, [("CalcAllTablesPBN", deals, -1, left_out)])
    expected = [{"res_table": [*map(list, rows)]} for rows in tables]
    found = dds3.calc_all_tables_pbn(deals, trump_filter=left_out, max_threads=1)
    assert found == {"no_of_boards": cells, "tables": expected, "par_results": []}


def test_plays(dds3, theirs):
    cases = [
        ((4, 2, [], ENDING), ["DA", "C9", "D6", "H2", "SA"]),
        ((0, 2, [], ENDING), ["C8", "C9"]),
        ((4, 0, [], ENDING), []),
    ]
    totals = theirs(calls.analyse_play, [("AnalysePlayPBN", *case) for case in cases])
    expected = [{"number": len(tricks), "tricks": tricks} for _, tricks in totals]
    asked = [{**arguments_of(board), "play": "".join(cards)} for board, cards in cases]
    assert dds3.analyse_all_plays_pbn(asked) == [dds3.analyse_play_pbn(**one) for one in asked] == expected


def test_empty_batches(dds3):
    assert dds3.solve_all_boards_pbn([]) == dds3.solve_all_boards_bin([]) == dds3.analyse_all_plays_pbn([]) == []
    assert dds3.calc_all_tables_pbn([], mode=0) == {"no_of_boards": 0, "tables": [], "par_results": []}


def test_numpy_values_and_bytes_are_taken(dds3):
    arrays = {key: np.array(value)[()] for key, value in BINARY.items()}
    found = [dds3.solve_board(arrays, np.int8(-1)), dds3.solve_board_pbn(ENDING.encode(), first=np.int64(2))]
    assert [answer["score"][0] for answer in found] == [4, 4]


@pytest.mark.parametrize(
    ("name", "arguments", "error", "cause"),
    [
        ("solve_board_pbn", (ENDING, 5), ValueError, "trump has the invalid value 5"),
        ("solve_board_pbn", (ENDING, 4, 2**32), ValueError, "first has the invalid value 4294967296"),
        ("solve_board_pbn", (ENDING, 4.0), TypeError, "trump must be a whole number"),
        ("solve_board_pbn", (ENDING, 4, 0, (0, 0)), ValueError, "current_trick_suit must have 3 items"),
        ("solve_board_pbn", (ENDING, 4, 0, (0, 0, 0), (1, 0, 0)), ValueError, "current_trick_rank .* invalid value 1"),
        ("solve_board_pbn", (ENDING.ljust(80),), ValueError, "remain_cards is too long"),
        ("solve_board_pbn", (None,), TypeError, "remain_cards must be text"),
        ("solve_board_pbn", ("",), ValueError, "DDS error -99: PBN string error"),
        ("solve_board_pbn", (ENDING[:-1],), RuntimeError, "DDS error -14"),
        ("solve_board", (BINARY, 14), ValueError, "DDS error -7"),
        ("solve_board", (BINARY, 5), RuntimeError, "DDS error -3"),
        ("solve_board", (BINARY, 2**32 - 1), ValueError, "target has the invalid value"),
        ("solve_board", (BINARY, -1, 0), ValueError, "DDS error -8"),
        ("solve_board", (BINARY, -1, 3, 1, 0, 1234), TypeError, "context must be a SolverContext"),
        ("solve_board", ({**BINARY, "remain_cards": [[0x8000] * 4] * 4},), ValueError, "remain_cards .* value 32768"),
        ("solve_board", ({"trump": 0},), KeyError, "first"),
        ("solve_all_boards_bin", ([BINARY] * 201,), ValueError, "the maximum is 200"),
        ("solve_all_boards_bin", ([BINARY, {**BINARY, "mode": 3}],), ValueError, "DDS error -17"),
        ("calc_dd_table", ({"cards": [[4] * 4] * 3},), ValueError, "cards must have 4 items"),
        ("calc_dd_table", ({"cards": [[4] * 4] * 4},), RuntimeError, "DDS error -4"),
        ("calc_all_tables_pbn", ([ENDING] * 41, 0), ValueError, "DDS error -202"),
        ("calc_all_tables_pbn", ([ENDING], 4), ValueError, "mode has the invalid value 4"),
        ("calc_all_tables_pbn", ([ENDING], 0, (1, 0, 0, 0, 0)), ValueError, "par needs all strains"),
        ("calc_all_tables_pbn", ([ENDING], -1, (1,) * 5), ValueError, "DDS error -201"),
        ("par", (TABLE, 4), ValueError, "vulnerable has the invalid value 4"),
        ("par", ({"res_table": [[14] * 4] * 5},), ValueError, "res_table has the invalid value 14"),
        ("dealer_par", (TABLE, -1), ValueError, "dealer has the invalid value -1"),
        ("analyse_play_pbn", (ENDING, "SQS"), ValueError, "even length"),
        ("analyse_play_pbn", (ENDING, "SA"), RuntimeError, "DDS error -98"),
        ("analyse_all_plays_pbn", ([{"remain_cards": ENDING}],), KeyError, "play"),
    ],
)
def test_bad_arguments(dds3, name, arguments, error, cause):
    with pytest.raises(error, match=cause):
        getattr(dds3, name)(*arguments)


def test_the_functions_that_solve_nothing(dds3):
    assert dds3.initialize_static_memory() is dds3.initialise_static_memory() is None
    assert (dds3.api_root(), dds3.module_name()) == ("dds.hpp", "_dds3")
    with pytest.warns(DeprecationWarning, match="no effect"):
        dds3.set_max_threads(8)


def test_a_context_saves_work_on_a_robots_samples(dds3):
    asked, context = [*map(arguments_of, samples(Random(2), 8, 100))], dds3.SolverContext()
    alone = sum(dds3.solve_board_pbn(**one, context=dds3.SolverContext())["nodes"] for one in asked)
    assert sum(dds3.solve_board_pbn(**one, context=context)["nodes"] for one in asked) < 0.8 * alone


def test_a_copy_of_a_context_outlives_it(dds3):
    context = copy.copy(dds3.SolverContext())
    assert dds3.solve_board(BINARY, context=context)["score"][0] == 4


def test_other_threads_run_during_a_solve(dds3):
    calls_made, stop = [], threading.Event()

    def solve():
        while len(calls_made) < 1000 and not stop.is_set():
            calls_made.append(dds3.solve_board_pbn(G, context=dds3.SolverContext()))

    solver, interval = threading.Thread(target=solve), sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that only a call can give up the GIL
    try:
        solver.start()
        stop.set()
    finally:
        sys.setswitchinterval(interval)
    solver.join()
    assert 0 < len(calls_made) < 1000
