"""What the auction remembers: the agreed suit, the captain, values already shown, the part-score and the ranges."""

import pytest

import overtrick as ot
from overtrick.dealing import anything

BASES = ("sayc", "2/1", "goren", "acol", "swedish")


def hands_for(system, auction, count=60, extra=anything):
    """For the seat whose turn it is, given its earlier calls."""
    picture = system.pictures(auction)[ot.Auction(auction, dealer="N").turn]
    return [deal["N"] for deal in ot.generate(count, seed=3, north=picture & extra)]


@pytest.mark.parametrize("auction", ["1S P 2NT P", "1S P 2NT P 3NT P", "1S P 2S P", "1S P 3S P 4C P 4D P"])
def test_with_a_suit_agreed_4nt_asks_for_key_cards(auction):
    system = ot.system("2/1")
    assert system.meaning("4NT", auction).meaning.startswith("Key-card Blackwood, with spades")
    assert "key cards" in system.meaning("5H", f"{auction} 4NT P").meaning


@pytest.mark.parametrize("name", BASES)
def test_with_a_major_agreed_a_new_suit_is_a_try_or_a_control(name):
    system = ot.system(name)
    for call in ("3C", "3D", "3H"):
        assert "a try for game" in system.meaning(call, "1S P 2S P").meaning.lower()
    fourth = system.meaning("4H", "1S P 3S P 4C P 4D P")
    assert fourth.meaning.startswith("A control in hearts") and fourth.forcing


def test_game_tries_are_made_and_answered_both_ways():
    system = ot.system("2/1")
    calls = [system.choose(hand, "1S P 2S P").call for hand in hands_for(system, "1S P 2S P", extra=ot.hcp(15, 16))]
    assert sum(call in ("3C", "3D", "3H") for call in calls) >= 5
    assert {"3S", "4S"} <= {system.choose(hand, "1S P 2S P 3D P").call for hand in hands_for(system, "1S P 2S P 3D P")}


@pytest.mark.parametrize("name", ["sayc", "2/1"])
@pytest.mark.parametrize(("auction", "spades"), [("1NT P 2H P 2S P", 5), ("1NT P 2C P 2D P", 4)])
def test_a_balanced_sixteen_invites_a_slam(name, auction, spades):
    system, wanted = ot.system(name), ot.balanced & ot.hcp(16, 17) & ot.spades(spades)
    assert {system.choose(hand, auction).call for hand in hands_for(system, auction, 20, wanted)} == {"4NT"}


@pytest.mark.parametrize(
    ("auction", "hand", "call"),
    [
        ("1NT P 2C", "85.972.J43.KQJ95", "X"),
        ("1S P 3S P 4NT P 5D", "85.9732.KQ53.874", "X"),
        ("1S P 3S P 4NT P 5D", "85.KQ32.9753.874", "P"),
        ("1S P 3S P 4D", "85.9732.KQ53.874", "P"),  # he will be on lead himself
    ],
)
def test_an_artificial_bid_is_doubled_for_the_lead(auction, hand, call):
    assert ot.system("2/1").choose(hand, auction).call == call


@pytest.mark.parametrize("auction", ["3H P P 3S", "2H 2S 3H 3S", "1NT P 2D P 2H P 4H P", "1S P 2S P 4S P"])
def test_a_hand_that_has_shown_its_values_does_not_bid_them_again(auction):
    system = ot.system("2/1")
    assert {system.choose(hand, auction).call for hand in hands_for(system, auction)} == {"P"}


def test_no_major_is_invented_after_stayman():
    system, auction = ot.system("2/1"), "1NT P 2C P 2D P"
    hands = hands_for(system, auction, extra=ot.spades(0, 4) & ot.hearts(0, 4))
    assert not {system.choose(hand, auction).call for hand in hands} & {"2H", "2S", "3H", "3S"}


@pytest.mark.parametrize("name", BASES)
def test_a_part_score_lowers_the_game(name):
    system = ot.system(name).scored("rubber", 60)
    assert system.choose("K87.AQ4.K962.J53", "1NT P").call == "P"
    past_game = 0
    for deal in ot.generate(40, seed=4, north=ot.hcp(12, 16), south=ot.hcp(9, 12)):
        auction = ot.Auction(dealer="N")
        while not auction.finished:
            auction = auction.after(system.choose(deal[auction.turn], auction).call if auction.turn in "NS" else "P")
        past_game += auction.last_bid is not None and auction.last_bid >= "3NT"
    assert past_game <= 8


@pytest.mark.parametrize("name", BASES)
@pytest.mark.parametrize(
    ("notrump", "hcp", "rebid"), [("14-16", 17, "2NT"), ("14-16", 13, "1NT"), ("12-14", 15, "1NT")]
)
def test_a_changed_notrump_range_moves_the_rebids(name, notrump, hcp, rebid):
    system = ot.system(name, notrump=notrump)
    shape = ot.shape("2=3=4=4", "2=3=3=5") & ot.hcp(hcp) & system.meaning("1C").shows
    hands = [deal["N"] for deal in ot.generate(15, seed=5, north=shape)]
    assert {system.choose(hand, "1C P 1S P").call for hand in hands} == {rebid}


@pytest.mark.parametrize(("auction", "call"), [("1D X 2D", "2H"), ("1S P 1NT X 2D", "2H"), ("1H X 3H", "3S")])
def test_a_free_bid_opposite_a_take_out_double_does_not_force(auction, call):
    assert ot.system("2/1").meaning(call, auction).forcing is None


def test_a_changed_notrump_range_moves_a_rebid_in_competition():
    weak, strong = (ot.system("2/1", notrump=each).meaning("1NT", "1C P 1H 1S").picture for each in ("12-14", "15-17"))
    assert weak.range(ot.hcp)[0] == 15 > strong.range(ot.hcp)[1]


def test_4nt_invites_after_puppet_stayman_finds_no_suit():
    assert ot.system("2/1").meaning("4NT", "2NT P 3C P 3D P").meaning.startswith("Invites")


def test_a_part_score_makes_a_transfer_to_game_needless():
    assert ot.system("2/1").scored("rubber", 60).choose("KQJ872.A94.Q4.75", "1NT P").call == "2H"
