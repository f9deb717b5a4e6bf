"""`overtrick dealer`."""

import re
from math import comb, sqrt

import pytest

import overtrick as ot
from overtrick.dealing.scripts import supply

NORTH_SOUTH = "predeal north SAKQ2, HAK2, D432, C432 south SJT9, HQJT, DAKQ, CAKQJ\n"


@pytest.fixture
def run(cli):
    def records(script, *flags):
        outcome = cli("dealer", "--json", "-s", 7, *flags, stdin=script)
        assert (outcome.status, outcome.err) == (0, "")
        return outcome.records

    return records


def deals_in(records):
    return [ot.Deal(record["deal"]) for record in records if "deal" in record]


def near(count, trials, chance):
    return abs(count - trials * chance) <= 4.5 * sqrt(trials * chance * (1 - chance)) + 1


def test_a_seed_gives_the_same_deals_whatever_the_threads_limits_and_actions(run):
    script = "hcp(south) > 17 and hearts(west) > 5\n"
    first = deals_in(run(script, "-p", 60, "--threads", 1))
    assert first == deals_in(run(script + "action printpbn, average hcp(east)", "-p", 60, "--threads", 3))
    assert first[:7] == deals_in(run(script, "-p", 7))
    assert str(first[0]) == "N:T3.J4.K853.AJ982 865.72.QJ972.T53 AKQJ.AK5.A4.KQ64 9742.QT9863.T6.7"


def test_generate_and_produce_each_stop_it(run):
    script = "hcp(south) > 17 action average hcp(south)"
    mean, summary = run(script, "-p", 500)
    assert summary["produced"] == 500
    assert run(script, "-g", summary["generated"]) == [mean, summary]
    assert run(script, "-g", summary["generated"] - 1)[-1]["produced"] == 499
    assert (run("generate 99 produce 0 action")[-1]["produced"], run("")[-1]["produced"]) == (99, 40)


@pytest.mark.parametrize("predeal", ["", "predeal south HAKQJT98765, D32 east C32"])
def test_the_shuffle_is_uniform(run, predeal):
    room = (
        {"north": 13, "east": 11, "south": 1, "west": 13} if predeal else dict.fromkeys(("north", "east", "west"), 13)
    )
    free, deals = 38 if predeal else 52, 300_000
    tables = ", ".join(f"frequency(spades({seat}), 0, 13)" for seat in room)
    cards = ", ".join(f"average hascard({seat}, {card})" for seat in room for card in ("AS", "4C"))
    records = run(f"{predeal} action {tables}, {cards}", "-g", deals)
    for place, size in enumerate(room.values()):
        for spades, count in enumerate(records[place]["counts"][1 : size + 2]):
            assert near(count, deals, comb(13, spades) * comb(free - 13, size - spades) / comb(free, size))
        for record in records[len(room) + 2 * place :][:2]:
            assert near(record["mean"] * deals, deals, size / free)


def test_a_rare_condition_keeps_its_odds_when_the_sampler_takes_over(run, monkeypatch):
    monkeypatch.setattr(supply, "_BLOCKS_BEFORE_WEIGHTING", 4)
    script = "shape(west, any 7600) and hcp(west) % 2 < 2 and hascard(east, 2C) + hascard(west, 2C) action average 1"
    summary = run(script, "-g", 10**8)[-1]
    with_the_card = 1 / 4 + 3 / 4 * 1 / 3
    assert summary["generated"] == 10**8
    assert near(summary["produced"], 10**8, 12 * comb(13, 7) * comb(13, 6) / comb(52, 13) * with_the_card)
    assert run("hcp(north) > 37", "-g", 10**15)[-1] == {"version": 1, "generated": 10**15, "produced": 0, "seed": 7}


def test_predealt_lengths_are_not_counted_as_failures(run):
    records = run("predeal spades(north) == 7 hearts(east) == 0 south, S2")
    assert records[-1]["generated"] == 40
    for deal in deals_in(records):
        assert (deal["N"].length("S"), deal["E"].length("H"), "S2" in deal["S"]) == (7, 0, True)


def test_swapping(run):
    first, second, third = deals_in(run("produce 3", "-2"))
    assert [second[seat] for seat in "NWSE"] == [first[seat] for seat in "NESW"] and third["N"] != first["N"]
    six = deals_in(run("produce 6", "-3"))
    assert len(set(six)) == 6 and len({deal["N"] for deal in six}) == 1


