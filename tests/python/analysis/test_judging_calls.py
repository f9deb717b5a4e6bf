import pickle
import random

import pytest

import overtrick as ot
from overtrick.analysis.judging import judge_call
from overtrick.analysis.judging.alerts import figures_in
from overtrick.analysis.judging.disclosure import as_disclosed

# South has 13 points opposite a sound opening bid of 1♥.
DEAL = "N:K72.AQJ96.Q4.K52 JT95.T4.A87.J984 AQ4.K83.KJ92.T73 863.752.T653.AQ6"


def judged(hand, auction, call, **how):
    calls = ot.Auction(auction)
    return judge_call(ot.View(calls.turn, hand, calls), call, threads=1, **how)


def board(auction, deal=DEAL, **more):
    return ot.Board(deal, dealer="N", vulnerable="None", auction=auction, **more)


@pytest.fixture(scope="module")
def passed_with_13():
    return ot.judge(board("1H P P P", number=3, tricks=11), "South", threads=1)


def test_passing_partners_opening_with_13_points_is_named_and_charged(passed_with_13):
    (found,) = passed_with_13.boards
    (verdict,) = found.calls
    assert (verdict.index, verdict.call, verdict.verdict, verdict.fits) == (2, "P", "error", False)
    assert verdict.best != "P" and verdict.acceptable[0] == verdict.best and verdict.expected_cost > 1
    assert "HCP, but the hand has 13" in verdict.text and verdict.best.symbol in verdict.text
    assert found.split.bidding == -verdict.expected_cost
    assert found.split.total == pytest.approx(found.analysis.imps_over_par)
    (charge,) = passed_with_13.costliest
    assert (charge.board.number, charge.place, charge.amount) == (3, 2, verdict.expected_cost)
    assert pickle.loads(pickle.dumps(passed_with_13)) == passed_with_13


def test_partner_is_not_charged_with_it():
    (found,) = ot.judge(board("1H P P P", tricks=11), "North", threads=1).boards
    assert found.calls == () and found.split.bidding == 0 > found.split.auction


def test_a_verdict_does_not_depend_on_the_hidden_hands():
    other = "N:K72.AQJ96.Q4.K52 863.752.T653.AQ6 AQ4.K83.KJ92.T73 JT95.T4.A87.J984"
    one, two = (
        ot.judge(board("1H P 2H", deal), "S", system="sayc", threads=1).boards[0].calls for deal in (DEAL, other)
    )
    assert one == two and one[0].call == "2H"


@pytest.mark.parametrize(
    ("hand", "auction", "call", "words"),
    [
        ("AKJ52.AKJ4.K7.K2", "2C P 2D P", "P", "partner's 2♦ was forcing"),
        ("AQ43.K83.KJ92.T7", "1NT P", "P", "but the hand has 13"),
        ("AQ4.K83.J962.T73", "", "1NT", "1NT shows 15-17 HCP, but the hand has 10"),
        ("976.8762.K865.AQ", "1NT P 4S", "5D", "diamonds, but the hand has 4"),
    ],
)
def test_a_gross_call_is_an_error_and_its_fault_is_said(hand, auction, call, words):
    verdict = judged(hand, auction, call)
    assert verdict.wrong and words in verdict.text


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("AQ4.K83.KJ92.Q73", "", "1NT"),
        ("AKJ85.Q73.J92.73", "", "1S"),
        ("5.Q962.QJ8654.K5", "1C P", "1H"),
        ("A4.AQT986.K943.8", "1NT P", "2D"),
    ],
)
def test_a_matter_of_style_is_not_blamed(hand, auction, call):
    assert judged(hand, auction, call).verdict in ("sound", "close call")


def test_at_matchpoints_the_cost_is_a_share_of_a_top():
    verdict = judged("AQ43.K83.KJ92.T7", "1NT P", "P", scoring="matchpoints")
    assert verdict.unit == "%" and 10 < verdict.expected_cost <= 50 and "% of a top" in verdict.text


