"""Whole auctions in every system. OVERTRICK_AUCTIONS sets how many deals; the full check is 20000."""

import os
import random

import pytest

import overtrick as ot
from bidding.support import any_switches
from overtrick.bidding.api import meaning_of
from overtrick.dealing.cells import ROW, shapes
from overtrick.robots.inference.readings import readings

COUNT = int(os.environ.get("OVERTRICK_AUCTIONS", "60"))
SYSTEMS = ("sayc", "2/1", "goren", "acol", "swedish")
VULNERABILITIES = ("None", "NS", "EW", "All")


def boards(count, seed):
    for number, deal in enumerate(ot.generate(count, seed=seed)):
        yield deal, "NESW"[number % 4], VULNERABILITIES[number // 4 % 4]


def check_discipline(auction, choices, mine=lambda index: True):
    """No forcing call is dropped, and no artificial bid is the contract unless a pass accepted its suit."""
    for index, choice in enumerate(choices[:-2]):
        if choice.forcing and mine(index + 2) and auction.last_bid != "7NT":
            assert auction[index + 1 : index + 3] != ("P", "P"), f"{auction}: {choice.call} was forcing"
    if auction.last_bid and auction.last_bid != "7NT":
        index = auction.calls.index(auction.last_bid)
        if choices[index].artificial and all(map(mine, range(index + 2, len(auction), 2))):
            accepted = [choice for choice in choices[index + 2 :: 2] if choice.source != "judgement"]
            assert accepted, f"{auction}: {auction.last_bid} was artificial"


def check_sampler_and_aces(choice, deal, auction):
    """Partner's own test and the sampler's weights admit the hand, and no slam is freely bid against two known aces."""
    hand, meaning = deal[choice.seat], meaning_of(choice)
    assert meaning.cells >> ROW * hand.hcp + shapes().index(hand.lengths) & 1, f"{deal} {auction}: {choice}"
    if choice.call != "P":
        assert readings(meaning)[0][shapes().index(hand.lengths), hand.hcp] > 0, f"{deal} {auction}: {choice}"
    at = meaning.turn.at
    if choice.call.level > 5 and not (at.forced and at.last_bid >= "5NT"):
        partners = meaning.turn.heard[-2].picture.range(ot.aces)[1]
        assert ot.aces.of(hand) + partners >= 3, f"{deal} {auction}: {choice}"


def check_auction(system, deal, dealer, vulnerable, opponents=None):
    auction = system.bid(deal, dealer, vulnerable, opponents)
    choices = system.explain(auction, vulnerable, opponents)
    assert auction.finished and len(auction) <= 40
    for choice in choices:
        assert choice.source != "none" and "; or" not in choice.meaning, f"{deal} {auction}: {choice}"
        assert choice.shows(deal[choice.seat]), f"{deal} {auction}: {choice}"
        check_sampler_and_aces(choice, deal, auction)
    check_discipline(auction, choices)


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_hand_fits_what_its_calls_showed(name):
    for board in boards(COUNT, seed=5):
        check_auction(ot.system(name), *board)


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_hand_fits_its_picture(name):
    system = ot.system(name)
    for deal, dealer, vulnerable in boards(COUNT // 4, seed=8):
        auction = system.bid(deal, dealer, vulnerable)
        for seat, picture in system.pictures(auction, vulnerable).items():
            low, high = picture.range(ot.hcp)
            assert picture(deal[seat]) and low <= deal[seat].hcp <= high, f"{deal} {auction}: {seat}"


@pytest.mark.parametrize("name", SYSTEMS)
def test_any_switches_against_any_system(name):
    rng = random.Random(1)
    for board in boards(COUNT // 4, seed=6):
        system = ot.system(name, **any_switches(name, rng, 0.5))
        check_auction(system, *board, opponents=rng.choice(SYSTEMS))


@pytest.mark.parametrize("name", SYSTEMS)
def test_calls_outside_the_system_break_nothing(name):
    rng, system = random.Random(2), ot.system(name)
    for deal, dealer, vulnerable in boards(COUNT // 4, seed=7):
        auction, wild = ot.Auction(dealer=dealer), set()
        while not auction.finished:
            if rng.random() < 0.25:
                wild.add(len(auction))
                auction = auction.after(rng.choice(auction.legal_calls()[:12]))
            else:
                auction = auction.after(system.choose(deal[auction.turn], auction, vulnerable).call)
        choices = system.explain(auction, vulnerable)
        assert all(choice.meaning.endswith(".") and choice.picture.possible for choice in choices)
        check_discipline(auction, choices, lambda index, wild=wild: index not in wild)
