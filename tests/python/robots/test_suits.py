import itertools
import json
import pickle
import random
from functools import cache
from math import comb

import pytest

import overtrick as ot
from overtrick.cli.app import run
from overtrick.robots.cards.one_suit import exact_leads

RANKS = "23456789TJQKA"


def chance_of_split(west, missing, vacant):
    return comb(sum(vacant) - missing, vacant[0] - west) / comb(sum(vacant), vacant[0]) if west <= vacant[0] else 0


def subsets(cards):
    return [frozenset(some) for count in range(len(cards) + 1) for some in itertools.combinations(cards, count)]


def undominated(results):
    results = set(results)
    return [
        one for one in results if not any(one != other and min(map(int.__sub__, other, one)) >= 0 for other in results)
    ]


def brute_force(north, south, entries, vacant):
    """The best mean, with every card and layout told apart, and with no bounds."""
    missing = frozenset(range(13)) - north - south
    wests = subsets(missing)

    def worst(fronts):
        results = [(99,) * len(wests)]
        for front in fronts:
            results = undominated(tuple(map(min, one, other)) for one in results for other in front)
        return results

    def replies(layouts, defender):
        cards = {}
        for number, held in layouts:
            for card in held[defender] or [-1]:
                rest = tuple(hand - {card} for hand in held)
                cards.setdefault(card, []).append((number, rest))
        return cards.items()

    @cache
    def front(hands, layouts, entries, on_lead):
        alive = {number for number, _ in layouts}
        results = [tuple(0 if number in alive else 99 for number in range(len(wests)))]
        for hand in (0, 1):
            left = tuple(count - (seat == hand != on_lead) for seat, count in enumerate(entries))
            for lead in hands[hand] if min(left) >= 0 else ():
                results += worst(
                    undominated(
                        result
                        for third in hands[1 - hand] or [-1]
                        for result in worst(
                            after(hands, tuple(rest), left, hand, (lead, second, third, fourth))
                            for fourth, rest in replies(seen, hand)
                        )
                    )
                    for second, seen in replies(layouts, 1 - hand)
                )
        return undominated(results)

    def after(hands, layouts, entries, hand, cards):
        winner = {0: hand, 2: 1 - hand}.get(cards.index(max(cards)))
        later = front(tuple(held - set(cards) for held in hands), layouts, entries, winner)
        return [tuple(min(99, tricks + (winner is not None)) for tricks in result) for result in later]

    odds = [chance_of_split(len(west), len(missing), vacant) for west in wests]
    layouts = tuple((number, (west, missing - west)) for number, west in enumerate(wests))
    return max(
        sum(map(float.__mul__, map(float, odds), result)) for result in front((north, south), layouts, entries, None)
    )


@pytest.mark.parametrize(
    ("north", "south", "entries", "vacant"),
    [("AQT987654", "2", (1, 2), (13, 13)), ("AQ9876543", "J", (0, 1), (4, 11)), ("KJ9876543", "2", (1, 1), (9, 6))],
)
def test_it_agrees_with_a_search_that_takes_no_short_cuts(north, south, entries, vacant):
    hands = (frozenset(map(RANKS.index, holding)) for holding in (north, south))
    found = ot.suit_play(north, south, entries=entries, vacant=vacant)
    assert found.mean == pytest.approx(brute_force(*hands, entries, vacant))


@pytest.mark.parametrize(
    ("north", "south", "tricks", "chance", "words"),
    [
        ("AQ", "xx", 2, 0.5, "Finesse the queen."),
        ("AJ10", "xxx", 2, 0.76, "Finesse the ten, then finesse the jack."),
        ("AKJx", "xxxx", 4, 0.3391, "Cash the ace, then finesse the jack"),
        ("AKJxx", "xxxx", 5, 0.5313, "Cash the ace and king."),
        ("AJxx", "K9xx", 3, 1, "Cash the ace, then finesse the nine."),
        ("AK109x", "xxxx", 5, 0.4635, "Cash the ace and king. If East drops the jack on the ace, finesse the nine."),
        ("AKQ", "-", 3, 1, "Play from the top."),
    ],
)
def test_textbook_combinations(north, south, tricks, chance, words):
    found = ot.suit_play(north, south)
    assert found.chances[tricks] == pytest.approx(chance, abs=1e-4)
    assert str(found.lines[tricks]).startswith(words)