def test_a_call_out_of_turn_or_against_the_laws_is_refused():
    with pytest.raises(ot.IllegalError, match="must be higher"):
        judged("AQ43.K83.KJ92.T7", "1NT P", "1S")
    with pytest.raises(ot.IllegalError, match="turn to call"):
        judge_call(ot.View("W", "AQ43.K83.KJ92.T7", ot.Auction("1NT P")), "P")


@pytest.mark.parametrize(
    ("auction", "call", "notes", "words"),
    [
        ("", "2D", {0: ""}, "2♦ was alerted"),
        ("", "1NT", {0: "12-14"}, "The hand fits that"),
        ("", "1NT", {0: "10-12 bal"}, "That promises 10-12 HCP, but the hand has 13"),
        ("1C P", "1D", {0: "16+, any shape", 2: "0-7"}, "1♦ was explained as “0-7”"),
        ("2D P", "4S", {0: "Multi: weak in !H or !S"}, "North's 2♦ was explained as “Multi: weak in ♥ or ♠”"),
        ("P 2D", "3C", {1: ""}, "East's 2♦ was alerted"),
    ],
)
def test_nobody_is_blamed_for_a_convention_or_after_one(auction, call, notes, words):
    verdict = judged("AQ4.K83.KJ92.T73", auction, call, notes=notes)
    assert (verdict.verdict, verdict.expected_cost) == ("not judged", 0) and words in verdict.text


def test_an_explanation_that_agrees_with_the_system_excuses_nothing():
    notes = {0: "Major suit opening -- 5+ !H; 11-21 HCP; 12-22 total points"}
    assert judged("AQ4.K83.KJ92.T73", "1H P", "P", notes=notes).wrong


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("14+-17", "14-17 HCP"),
        ("Free bid -- 5+ !D; 11+ total points; forcing", "7+ HCP, 5+ diamonds"),
        ("3- !D; 4+ !S; 8-12 HCP; likely stop in !C", "8-12 HCP, 4+ spades, 0-3 diamonds"),
        ("5+H, 4+C", "5+ hearts, 4+ clubs"),
        ("11-16, no 5 card major, can be 0 D", "11-16 HCP"),
        ("1-3♥ 11-16HCP", "11-16 HCP, 1-3 hearts"),
        *((text, None) for text in ("11-13,17-19 or clubs", "2+", "5-5 minors", "3-4-0-6", "2 ace and Q", "9-11/17+")),
    ],
)
def test_the_figures_of_an_explanation(text, figures):
    found = figures_in(text)
    assert (found is None) if figures is None else found.summary() == ot.constraint(figures).summary()


def test_any_explanation_can_be_read():
    chance, pieces = (
        random.Random(1),
        [*"0123456789+-–;,/ ♠é", "--", "!S", " HCP", " total", "99", "no ", "c", "ſ", "٣"],
    )
    found = [figures_in("".join(chance.choices(pieces, k=chance.randrange(12)))) for _ in range(3000)]
    assert any(each is not None for each in found) and all(each is None or each.possible for each in found)


@pytest.mark.parametrize(
    ("auction", "notes", "named", "ranges"),
    [
        ("P P 1NT", {2: "12-14"}, True, "12-14 HCP"),
        ("P P 2S", {2: ""}, True, "anything"),
        ("P P 1D", {2: "2+!D"}, True, None),
        ("P 1D", {}, True, None),
        ("P 1H", {}, False, "10+ HCP"),
    ],
)
def test_layouts_are_dealt_by_what_a_call_was_said_to_mean(auction, notes, named, ranges):
    record, sayc = board(auction, notes=notes), ot.system("sayc")
    heard = as_disclosed(record, ot.Seat("N"), sayc, sayc, named)
    if ranges is None:
        assert heard == (sayc, sayc)
    else:
        assert heard[0].explain(record.auction, opponents=heard[1])[-1].ranges == ranges


