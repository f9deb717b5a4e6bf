"""Scripts as constraints, their limits, and what is said of their mistakes."""

import pickle
import random
import warnings
from contextlib import suppress
from math import sqrt

import numpy as np
import pytest

import overtrick as ot
from overtrick import script
from overtrick.dealing.scripts.grammar import KEYWORDS, LONGEST_SCRIPT

LESSON = """
dealer east vulnerable ns predeal west SA
short = (spades(south) < 3 ? 3 - spades(south) : 0) + shape(south, any 1xxx)
opens = hcp(south) + short > 13 and not (hearts(south) < 5 or hascard(south, 2C))
raises = hearts(north) > 3 and 2 * losers(north) < 17 || cccc(north) > 1500 && hcp(east) != 10
condition opens and raises and hcp(north, hearts) >= hcp(north) / 5
action average hcp(north), average hearts(south), average hcp(east), average clubs(south)
"""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\n  b = a +* 2", r"line 2, column 10: expected a value, not '\*'"),
        ("hcp(north) >", "line 1, column 13: the script ends; expected a value"),
        ("hcp(north) = 12", "column 12: .*write == to compare"),
        ("Strong = 1 strong", "column 12: 'strong' is not defined; did you mean Strong"),
        ("a = b\nb = 1", "line 1, column 5: 'b' is not defined; a variable must be defined before"),
        ("a = 1\na = 2", "line 2, column 1: 'a' is already defined, on line 1"),
        ("S2 = 1", "'S2' has a meaning of its own"),
        ("predeal north Strong", "column 15: expected cards, such as SAQ5"),
        ("a = 1 hcp = 1", "'hcp' has a meaning of its own"),
        ("hcp(North) > 1", "expected north, east, south or west, not 'North'; did you mean north"),
        ("HCP(north) > 1", "'HCP' is not a function of the language; did you mean hcp"),
        ("hascard(north, SA)", "expected a card, such as AS"),
        ("shape(north, 4444)", "column 14: the shape 4444 does not have thirteen cards"),
        ("shape(north, 433)", "a shape has four lengths"),
        ("(1 + 2", r"expected '\)'"),
        ("1 ? 2", "expected ':'"),
        ("1 & 2", "column 3: '&' is not part of the language; write &&"),
        ("1\n/* open", "line 2, column 1: this comment is never closed"),
        ('action average "open', "column 16: this text in quotes is never closed"),
        ("predeal north SA south HK, SA", "column 28: ♠A is predealt twice"),
        ("predeal north SAKQJT98765432, H2", "North is predealt more than 13 cards"),
        ("9" * 5000, "at most 2,147,483,647"),
        ("pointcount 40000", "each within 2,500"),
        ("altcount 12 1", "at most 11"),
        ("action frequency(1, 5, 4)", "lower bound is above"),
        ("action frequency(1, 0, 999, 1, 0, 999)", "at most 200,000 cells"),
        ("score(ns, x3N, 9)", "nv or vul"),
        (" " * (LONGEST_SCRIPT + 1), "at most 500,000 characters"),
        ("".join(f"a{n} = imps({n})\n" for n in range(1000)), "line .*at most 50,000 different calculations"),
    ],
    ids=lambda text: text[:25],
)
def test_mistakes(text, message):
    with pytest.raises(ot.MalformedError, match=message):
        script(text)


def test_warnings_for_what_dealer_passes_over_in_silence():
    with pytest.warns(ot.BridgeWarning, match="line 2: this condition replaces the one before"):
        script("hcp(north) > 12\nhcp(south) > 12")
    with pytest.warns(ot.BridgeWarning, match="altcount 3 alters pt1, as it does in dealer; altcount 5 alters pt3"):
        script("altcount 3 1 1 pt3(north) > 2")


def test_long_chains_and_deep_brackets_need_no_recursion():
    doubling = "v0 = hcp(north) > 20\n" + "".join(f"v{n + 1} = v{n} and v{n} or not !v{n}\n" for n in range(1100))
    for text in (doubling + "v1100", "(" * 3000 + "hcp(north) > 20" + ")" * 3000):
        assert all(ot.hcp.of(deal["N"]) > 20 for deal in ot.generate(3, where=script(text), seed=1))
    many = " and ".join(f"hcp(north) != {n}" for n in range(2, 400))
    assert ot.hcp.of(ot.generate(where=script(many))[0]["N"]) < 2


