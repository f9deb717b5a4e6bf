"""What a notebook shows of a result."""

import re
from html import unescape

import pytest

import overtrick as ot
from overtrick.coach import Problem

TABLE = [[7, 6, 7, 6], [7, 6, 7, 6], [10, 3, 10, 3], [6, 7, 6, 7], [7, 6, 7, 6]]
DEAL = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
UNBID = "N:K72.AQJ96.Q4.K52 JT95.T4.A87.J984 AQ4.K83.KJ92.T73 863.752.T653.AQ6"
BOARD = ot.Board(DEAL, contract="3H", declarer="W", play="CA")
MARKUP = "<img src=x>"
TRAVELLER = f"""[Board "1"]
[Deal "{DEAL}"]
[ScoreTable "PairId_NS;PairId_EW;Contract;Declarer;Result;Names_NS"]
1 2 4H W 9 "{MARKUP}"
3 4 2H W 9 "Ann"
"""


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        (lambda: ot.par(TABLE, "N", "NS"), "Par NS +500: 4♠X-3 by EW"),
        (lambda: ot.Rubber("N").after("2S", "E", 9), "30 deal 1: overtricks"),
        (lambda: ot.evaluate("AJ975.4.987.AQ54"), "losers 7"),
        (lambda: ot.suit_play("AJxx", "K9xx"), "3 tricks 100.00% Cash the ace"),
        (lambda: ot.frequency("ns hcp", ot.generate(8, north_south="25 hcp")), "25 8 100.00%"),
        (lambda: ot.compare({MARKUP: "1C:N", "b": "7NTXX:N"}, north_south="20 hcp", count=2), f"{MARKUP} leads"),
        (lambda: ot.analyze(BOARD), "Lead: ♣A by North cost 1 trick"),
        (lambda: ot.analyze(BOARD).boards[0], "Double dummy: 9 tricks."),
        (lambda: ot.judge(ot.Board(UNBID, auction="1H P P P"), "South", system="sayc"), "after North's 1♥ An error"),
        (lambda: ot.Robot(level="quick").decide(ot.View("S", "KJ975.Q4.987.Q54", "1NT P")), "2♥: Transfer"),
        (lambda: ot.system("sayc").meaning("1NT", ""), "North 15-17 HCP"),
        (lambda: Problem(ot.Board(UNBID, dealer="N", vulnerable="None"), (), "P", "", MARKUP), "call? The answer"),
        (lambda: ot.Plan(ot.Card("C2"), "Duck a club.", (), 9, 0.5, 0.1, 25, "tried"), "♣2 50% Duck a club."),
        (lambda: ot.score_field(ot.read(TRAVELLER)), f"1 {MARKUP} 1 100.00"),
    ],
)
def test_a_result_shows_its_figures_and_keeps_text_as_text(result, expected):
    shown = result()._repr_html_()
    assert MARKUP not in shown
    assert expected in " ".join(unescape(re.sub("<.*?>", " ", re.sub("</?span.*?>", "", shown))).split())
