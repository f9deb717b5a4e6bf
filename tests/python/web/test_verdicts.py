"""The board's verdicts say what its tables show."""

import random
import re

import pytest

import overtrick as ot
from overtrick.analysis.judging import verdict_of
from overtrick.robots import Option
from overtrick.web.explore.asking import Effort
from overtrick.web.explore.questions import answer
from overtrick.web.explore.verdicts import card_figures
from web.exploring import DEAL, RECORD

VIEW = ot.View.of(DEAL, "S", RECORD.auction, "All", "HT HA H6")
LOW, KING = ot.Card("H2"), ot.Card("HK")


@pytest.mark.parametrize("scoring", ["imps", "matchpoints"])
def test_a_cards_words_figures_and_verdict_agree(scoring):
    chance, names = random.Random(1), set()
    for _ in range(2000):
        gap, cost = chance.random() ** 3, chance.randrange(2)
        best = Option(LOW, 10.0, 0.89, 0.0, 0.0)
        played = Option(KING, 10 - gap, 0.89 - gap / 2, -gap * chance.choice([1, 4]), chance.random() / 3)
        verdict = verdict_of(VIEW, {LOW: best, KING: played}, KING, cost, scoring)
        words, shown = verdict.text, card_figures(played)
        table = {"89%", "10.00", f"{shown.chance}%", f"{shown.tricks:.2f}", f"{-shown.gain:.1f}"}
        assert set(re.findall(r"\d+%|\d+\.\d+", words)) <= table and "♥K" in words
        names.add(name := words.partition(":")[0])
        assert (name in ("An error", "Wrong, but it got away with it")) == verdict.wrong
        assert name not in ("Sound", "A close call", "Bad luck") or shown.chance > 80
    assert len(names) == 6


def judged(deal, auction, tricks, scoring="imps"):
    board = ot.Board(deal, dealer="S", auction=auction)
    question = {"type": "contract", "deal": deal, "dealer": "S", "vulnerable": "None", "system": "sayc", "play": []}
    question |= {"contract": str(board.contract), "declarer": str(board.declarer), "auction": auction.split()}
    return answer(question | {"scoring": scoring, "tricks": tricks}, Effort(1, lambda done: None))


THIRTEEN_ON_TOP = "N:AKQ2.AK3.K54.J62 T94.QJ86.J2.T985 J8763.52.AQ7.AKQ 5.T974.T9863.743"
WEAK = "N:QJT9.432.5432.32 A2.AKQJ.AKQ.QJT9 K876543.5.76.654 .T9876.JT98.AK87"


@pytest.mark.parametrize(
    ("deal", "auction", "scoring", "words"),
    [
        (
            THIRTEEN_ON_TOP,
            "1S P 4S P P P",
            "imps",
            r"Not the best contract: 4♠ makes 100% .* 7(♠|NT) by South would gain",
        ),
        (THIRTEEN_ON_TOP, "1S P 7S P P P", "imps", r"A (good|reasonable) contract: 7♠ makes (9\d|100)%"),
        (THIRTEEN_ON_TOP, "1S P 7S P P P", "matchpoints", r"Not the best .* 7NT by South would score 100% against it"),
        (WEAK, "3S P P P", "imps", r"Unsure: 3♠ makes 0% .* the other side has most of the points"),
        (WEAK, "3S P 4S 6H 6S X P P P", "imps", r"Not the best contract: 6♠X makes 0% .* defending 6♥ by East"),
    ],
)
def test_a_contract_is_judged_beside_its_rivals(deal, auction, scoring, words):
    assert re.match(words, judged(deal, auction, 13, scoring)["verdict"])


def test_a_contracts_odds_do_not_depend_on_how_the_cards_lie():
    other = DEAL.replace("K985", "A985").replace("AT3", "KT3")
    made, failed = judged(DEAL, "1S P 4S P P P", 10), judged(other, "1S P 4S P P P", 9)
    assert made["rows"] == failed["rows"]
    assert made["verdict"].endswith("it can be made.") and "fails by 1 trick" in failed["verdict"]
