"""The table calls and AnalysePlay, beside Debian's DDS."""

from random import Random

import pytest

import overtrick as ot
from drop_in import calls
from drop_in.cases import any_position, board_of, card_pair, holdings
from examples import G
from overtrick.bench.samples import random_deal, random_position

EVERY_STRAIN = [0] * 5
DOUBLED_CARD = G.replace("AJ9", "KJ9")


def endings(rng, count, as_text):
    deals = [random_deal(rng, rng.randint(2, 5)) for _ in range(count)]
    return [str(deal) if as_text else holdings(deal.bits) for deal in deals]


def test_single_tables(compare):
    rng = Random(1)
    deals = [holdings(random_deal(rng).bits), *endings(rng, 30, True), *endings(rng, 30, False), DOUBLED_CARD, ""]
    assert compare(calls.table, [(deal,) for deal in deals]) == {1, -4, -99}
    assert compare(calls.table_and_par, [(G, 2), (deals[0], 1), (DOUBLED_CARD, 0), ("", 0)]) == {1, -4, -99}


@pytest.mark.parametrize("name", ["CalcAllTables", "CalcAllTablesPBN"])
def test_batches_of_tables_and_their_limits(compare, name):
    deals = endings(Random(name), 200, name.endswith("PBN"))
    whole = [G if name.endswith("PBN") else holdings(ot.Deal(G).bits)]
    cases = [(name, whole, 2, EVERY_STRAIN), *((name, deals[:8], no_par, EVERY_STRAIN) for no_par in (-1, 4))]
    cases += [(name, deals[:count], -1, EVERY_STRAIN) for count in (40, 41)]
    cases += [(name, deals[:count], 0, [0, 1, 0, 1, 0]) for count in (66, 67)]
    cases += [(name, deals, -1, [1, 1, 1, 0, 1]), (name, deals[:1], -1, [1] * 5)]
    assert compare(calls.tables, cases) == {1, -201, -202}


@pytest.mark.parametrize(("deal", "code"), [("N:", -2), (G.replace("AJ9", "J9"), -14), (G + "2", -10)])
def test_deals_on_which_dds_crashes_get_the_code_of_solve_board(ours, deal, code):
    assert calls.table(ours, deal) == calls.tables(ours, "CalcAllTablesPBN", [G, deal], 0, EVERY_STRAIN) == (code, None)


def played(rng, position, name, count):
    cards = []
    while position.tricks_left and len(cards) < count:
        cards.append(rng.choice(position.legal_cards()))
        position = position.after(cards[-1])
    return [card_pair(card) if name.endswith("Bin") else str(card) for card in cards]


def plays(rng, name, count):
    for _ in range(count):
        position = any_position(rng)
        if position.tricks_left > 1:
            cards = played(rng, position, name, rng.randint(len(position.trick), 30))
            yield board_of(position, name.endswith("PBN")), cards


@pytest.mark.parametrize("name", ["AnalysePlayBin", "AnalysePlayPBN"])
def test_plays(compare, name):
    rng = Random(name)
    whole = random_position(rng, random_deal(rng))
    cases = [(board_of(whole, name.endswith("PBN")), played(rng, whole, name, 52)), *plays(rng, name, 500)]
    assert compare(calls.analyse_play, [(name, *case) for case in cases]) == {1}


def test_faulty_plays(compare):
    text = "N:Q2..6.A 5.632.. A..A.Q8 K4...K9"
    board, name = (4, 2, [], text), "AnalysePlayPBN"
    cases = [(name, board, cards) for cards in (["SK"], ["sa"], ["XA"], ["S1"], ["S"], ["SA", "SA"], ["SA", "CK"])]
    cases += [(name, board, ["SA"], count) for count in (-1, 0, 2, 53)]
    cases += [(name, board, ["SA"], 1, -1), (name, (5, 2, [], text), ["SA"]), (name, (4, 2, [], ""), ["XA"])]
    position = random_position(Random(1), random_deal(Random(1), 4))
    cases += [("AnalysePlayBin", board_of(position), [card]) for card in ((4, 14), (-1, 2), (0, 1), (0, 15))]
    assert compare(calls.analyse_play, cases) == {1, -15, -18, -98, -99}


@pytest.mark.parametrize("name", ["AnalyseAllPlaysBin", "AnalyseAllPlaysPBN"])
def test_batches_of_plays(compare, name):
    boards, cards = zip(*list(plays(Random(name), name, 300))[:200], strict=True)
    cases = [(name, boards, cards), (name, boards[:5], cards[:5], 0), (name, [], []), (name, boards[:5], cards[1:6])]
    cases += [(name, boards, cards, 1, counts) for counts in ((2, 3), (201, 201))]
    assert compare(calls.analyse_plays, cases) == {1, -1, -98, -101}
