"""The C functions that DDS 3 added, each beside its counterpart in Debian's DDS 2.9."""

import os
from ctypes import byref, c_void_p
from random import Random
from types import SimpleNamespace

import psutil
import pytest

import overtrick as ot
from drop_in import calls
from drop_in.cases import any_position, board_of, holdings, in_any_order
from examples import G
from overtrick.bench.samples import random_deal
from overtrick.bench.structures import Answer, Hands, Table
from scoring.tables import likely_table

MEGABYTE = 1 << 20


@pytest.fixture
def new_context(ours):
    made = []
    ours.dds_c_create_solvercontext.restype = c_void_p

    def make(megabytes=0):
        made.append(c_void_p(ours.dds_c_create_solvercontext(1, 0, megabytes)))
        return made[-1]

    yield make
    for context in made:
        ours.dds_c_destroy_solvercontext(context)


def by_context(library, context):
    """2.9's functions, made of the dds_c_ ones."""

    def solve(function):
        return lambda board, *rest: function(context, byref(board), *rest[:-1])

    return SimpleNamespace(
        SolveBoard=solve(library.dds_c_solve_board),
        SolveBoardPBN=solve(library.dds_c_solve_board_pbn),
        CalcDDtable=lambda hands, table: library.dds_c_calc_dd_table(context, byref(hands), table),
        CalcDDtablePBN=lambda hands, table: library.dds_c_calc_dd_table_pbn(context, byref(hands), table),
        CalcPar=lambda hands, *rest: library.dds_c_calc_par(context, byref(hands), *rest),
        CalcParPBN=lambda hands, table, vulnerable, par: library.dds_c_calc_par_pbn(
            context, byref(hands), vulnerable, table, par
        ),
        Par=lambda table, par, vulnerable: library.dds_c_par_from_table(table, vulnerable, par),
        DealerPar=library.dds_c_dealer_par,
        DealerParBin=library.dds_c_dealer_par_bin,
        SidesPar=library.dds_c_sides_par,
        SidesParBin=library.dds_c_sides_par_bin,
        ConvertToDealerTextFormat=library.dds_c_convert_to_dealer_text_format,
        ConvertToSidesTextFormat=library.dds_c_convert_to_sides_text_format,
        ErrorMessage=library.dds_c_error_message,
        GetDDSInfo=library.dds_c_get_dds_info,
    )


def with_threads(library, threads):
    """2.9's functions, made of those that take a number of threads."""

    def capped(name):
        return lambda *arguments: getattr(library, f"{name}N")(*arguments, threads)

    return SimpleNamespace(
        **{name: capped(name) for name in ("CalcDDtable", "CalcDDtablePBN", "CalcAllTables", "CalcAllTablesPBN")},
        SolveAllBoards=lambda asked, answers, _: library.SolveAllBoardsN(asked, answers, threads),
        SolveAllChunksBin=lambda asked, answers, _: library.SolveAllBoardsBinN(asked, answers, threads),
    )


def endings(count):
    deals = [random_deal(Random(seed), 3) for seed in range(count)]
    return [*map(str, deals)], [holdings(deal.bits) for deal in deals]


def test_boards_and_tables_through_a_context(compare, ours, new_context):
    rng, library = Random(1), by_context(ours, new_context())
    boards = [board_of(any_position(rng), at % 2) for at in range(400)]
    boards += [(5, 0, [], G), (4, 4, [], G), (4, 0, [], "N:AK... Q... J... T..."), (4, 0, [], "")]
    cases = [(board, rng.choice([-1, 0, 1]), rng.choice([2, 3]), rng.randrange(2)) for board in boards]
    assert compare(calls.solve_board, cases, in_any_order, library) == {1, -14, -18, -19, -99}
    texts, binaries = endings(10)
    assert compare(calls.table, [(deal,) for deal in (*texts, *binaries, "")], library=library) == {1, -99}
    cases = [(G, 2), (holdings(ot.Deal(G).bits), 3), ("", 0)]
    assert compare(calls.table_and_par, cases, library=library) == {1, -99}


