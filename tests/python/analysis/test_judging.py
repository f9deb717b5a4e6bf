import pickle

import pytest

import overtrick as ot
from overtrick.analysis import judge
from overtrick.analysis.judging import judge_card, verdict_of
from overtrick.analysis.judging.cards import options_of
from overtrick.robots import Option
from overtrick.robots.cards import study_cards
from overtrick.robots.style import checked_style

# South, in 6NT, has twelve tricks if the clubs break, and a thirteenth in the diamond finesse.
KING_ONSIDE = "N:432.432.AQ32.432 T98.T98.J987.T98 AKQJ.AKQ.54.AKQ5 765.J765.KT6.J76"
SPADES = "S5 S2 S8 SA SK S6 S3 S9 SQ S7 S4 ST"
AUCTION = "2C P 2D P 3NT P 6NT P P P"


def board(deal, play, tricks, **more):
    players = dict(zip("NESW", ("Nora", "Emil", "Sam", "Wen"), strict=True))
    auction = ot.Auction(AUCTION, "S")
    return ot.Board(
        deal, dealer="S", vulnerable="None", auction=auction, play=play, tricks=tricks, players=players, **more
    )


def view_after(deal, play):
    return ot.View.of(deal, "S", ot.Auction(AUCTION, "S"), "None", play)


CASHED = f"{SPADES} SJ H5 D2 H8 HA H6 H2 H9 HK H7 H3 HT CA C6 C2 C8 CK C7 C3 C9"


def test_a_finesse_that_loses_is_bad_luck():
    deal = "N:432.432.AQ32.432 T98.T98.K987.T98 AKQJ.AKQ.54.AKQ5 765.J765.JT6.J76"
    view = view_after(deal, f"{CASHED} CQ CJ C4 CT C5 D6 H4 D7 HQ HJ D3 D8 D4 DT")
    assert judge_card(view, "DQ", 1, threads=1).verdict == "bad luck"


def test_a_card_that_can_only_lose_is_an_error_whether_or_not_it_did():
    view = view_after(KING_ONSIDE, f"{CASHED} D4 DK")
    lost, escaped = (judge_card(view, "D3", cost, threads=1) for cost in (1, 0))
    assert (lost.verdict, escaped.verdict, lost.best, lost.unit) == ("error", "got away with it", "DA", "IMPs")
    assert lost.expected_cost > 0.5 and lost.text.startswith("An error: ♦A ")
    assert judge_card(view, "DA", 0, threads=1).verdict == "sound"
    assert judge_card(view, "D3", 1, scoring="matchpoints", threads=1).unit == "tricks"
    with pytest.raises(ot.IllegalError, match="not one of the cards"):
        judge_card(view, "H4", 1)


def test_taking_a_guess_at_once_is_no_error_though_double_dummy_would_put_it_off():
    deal = "S:AKQ.AKQ.432.AJT2 JT98.JT9.JT9.Q76 432.432.AKQ.K983 765.8765.8765.54"
    play = "SJ S2 S5 SA SK S8 S3 S6"
    view = ot.View.of(deal, "S", ot.Auction("2NT P 7NT P P P", "S"), "None", play)
    seeing = study_cards(view, checked_style(seed=0, threads=1, samples=64), give_up=False, play_out=False)
    assert verdict_of(view, options_of(seeing), "CA", 1).verdict == "error"
    assert not judge_card(view, "CA", 1, threads=1).wrong


def test_a_defender_may_leave_declarer_a_guess_that_double_dummy_would_get_right():
    deal = "N:AQ752.9.KQJ.AKJ8 K9.J73.A9876.T32 J84.QT52.532.976 T63.AK864.T4.Q54"
    play = "DK DA D5 D4 H3 H2 HA H9 S3 SA S9 S8 S2 SK S4 S6 H7"
    view = ot.View.of(deal, "S", "1S P P 2H X P 2S P P 3H P P X P P P", "None", play)
    assert not judge_card(view, "H5", 0, threads=1).wrong


@pytest.mark.parametrize(
    ("behind", "error", "cost", "auction_known", "verdict"),
    [
        (0.0, 0.0, 1, True, "bad luck"),
        (0.5, 0.1, 1, True, "close call"),
        (0.5, 0.6, 1, True, "unsure"),
        (1.5, 0.7, 1, True, "unsure"),
        (1.5, 0.2, 1, True, "error"),
        (1.5, 0.2, 1, False, "unsure"),
        (6.0, 0.2, 1, False, "error"),
        (1.5, 0.2, 0, True, "sound"),
        (3.0, 0.2, 0, True, "got away with it"),
        (3.0, 1.4, 0, True, "sound"),
    ],
)
def test_thin_evidence_is_called_unsure(behind, error, cost, auction_known, verdict):
    best, played = ot.Card("SK"), ot.Card("D4")
    options = {best: Option(best, 12.0 + behind / 8, 0.65, 0.0, 0.0), played: Option(played, 11.8, 0.6, -behind, error)}
    view = view_after(KING_ONSIDE, "S5 S2 S8 SA")
    assert verdict_of(view, options, played, cost, "imps", auction_known).verdict == verdict