def test_nothing_but_bridge_errors_from_damaged_scripts(cli):
    chance, words = random.Random(1), LESSON.replace("(", " ( ").replace(")", " ) ").split()
    spare = [*words, *sorted(KEYWORDS), *'0 -1 / % = " \\n /* x3N 2147483647 \0 ٣ ²'.split()]  # noqa: SIM905
    statuses = []
    for _ in range(150):
        damaged = list(words)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(damaged))
            damaged[at : at + chance.randint(0, 2)] = chance.sample(spare, chance.randint(0, 1))
        with suppress(ot.BridgeError), warnings.catch_warnings():
            warnings.simplefilter("ignore", ot.BridgeWarning)
            script(" ".join(damaged))
            statuses.append(cli("dealer", "-g", 300, "-s", 1, stdin=" ".join(damaged)).status)
    assert 0 in statuses and len(statuses) < 150


def test_the_sampler_deals_what_the_shuffle_finds(cli):
    lesson = script(LESSON)
    assert (lesson.dealer, lesson.vulnerable) == ("E", "NS")
    deals = ot.generate(4000, where=lesson, seed=1)
    shuffled = cli("dealer", "--json", "-s", 1, "-p", 20_000, stdin=LESSON).records
    counts = (ot.hcp.at("N"), ot.hearts.at("S"), ot.hcp.at("E"), ot.clubs.at("S"))
    for count, record in zip(counts, shuffled, strict=False):
        values = np.array([count.of(deal) for deal in deals])
        assert abs(values.mean() - record["mean"]) < 4.5 * values.std() * sqrt(1 / 4000 + 1 / 20_000)
    assert ot.generate(5, where=pickle.loads(pickle.dumps(lesson)), seed=1, start=9) == deals[9:14]


def condition(chance, depth):
    def value():
        seat, suit = chance.choice(("north", "south")), chance.choice(("spades", "clubs"))
        plain = [f"hcp({seat})", f"{suit}({seat})", f"top3({seat}, {suit})", f"hascard({seat}, KH)"]
        a, b = chance.choices([*plain, f"shape({seat}, any 5xxx)", str(chance.randint(-2, 9))], k=2)
        return chance.choice(
            [a, a, f"{a} + {b}", f"{a} - 2 * {b}", f"({b} - {a}) / -2", f"({a} > 3 ? {b} : 1)", f"{a} % 3"]
        )

    if not depth:
        return chance.choice([f"{value()} {chance.choice(('<', '<=', '>', '>=', '==', '!='))} {value()}", value()])
    a, b = condition(chance, depth - 1), condition(chance, chance.randrange(depth))
    return chance.choice([f"({a}) and ({b})", f"({a}) or ({b})", f"not ({a})"])


def test_what_the_sampler_is_told_is_true_of_every_deal_that_fits():
    from overtrick._core import dealing as core

    chance, told = random.Random(2), 0
    for _ in range(60):
        lesson = script(condition(chance, 2))
        fitting = lesson.programs.gates.sift_shuffled([0] * 4, 1, 0, 1)[0]
        for requirement, words in lesson.requirements():
            told += 1
            for deal in fitting[:40].tolist():
                assert core.share(deal, requirement, 10**7) == 1, (lesson._source, words)
    assert told > 40


def test_a_rare_script_is_quick_and_an_impossible_one_is_refused():
    rare = script("shape(south, any 7600) and hcp(south) >= 19 and hcp(north) > 17")
    assert len(ot.generate(50, where=rare)) == 50
    with pytest.raises(ot.BridgeError, match="no deal fits: it cannot be that the test at line 2, column 12 passes"):
        ot.generate(where=script("\nhcp(north) > 37"))


def test_a_script_combines_with_other_constraints(tmp_path):
    (tmp_path / "game.dlr").write_text("hcp(north) + hcp(south) > 24 and tricks(south, notrumps) < 9")
    for deal in ot.generate(2, south="15-17 hcp", where=script(tmp_path / "game.dlr"), seed=1):
        assert ot.tricks(deal, "NT", "S") < 9 and ot.hcp.at("NS").of(deal) > 24 and ot.hcp(15, 17)(deal["S"])
    either = ~script("predeal north SA hcp(north) < 20") | ot.spades(7).at("N")
    for deal in ot.generate(40, north="SA", where=either, seed=1):
        assert ot.hcp.of(deal["N"]) >= 20 or deal["N"].length("S") == 7


def test_deal_takes_a_script(cli, tmp_path):
    (tmp_path / "lesson.dlr").write_text(LESSON)
    boards = ot.read(cli("deal", 3, "--script", tmp_path / "lesson.dlr", "--to", "pbn", "--seed", 1).out)
    assert [board.deal for board in boards] == ot.generate(3, where=script(LESSON), seed=1)
    assert {(board.dealer, board.vulnerable) for board in boards} == {("E", "NS")}
