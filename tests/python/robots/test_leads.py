import dataclasses
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import overtrick as ot
from overtrick.robots.sampling import sample, sample_where
from overtrick.robots.style import checked_style

HAND = "KQJ85.A4.987.654"
VIEW = ot.View("E", HAND, "1NT P 3NT AP")
STYLE = checked_style(seed=1, threads=1)


def test_every_lead_has_the_defenders_own_tally():
    leads = ot.rank_leads(VIEW, samples=24, seed=1, threads=1)
    values = [ot.card_values(ot.Position(deal, "NT", "E")) for deal in ot.Deals(sample(VIEW, STYLE, 24))]
    assert sorted(lead.card for lead in leads) == sorted(ot.Hand(HAND))
    for lead in leads:
        assert lead.tricks == pytest.approx(sum(value[lead.card] for value in values) / 24)
        assert lead.beats == pytest.approx(sum(value[lead.card] >= 5 for value in values) / 24)
        assert lead.error > 0
    assert (leads[0].card, leads[0].imps, leads[0].imps_error) == ("SK", 0, 0)
    assert [lead.imps for lead in leads] == sorted((lead.imps for lead in leads), reverse=True)


def test_an_executor_gives_the_same_figures():
    with ThreadPoolExecutor(2) as executor:
        shared = ot.rank_leads(VIEW, samples=8, seed=2, executor=executor)
    assert shared == ot.rank_leads(VIEW, samples=8, seed=2, threads=1)


def test_extra_constraints_always_hold_and_the_auction_still_counts():
    # A walk keeps to the suit that it starts with, so it takes many of them to show the two suits' shares.
    deals = ot.Deals(sample_where(VIEW, STYLE, 4000, "west(7+ clubs) or west(7+ diamonds)"))
    assert all((ot.clubs(7, 13) | ot.diamonds(7, 13))(deal["W"]) and deal["E"] == ot.Hand(HAND) for deal in deals)
    assert 1200 < sum(deal["W"].length("C") >= 7 for deal in deals) < 2800
    assert sum(ot.hcp(14, 18)(deal["N"]) for deal in deals) > 3000


@pytest.mark.parametrize(
    ("view", "options", "message"),
    [
        (ot.View("W", HAND, "1NT P 3NT AP"), {}, "East leads against North, not West"),
        (ot.View("E", HAND, "1NT"), {}, "the auction has not ended"),
        (ot.View("E", HAND, "P P P P"), {}, "passed out"),
        (VIEW, {"where": "north(31+ hcp)"}, "HCP"),
        (VIEW, {"samples": 1}, "samples"),
    ],
)
def test_bad_requests_name_their_cause(view, options, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.rank_leads(view, **options)


def test_the_command_takes_an_auction_without_its_last_passes(cli):
    arguments = ("lead", "--hand", HAND, "--auction", "1NT P 3NT", "--samples", 8, "--seed", 2, "--threads", 1)
    records = cli(*arguments, "--json").records
    assert [(one["card"], one["beats"]) for one in records] == [
        (lead.card, lead.beats) for lead in ot.rank_leads(VIEW, samples=8, seed=2, threads=1)
    ]
    assert "against 3NT by North" in cli(*arguments, "--west", "5+ hearts").out
    assert cli("lead", "--hand", HAND, "--auction", "P").status == 2


def test_matchpoints_are_against_the_best_lead_and_are_fields_like_the_rest():
    leads = ot.rank_leads(ot.View("E", "KQJT8.A4.987.654", "1NT P 3NT AP"), samples=12, seed=1, threads=1)
    by_card = {lead.card: lead for lead in leads}
    assert (by_card["SK"].matchpoints, by_card["SK"].matchpoints_error) == (0.5, 0)
    assert by_card["H4"].matchpoints < 0.4
    assert dataclasses.replace(by_card["SK"], tricks=1).matchpoints == 0.5
    with pytest.raises(dataclasses.FrozenInstanceError):
        leads[0].matchpoints = 1
    assert pickle.loads(pickle.dumps(leads[-1])).matchpoints == leads[-1].matchpoints