def test_exhaust_mode_gives_exact_odds(run):
    table, summary = run(NORTH_SOUTH + "east H9876 west DJT action frequency(spades(west), 0, 6)", "-e")
    assert table["counts"][1:-1] == [comb(6, spades) * comb(14, 11 - spades) for spades in range(7)]
    assert summary["generated"] == comb(20, 11)


@pytest.mark.parametrize("limit", [(), ("-p", 3), ("-g", 50)])
def test_no_limit_biases_exhaust_modes_figures(run, limit):
    script = NORTH_SOUTH + "east H987 west H654 produce 3 action printoneline, average spades(west)"
    *printed, average, summary = run(script, "-e", *limit)
    assert ([record["board"] for record in printed], average["mean"]) == ([1, 2, 3], 3)
    assert summary["produced"] == comb(20, 10)


def test_a_title_and_a_seed(cli, run):
    script = 'title "Lesson 4: Zoë\'s raises" seed 12 produce 2 action printpbn'
    boards = ot.read(cli("dealer", "-v", stdin=script).out)
    assert boards[0].tags["Event"] == "Lesson 4: Zoë's raises"
    assert cli("dealer", "--json", stdin=script).records == cli("dealer", "--json", "-s12", stdin="produce 2").records
    assert run(script)[-1]["seed"] == 7
    assert run("seed = 2 title = seed + 1\nproduce 1 action average title * seed")[0]["mean"] == 6


def test_predealt_cards_may_come_in_any_order(run):
    assert all("S2" in deal["E"] and "SA" in deal["E"] for deal in deals_in(run("predeal east S2A, H3K")))


def test_tricks_are_the_solvers(run):
    script = """t = tricks(south, notrumps)
        condition t >= 9 and hcp(north) + hcp(south) > 26
        action printes(t, tricks(west, hearts), score(vul, x4Sx, tricks(north, spades))), average t"""
    *produced, average, _ = run(script, "-p", 4)
    for deal, record in zip(deals_in(produced), produced, strict=True):
        expected = [ot.tricks(deal, "NT", "S"), ot.tricks(deal, "H", "W")]
        assert record["values"] == [*expected, ot.score("4SX", ot.tricks(deal, "S", "N"), True)]
        assert expected[0] >= 9
    assert average["mean"] == sum(record["values"][0] for record in produced) / 4


def test_only_the_tricks_that_are_read_are_solved(run, monkeypatch):
    monkeypatch.setattr("overtrick.dealing.scripts.programs.borrowed", None)
    assert run("action average hcp(north) > 37 ? tricks(north, clubs) : 2", "-g", 300)[0]["mean"] == 2


def test_a_division_by_zero_is_an_error_only_where_it_is_reached(cli, run):
    guarded = "s = spades(north) (s == 0 or 9 / s) and (s and 9 % s < 9) action average s ? 1 / s : 0"
    assert run(guarded, "-g", 5000)[-1]["produced"] > 4000
    for use in ("condition x", "action average x", "action printes(x)", "action frequency(x, 0, 1)"):
        outcome = cli("dealer", "-s", 1, "-p", 5000, stdin=f"\nx = hcp(north) / spades(north)\n{use}")
        assert outcome.status == 2
        assert re.search(r"line 2, column 16: division by zero, on the deal N:\.", outcome.err)
    assert run("produce 1 action printes((-2147483647 - 1) / -1)")[0]["values"] == [-(2**31)]


def test_rnd(run):
    table, both, _ = run("action frequency(rnd(3), 0, 2), average rnd(2) == rnd(2)", "-g", 9000)
    assert all(near(count, 9000, 1 / 3) for count in table["counts"][1:-1]) and near(both["mean"] * 9000, 9000, 0.5)


def test_flags(cli):
    assert cli("dealer", "-vq", "-s1", stdin="action printpbn").out == ""
    assert cli("dealer", "-uv", "-0", "-p1", stdin="produce 9 action printes(1)").out == "1"
    assert "no deal fitted in 1 s" in cli("dealer", "-t", 1, "-g", 10**15, stdin="hcp(east) * hcp(east) == 2").err
    assert "exactly two whole hands" in cli("dealer", "-e", stdin="").err
    assert "--deals" in cli("dealer", "-l", 1).err
    assert "moves the cards that are predealt to South" in cli("dealer", "-3", stdin=NORTH_SOUTH).err
    assert "cannot be read" in cli("dealer", "missing.dlr").err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_as_windows_saves_it(cli, encoding):
    script = '/* déjà • vu */\r\n  # note\r\ngenerate\u00a010 # ten\r\naction average "é" 1,\r\n'
    assert cli("dealer", "-v", stdin=script.encode(encoding)).out.endswith(": 1\n")