def test_vacant_places_turn_a_two_way_finesse():
    assert ot.suit_play("AJ32", "KT98", vacant=(12, 6)).lines[4].words.startswith("Cash the king")
    assert ot.suit_play("AJ32", "KT98", vacant=(6, 12)).lines[4].words.startswith("Cash the ace")


def test_without_an_entry_a_long_suit_is_ducked():
    found = ot.suit_play("AKQxxx", "xx", entries=(0, None))
    assert found.lines[5].words.startswith("Duck a round")
    assert found.chances[5] == pytest.approx(1 - 2 * chance_of_split(5, 5, (13, 13)))


def test_a_broken_suit_opposite_a_void_is_solved():
    weaker, broken, stronger = (ot.suit_play(north, "-").mean for north in ("Q10432", "Q10864", "Q10987"))
    assert weaker < broken < stronger


@pytest.mark.parametrize(("needed", "leads"), [(11, ["SA"]), (12, []), (8, [])])
def test_where_one_suit_decides_its_exact_lead_is_offered_to_the_robot(needed, leads):
    """For one loser the ace comes first; for none, the lead is dummy's; and eight tricks are there from the top."""
    auction = ot.Auction("6S AP", "S")
    view = ot.View("S", "AQT76.AK.AK5.AK2", auction, dummy="5432.432.Q43.Q43", played="HQ H2 H5 HA")
    assert exact_leads(view, needed) == leads


@pytest.mark.parametrize(("north", "south", "mean"), [("KJ75", "93", 1.090435), ("KJ975", "-", 0.823432)])
def test_suits_in_which_no_cards_touch_are_solved(north, south, mean):
    assert ot.suit_play(north, south).mean == pytest.approx(mean, abs=1e-6)


def test_a_broken_suit_opposite_a_bare_king_is_solved():
    weaker, broken, stronger = (ot.suit_play(north, "K").mean for north in ("J9643", "J9753", "J9876"))
    assert weaker < broken < stronger


def test_any_suit_gives_figures_that_agree_with_each_other():
    chance = random.Random(1)
    for _ in range(60):
        cards = chance.sample(RANKS, chance.randint(1, 13))
        cut = chance.randint(0, len(cards))
        north, south = "".join(cards[:cut]), "".join(cards[cut:])
        vacant = (chance.randint(0, 13), 13)
        entries = (chance.choice([None, 1, 2]), chance.choice([None, 1]))
        found = ot.suit_play(north, south, vacant=vacant, entries=entries)
        assert sum(split.chance for split in found.splits) == pytest.approx(1)
        assert found.mean == pytest.approx(ot.suit_play(south, north, vacant=vacant[::-1], entries=entries[::-1]).mean)
        assert found.mean <= ot.suit_play(north, south, vacant=vacant).mean + 1e-9
        for line in found.lines.values():
            table = zip(found.splits, line.tricks, strict=True)
            assert sum(split.chance * tricks for split, tricks in table) == pytest.approx(line.mean)
            assert all(odds <= found.chances[tricks] + 1e-9 for tricks, odds in line.chances.items())
            assert line.words.endswith(".")
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize(
    ("arguments", "settings", "message"),
    [
        (("AK", "KQ"), {}, "the K appears twice"),
        (("AZ", "2"), {}, "North's 'AZ' is not a holding"),
        (("A", 32), {}, "South's 32 is not a holding"),
        (("x" * 9, "x" * 5), {}, "14 cards"),
        (("", "-"), {}, "0 cards"),
        (("AK", "2"), {"vacant": (4, 4)}, "10 cards are missing, but there are 8"),
        (("AK", "2"), {"vacant": 13}, "vacant must be two numbers"),
        (("AK", "2"), {"entries": (0, -1)}, "entries must be from 0"),
        (("AK", "-"), {"entries": (0, 3)}, "the first lead needs one"),
    ],
)
def test_bad_input_names_its_cause(arguments, settings, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.suit_play(*arguments, **settings)


def test_the_command_gives_lines_splits_and_what_it_assumes(capsys):
    assert run(["suit", "AJxx", "K9xx"]) == 0
    shown = " ".join(capsys.readouterr().out.split())
    assert "3 tricks 100.00% B Cash the ace" in shown
    assert "Q10xx x 3 8.48%" in shown
    assert "defenders who see the cards" in shown
    assert run(["suit", "AQ", "xx", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["lines"]["2"]["words"] == "Finesse the queen."
