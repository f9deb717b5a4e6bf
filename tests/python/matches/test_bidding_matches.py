import numpy as np
import pytest

import overtrick as ot
from overtrick.matches import bidding_only
from overtrick.matches.bidding_only import SolvedDeals, north_south_scores

MATCH = ("match", "2/1", "acol", "--bidding-only", "--seed", "4", "--threads", "1")


def test_a_failure_is_also_scored_doubled():
    table, vulnerable = [[8, 5, 8, 5]] * 5, ot.Vulnerability("EW")
    assert north_south_scores(ot.Auction("3S AP"), table, vulnerable) == (-50, -50)
    assert north_south_scores(ot.Auction("4S AP"), table, vulnerable) == (-100, -300)
    assert north_south_scores(ot.Auction("P 1NT AP"), table, vulnerable) == (200, 500)


def test_each_swing_is_scored_double_dummy_and_charged_once(cli, tmp_path):
    *boards, total = cli(*MATCH, "--boards", "6", "--json", "--output", tmp_path / "bid.pbn").records
    for board in boards:
        for room in (board["open"], board["closed"]):
            contract, declarer = ot.Contract(room["contract"]), room["declarer"]
            tricks = ot.tricks(board["deal"], contract.strain, declarer)
            score = ot.score(contract, tricks, ot.Vulnerability(board["vulnerable"]).includes(declarer))
            assert room["score"] == (score if declarer in "NS" else -score)
        assert board["imps"] == ot.imps(board["open"]["score"] - board["closed"]["score"])
        assert (board["parting"] is None) == (board["open"]["auction"] == board["closed"]["auction"])
    assert (
        sum(row["imps"] for row in total["charges"])
        == round(6 * total["imps_a_board"])
        == sum(b["imps"] for b in boards)
    )
    assert [list(room.auction) for room in ot.read(tmp_path / "bid.pbn")[:2]] == [
        boards[0][room]["auction"] for room in ("open", "closed")
    ]


def test_boards_bid_together_are_bid_as_they_are_alone():
    home, visitors = ot.Robot("2/1", level="quick"), ot.Robot("goren", level="quick")
    marks = [(dealer, vulnerable) for dealer in ot.Seat for vulnerable in ot.Vulnerability] * 2
    boards = [
        ot.Board(deal, dealer=d, vulnerable=v) for deal, (d, v) in zip(ot.generate(32, seed=3), marks, strict=True)
    ]
    results = bidding_only.BiddingMatch(home, visitors).bid_all([(board, [[7] * 4] * 5) for board in boards])
    for board, result in zip(boards, results, strict=True):
        assert result.open == home.system.bid(board.deal, board.dealer, board.vulnerable, visitors.system)
        assert result.closed == visitors.system.bid(board.deal, board.dealer, board.vulnerable, home.system)


def test_kept_tables_are_not_solved_again(cli, tmp_path, monkeypatch):
    path, solved, solve = tmp_path / "tables.npy", [], bidding_only.solve_many
    first = cli(*MATCH, "--boards", "3", "--tables", path).out
    monkeypatch.setattr(
        bidding_only, "solve_many", lambda deals, **how: solved.append(len(deals)) or solve(deals, **how)
    )
    assert cli(*MATCH, "--boards", "3", "--tables", path).out == first and "with failures doubled" in first
    assert solved == [1]  # to check that the file is this seed's
    assert len(SolvedDeals(4, path).tables(2, 2)) == 2 and len(np.load(path)) == 4
    with pytest.raises(ot.BridgeError, match="does not hold the tables of seed 5"):
        SolvedDeals(5, path)


def test_another_file_is_not_taken_for_tables(cli, tmp_path):
    (path := tmp_path / "notes.npy").write_text("mine")
    assert "not a NumPy file of tables" in cli(*MATCH, "--tables", path).err and path.read_text() == "mine"
    assert "give it with --bidding-only" in cli("match", "--tables", path).err