def test_a_card_that_worked_is_not_blamed_for_a_few_percent():
    best, played = ot.Card("SK"), ot.Card("D4")
    options = {best: Option(best, 12.0, 0.83, 0.0, 0.0), played: Option(played, 11.9, 0.79, -2.06, 0.1)}
    assert verdict_of(view_after(KING_ONSIDE, "S5 S2 S8 SA"), options, played, 0).verdict == "sound"


@pytest.fixture
def unrecorded():
    """Tables of one board with no cards recorded, so that nothing has to be sampled."""

    def table(contract, tricks, south, **more):
        return ot.Board(
            KING_ONSIDE, number=1, contract=contract, declarer="S", tricks=tricks, players={"S": south}, **more
        )

    return table


def test_a_board_is_scored_against_par_or_the_other_table_or_the_field(unrecorded):
    par = ot.par(ot.solve(KING_ONSIDE), "N", "None").score
    assert par == 1520
    (alone,) = judge(unrecorded("6NT", 12, "Sam"), "SAM").boards
    assert (alone.against, alone.split.auction, alone.split.total) == ("par", ot.imps(1020 - par), ot.imps(990 - par))

    rooms = [unrecorded("6NT", 13, "Sam", tags={"Room": "Open"}), unrecorded("3NT", 13, "Al", tags={"Room": "Closed"})]
    (match,) = judge(rooms, "Sam").boards
    assert (match.against, match.split.field, match.split.total) == ("the other table", ot.imps(par - 520), 11)

    tables = [unrecorded("6NT", 12, "Sam"), unrecorded("6NT", 13, "Al"), unrecorded("3NT", 13, "Bo")]
    pairs = judge(tables, "Sam")
    assert (pairs.unit, pairs.boards[0].against) == ("%", "the field")
    assert pairs.summary._asdict() == {
        **dict.fromkeys(pairs.summary._fields, 0),
        "auction": -25,
        "unsure": -25,
        "field": 50,
    }
    assert judge(tables, "Sam", scoring="butler").unit == "IMPs"
    assert ot.analyze(tables).field.travellers[0].results[0].score == 1020


def test_only_a_recorded_concession_is_charged():
    stopped = board(KING_ONSIDE, "S7", 9)
    splits = [judge(each, "South").summary for each in (stopped, stopped.replace(claimed=True))]
    assert splits[0].declaring == 0 > splits[0].unsure == splits[1].declaring and splits[1].unsure == 0


def test_an_error_is_charged_to_its_player_and_is_the_others_luck(cli, tmp_path):
    played = board(KING_ONSIDE, f"{CASHED} D4 DK D3", 12)
    ot.write([played], tmp_path / "session.pbn")
    *_, record, summary = cli("analyze", tmp_path / "session.pbn", "--player", "sam", "--judge", "--json").records
    verdict = record["verdicts"][-1]
    assert [verdict[name] for name in ("trick", "card", "cost", "verdict")] == [9, "D3", 1, "error"]
    split = summary["split"]
    assert split["declaring"] <= -verdict["expected_cost"] < 0
    assert sum(split[part] for part in ("bidding", "lead", "declaring", "defending", "luck")) == pytest.approx(-11)

    elsewhere = ot.Board(KING_ONSIDE, contract="6NT", declarer="S", tricks=13, tags={"Room": "Closed"})
    dummy = judge([played, elsewhere], "Nora", threads=1)
    assert dummy.boards[0].verdicts == () and (dummy.summary.declaring, dummy.summary.partner) == (0, -1)
    assert pickle.loads(pickle.dumps(dummy)).summary == dummy.summary
    shown = cli("analyze", tmp_path / "session.pbn", "--player", "North", "--judge").out
    assert "North: -11.0 IMPs on 1 board" in shown and "against par: " in shown


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--judge"], "--judge needs --player"),
        (["--player", "Zed"], "nobody called 'Zed' plays these boards; the players are Sam"),
        (["--player", "Sam", "--system", "acol"], "--system needs --judge"),
        (["--player", "Sam", "--judge", "--scoring", "rubber"], "not a way to score"),
    ],
)
def test_what_cannot_be_judged_is_refused(cli, tmp_path, unrecorded, flags, why):
    ot.write([unrecorded("6NT", 12, "Sam")], tmp_path / "one.pbn")
    outcome = cli("analyze", tmp_path / "one.pbn", *flags)
    assert (outcome.status, outcome.out) == (2, "") and why in outcome.err


def test_a_pair_is_found_on_the_travellers(cli, tmp_path):
    columns = "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS"
    rows = "1 2 6NT S 13 S5 1020\n3 4 3NT S 13 SA 520\n5 6 7NT S 12 S7 -50"
    path = tmp_path / "club.pbn"
    path.write_text(f'[Board "1"]\n[Deal "{KING_ONSIDE}"]\n[ScoreTable "{columns}"]\n{rows}\n')
    assert "Traveller of board 1" in cli("analyze", path).out
    (judged,) = judge(path, "3").boards
    assert (judged.seats, judged.analysis.board.contract, judged.split.total) == (("N", "S"), "3NT", 0)
    assert judge(path, "1").summary.total == 50