def bid_by(name, count):
    system = ot.system(name)
    return [board(system.bid(deal), deal) for deal in ot.generate(count, seed=3)]


@pytest.mark.parametrize("name", ["acol", "sayc"])
def test_the_system_that_fits_best_is_chosen_and_shown(name, cli, tmp_path):
    ot.write(bid_by(name, 12), tmp_path / "bid.pbn")
    *boards, summary = cli("analyze", tmp_path / "bid.pbn", "--player", "S", "--judge", "--json").records
    assert summary["system"] == name and not any(each["calls"] for each in boards)


def test_a_named_system_is_trusted_where_a_guessed_one_is_not():
    weak_notrump = board("P P 1NT")
    guessed, named = (ot.judge(weak_notrump, "S", system=system, threads=1) for system in (None, "sayc"))
    assert guessed.boards[0].calls[0].text.startswith("Unsure: 1NT is right in Acol")
    assert named.boards[0].calls[0].fits is False and "read as SAYC" in str(named.fit)

    long_hearts = board("1D P 1H 2H", "N:AQ43.J7.KJ82.K72 JT987.T.T3.QJT98 K652.Q983.75.A63 .AK6542.AQ964.54")
    assert not any(verdict.wrong for verdict in ot.judge(long_hearts, "W", threads=1).boards[0].calls)

    lacks_the_suit = board("1H P 2D P 2H P 3C", "N:K72.AQJ96.Q4.K52 JT95.T4.A87.J984 AQ4.K83.KJ9632.7 863.752.T5.AQT63")
    assert not any(verdict.wrong for verdict in ot.judge(lacks_the_suit, "S", threads=1).boards[0].calls)


def test_each_board_gets_what_can_be_said_of_it(cli, tmp_path):
    boards = [
        board("1H P P", number=1),
        board(None, number=2, contract="4H", declarer="N", tricks=10),
        board("1H P P P", None, number=3, hands={"S": ot.Deal(DEAL)["S"]}),
        board("1H P 4H P P P", number=4, play="SJ", tricks=10),
        board(None, number=5),
    ]
    judgement = ot.judge(boards, "South", threads=1)
    assert [" ".join(each.gaps) for each in judgement.boards] == [
        "The auction stops before its end. There is no result, so the board is not scored.",
        "No auction is recorded, so no call is judged. No play is recorded, so no card is judged.",
        "The record has only South's hand, so only the calls are judged.",
        "The recorded play stops at trick 1, so the rest is not judged.",
    ]
    assert [each.calls[0].verdict for each in judgement.boards[:3:2]] == ["error", "error"]
    assert judgement.left_out == ("Board 5 has no auction, play or result, so it is not judged.",)
    ot.write(boards[2::2], tmp_path / "parts.pbn")
    shown = " ".join(cli("analyze", tmp_path / "parts.pbn", "--player", "South", "--judge").out.split())
    assert "South's pass after North's 1♥. An error" in shown and judgement.left_out[0] in shown
    with pytest.raises(ot.BridgeError, match="board 5 has no auction, play or result"):
        ot.judge(boards[4], "South")


@pytest.mark.parametrize(
    ("tags", "player", "unit", "total"),
    [
        ({"ScorePercentage": "NS 91.25"}, "N", "%", 41.25),
        ({"ScorePercentage": "NS 91.25"}, "E", "%", -41.25),
        ({"ScoreIMP": "NS 4 EW -4"}, "E", "IMPs", -4),
        ({"ScoreIMP": "EW 0.5"}, "N", "IMPs", -0.5),
    ],
)
def test_the_files_own_score_is_the_total(tags, player, unit, total):
    judgement = ot.judge(board(None, contract="4H", declarer="N", tricks=10, tags=tags), player)
    assert (judgement.unit, judgement.summary.total) == (unit, pytest.approx(total))
