from random import Random

import pytest

import overtrick as ot
from examples import G, play_out
from overtrick.bench.samples import random_deal

DEAL = "N:AKT4.5.762.J9864 8.AT98.A54.KT753 97652.K632.K8.AQ QJ3.QJ74.QJT93.2"
CARDS = "SK S8 S2 S3 H5 HT HK H4"
NAMES = {"N": "n", "E": "e", "S": "s", "W": "w"}


def played(**fields):
    usual = {"number": 1, "contract": "3H", "declarer": "W", "play": CARDS, "tricks": 9, "players": NAMES}
    return ot.Board(DEAL, **{**usual, **fields})


def test_the_total_is_given_after_every_card_and_a_mistake_is_named():
    (board,) = ot.analyze(played()).boards
    assert board.totals == (8,) * 7 + (9, 9)
    (mistake,) = board.mistakes
    assert (mistake.trick, mistake.seat, mistake.card, mistake.cost) == (2, "S", "HK", 1)
    assert mistake.best == ("H6", "H3", "H2")
    assert (board.lead.card, board.lead.cost, board.makeable) == ("SK", 0, 8)


@pytest.mark.parametrize(("tricks", "excess"), [(9, 0), (11, 2), (8, -1), (13, 4)])
def test_a_claim_is_checked(tricks, excess):
    claim = ot.analyze(played(tricks=tricks, claimed=True)).boards[0].claim
    assert (claim.cards, claim.possible, claim.excess) == (8, 9, excess)


@pytest.mark.parametrize("fields", [{}, {"play": (), "claimed": True}, {"tricks": None, "claimed": True}])
def test_a_record_that_simply_stops_is_no_claim(fields):
    assert ot.analyze(played(**fields)).boards[0].claim is None


def test_the_result_is_set_against_par():
    board = ot.Board(G, dealer="N", vulnerable="NS", contract="3CX", declarer="S", tricks=7)
    (found,) = ot.analyze([board]).boards
    assert (found.score, found.par.score, found.points_over_par, found.imps_over_par) == (-500, -140, -360, -8)


def test_the_mistakes_account_for_the_result_and_dummys_are_declarers():
    rng = Random(1)
    for declarer in "NESWNESW":
        play = play_out(ot.Play(random_deal(rng, 8), rng.choice(["1NT", "1S"]), declarer), rng.choice)
        board = ot.Board(play.deal, contract=play.contract, declarer=declarer, play=play.cards, players=NAMES)
        analysis = ot.analyze(board)
        players = {player.name.upper(): player for player in analysis.players}
        given = sum(player.lost_leading + player.lost_defending for player in analysis.players)
        assert analysis.boards[0].makeable + given - players[declarer].lost_declaring == play.result
        assert (players[declarer].cards, players[play.dummy].cards) == (16, 0)
        assert analysis.boards[0].claim is None


def test_players_add_up_over_boards_and_namesakes_stay_apart():
    analysis = ot.analyze([played(players={"N": "Robot", "E": "Robot", "S": "s"})] * 2)
    assert [player.name for player in analysis.players] == ["Robot (North)", "Robot (East)", "s", "West"]
    south = analysis.players[2]
    assert (south.boards, south.cards, south.mistakes, south.lost_defending) == (2, 4, 2, 2)


def result(number, room, contract, declarer, tricks, home="A"):
    tags = {"Room": room, "HomeTeam": home, "VisitTeam": "B"}
    return ot.Board(number=number, contract=contract, declarer=declarer, tricks=tricks, tags=tags)


def test_a_match_is_scored_by_board_in_any_order():
    (match,) = ot.analyze(
        [
            result(1, "Open", "4S", "N", 10),
            result(2, "Closed", "3NT", "S", 9),
            result(3, "Open", "1C", "N", 7),
            result(3, "Closed", "1C", "N", 7, home="another match"),
            result(1, "Closed", "2S", "N", 10),
            result(2, "Open", "Pass", None, None),
        ]
    ).matches
    assert (match.home, match.visitors, match.swings) == ("A", "B", ((1, 420, 170, 6), (2, 0, 600, -12)))
    assert (match.imps, match.victory_points) == ((6, 12), ot.victory_points(-6, 2))


def test_a_file_is_analysed_as_its_boards_are(tmp_path):
    ot.write([played()], tmp_path / "one.lin")
    assert ot.analyze(tmp_path / "one.lin").boards[0].totals == (8,) * 7 + (9, 9)
    with pytest.raises(ot.BridgeError, match="not a Board"):
        ot.analyze([3])


def test_the_command_tells_people_and_programs(cli, tmp_path):
    ot.write(
        [played(players={**NAMES, "S": "[red]s"}, tricks=10, claimed=True), played(number=2)], tmp_path / "two.pbn"
    )
    words = " ".join(cli("analyze", tmp_path / "two.pbn", "--board", 1).out.split())
    assert "Trick 2: ♥K by [red]s (South) cost 1 trick and let the contract make; right: ♥632." in words
    assert "Claim of 10 tricks at trick 3: best play gives declarer 9." in words
    assert "Board 2" not in words
    first, *rest = cli("analyze", tmp_path / "two.pbn", "--json").records
    assert first["mistakes"] == [
        {"trick": 2, "seat": "S", "card": "HK", "cost": 1, "best": ["H6", "H3", "H2"], "player": "[red]s"}
    ]
    assert [record["kind"] for record in rest] == ["board"] + ["player"] * 5