def test_the_second_names(compare, ours):
    rng, library = Random(2), by_context(ours, None)
    tables = [likely_table(rng) for _ in range(30)]
    by_sides = [(rows, rng.randrange(4)) for rows in tables]
    by_dealer = [(rows, rng.randrange(4), rng.randrange(4)) for rows in tables]
    for function, cases in {
        **dict.fromkeys((calls.par, calls.sides_par, calls.sides_par_bin), by_sides),
        **dict.fromkeys((calls.dealer_par, calls.dealer_par_bin), by_dealer),
        calls.dealer_text: [(calls.dealer_par_bin(ours, *case)[1],) for case in by_dealer],
        calls.sides_texts: [(calls.sides_par_bin(ours, *case)[1],) for case in by_sides],
        calls.error_message: [(-14,)],
    }.items():
        assert compare(function, cases, library=library) == {1}
    assert calls.info(library).text.startswith(b"Overtrick")


@pytest.mark.parametrize("threads", [-1, 0, 1, 2, 100_000])
def test_a_number_of_threads(compare, ours, threads):
    library, (texts, binaries) = with_threads(ours, threads), endings(41)
    assert compare(calls.table, [(texts[0],), (binaries[0],)], library=library) == {1}
    batches = ("CalcAllTablesPBN", texts), ("CalcAllTables", binaries)
    cases = [(name, deals[:count], -1, [0] * 5) for name, deals in batches for count in (5, 41)]
    assert compare(calls.tables, cases, library=library) == {1, -202}
    assert_solves_batches(compare, library)


def test_batches_on_the_calling_thread(compare, ours):
    library = SimpleNamespace(SolveAllBoards=ours.SolveAllBoardsSeq, SolveAllChunksBin=ours.SolveAllBoardsBinSeq)
    assert_solves_batches(compare, library)


def assert_solves_batches(compare, library):
    batches = zip(("SolveAllBoards", "SolveAllChunksBin"), endings(20), strict=True)
    cases = [(name, [(4, 0, [], deal) for deal in deals], [(-1, 3, 1)] * 20) for name, deals in batches]
    assert compare(calls.solve_boards, cases, lambda answers: [*map(in_any_order, answers)], library) == {1}


def test_more_tables_than_a_structure_holds(ours, theirs):
    count, every_strain = 250, bytes(20)
    texts, binaries = endings(count - 1)
    texts, binaries = [*texts, G], [*binaries, holdings(ot.Deal(G).bits)]
    expected = [rows for _, rows in theirs(calls.table, [(deal,) for deal in texts])]
    ((_, last_par),) = theirs(calls.par, [(expected[-1], 1)])
    for function, deals in (
        (ours.CalcAllTablesX, (Hands * count)(*map(calls.nested, binaries))),
        (ours.CalcAllTablesPBNX, (calls.TextDeal * count)(*map(calls.packed_deal, texts))),
    ):
        tables, pars = (Table * count)(), (calls.SidesText * count)()
        assert function(count, deals, 1, every_strain, tables, pars, 0) == 1
        assert ([*map(calls.nested, tables)], calls.sides_text(pars[-1])) == (expected, last_par)
        assert [function(some, deals, 1, every_strain, tables, None, 0) for some in (-1, 0, 1)] == [-202, 1, -1]


def nodes(library, context):
    answer, board = Answer(), calls.packed_board((4, 0, [], str(random_deal(Random(1), 8))))
    assert library.dds_c_solve_board_pbn(context, byref(board), -1, 3, 1, byref(answer)) == 1
    return answer.nodes


@pytest.mark.parametrize("forget", ["dds_c_clear_tt", "dds_c_reset_for_solve"])
def test_a_context_keeps_its_own_table_until_it_is_told_to_forget(ours, new_context, forget):
    first, second = new_context(), new_context()
    cold = nodes(ours, first)
    assert nodes(ours, second) == cold > 2 * nodes(ours, first)
    getattr(ours, forget)(first)
    assert nodes(ours, first) == cold > 2 * nodes(ours, second)


def test_many_contexts_keep_to_bounded_memory_and_a_busy_one_keeps_its_table(ours, new_context):
    """Address space is counted, as a solver reserves all of its memory at once."""
    ours.FreeMemory()
    busy, before = new_context(64), psutil.Process().memory_info().vms
    cold, most_kept = nodes(ours, busy), max(16, 2 * os.cpu_count())
    for _ in range(10 * most_kept):
        nodes(ours, new_context(64))
        assert 2 * nodes(ours, busy) < cold
    assert psutil.Process().memory_info().vms - before < 2 * most_kept * 64 * MEGABYTE
