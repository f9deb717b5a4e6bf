"""A card's own calls."""

import pickle
import random
from pathlib import Path

import pytest

import overtrick as ot
from overtrick.bidding.cards.checking import dead_calls_of, gaps_of
from overtrick.bidding.cards.names import BASES, SHIPPED

EXAMPLES = Path(__file__).parents[3] / "examples" / "cards"
FLANNERY = """\
base = "2/1"

[[calls]]
after = ""
call = "2D"
shows = "4 spades, 5 hearts, 11-15 hcp"
means = "Flannery"
artificial = true

[[calls]]
after = "2D P"
call = "2NT"
shows = "13+ hcp"
means = "Asks for a minor"
artificial = true
forcing = "game"
"""


def card(*entries, base="2/1"):
    return ot.System.from_card(f'base = "{base}"\ncalls = [\n' + "".join(f"{{{each}}},\n" for each in entries) + "]")


def test_a_call_is_bid_read_and_explained_on_either_side():
    ours = ot.System.from_card(FLANNERY)
    choice = ours.choose("KQ72.AJ952.K4.54")
    assert (choice.call, choice.meaning, choice.artificial) == ("2D", "Flannery.", True)
    assert choice.ranges == "11-15 HCP, 4 spades, 5 hearts"
    assert ot.system("acol").explain("2D", opponents=ours, seat="E")[0].meaning == "Flannery."
    assert ours.choose("A3.KQ4.AQ32.J762", "2D P").forcing == "game"


def test_the_bases_meaning_and_replies_are_gone():
    ours = ot.System.from_card(FLANNERY)
    assert ours.choose("72.52.KQJ874.Q43").call == "P"
    assert ours.choose("J3.K84.98432.J76", "2D P").call == "2H"  # by judgement, and never left in diamonds
    assert {choice.source for choice in ours.meanings("2D P")} == {"judgement", "The card's own calls"}
    assert "Over their weak two" not in {each.source for each in ot.system("sayc").meanings("2D", opponents=ours)}


@pytest.mark.parametrize("defence", ["sayc", "2/1"])
def test_opponents_come_in_over_an_artificial_opening(defence):
    def calls(opponents, auction, *hands):
        return [ot.system(defence).choose(hand, auction, opponents=opponents).call for hand in hands]

    hands = "AQ7.KJ5.AQ32.Q94", "AKJ2.AQ5.AK32.K4", "AQJ72.K5.A32.942", "872.Q52.K432.942"
    assert calls(ot.system(EXAMPLES / "multi.toml"), "2D", *hands) == ["2NT", "X", "2S", "P"]
    assert calls("precision", "1C", "72.K5.432.AQJ942", "872.Q52.K432.942") in (["2C", "P"], ["3C", "P"])
    assert calls(ot.System.from_card(FLANNERY), "2D", "72.K5.AQJ942.A32") == ["3D"]


def test_only_the_hands_that_fit_make_the_call():
    ours = card('after = "1NT P", call = "3NT", shows = "6+ clubs, 7-8 hcp"', 'call = "7NT", shows = "0 hcp"')
    assert ours.meaning("3NT", "1NT P").shows.implies(ot.constraint("6+ clubs, 7-8 hcp"))
    assert ours.choose("5432.432.432.432").call == "7NT"


def test_letters_stand_for_suits():
    ours = card(
        'after = "1M P", call = "3C", shows = "4 M, 0-3 oM, 7-9 hcp", means = "Four M", artificial = true',
        'after = "1C 1x", call = "#y", shows = "6+ y, 0-5 hcp", means = "Weak, with y"',
    )
    assert [ours.choose("K872.Q52.K43.542", f"1{major} P").call for major in "SH"] == ["3C", "2H"]
    assert ours.meaning("3C", "1H P").meaning == "Four hearts."
    assert ours.choose("72.QJ8752.43.542", "1C 1S").meaning == "Weak, with hearts."
    assert ours.choose("AKJ93.A3.K872.K3", "1S P 3C P").call != "3NT"  # the fit is agreed


def test_seat_and_vulnerability():
    ours = card('after = "P P", call = "1NT", shows = "balanced, 9-11 hcp", vulnerable = false')
    hand = "K872.Q52.K43.Q42"
    calls = [ours.choose(hand, before, marks).call for before, marks in (("P P", "EW"), ("P P", "NS"), ("", "EW"))]
    assert calls[0] == "1NT" and "1NT" not in calls[1:]


def test_base_replies():
    entry = 'call = "1NT", shows = "semibalanced, 13-15 hcp"'
    hand = "QJ872.52.743.542"
    assert card(entry + ", base_replies = true").choose(hand, "1NT P").convention == "transfers"
    assert card(entry).choose(hand, "1NT P").source == "judgement"
    assert ot.system("precision").choose(hand, "1C P 1D P 1NT P").convention == "transfers"


def test_a_call_with_two_meanings_promises_only_what_both_do():
    ours = card(
        'call = "2D", shows = "6 hearts, 5-9 hcp", means = "Weak", artificial = true',
        'call = "2D", shows = "24+ hcp", means = "huge", forcing = "game"',
    )
    choice = ours.choose("AKQ2.AKQ.AK3.432")
    assert (choice.call, choice.meaning, choice.forcing, choice.artificial) == ("2D", "Weak; or huge.", None, True)


@pytest.mark.parametrize("after", ["2d pass", "2♦, P", "2D-P", "2D (P)", " 2D  P | X "])
def test_an_auction_as_people_type_it(after):
    ours = ot.System.from_card(FLANNERY.replace("2D P", after).replace("2NT", "2n"))
    assert ours.meaning("2NT", "2D P").meaning == "Asks for a minor."


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("5 hearts", "5 harts", "line 6: shows: .*did you mean hearts"),
        ("13+ hcp", "north has 5 hearts", "line 13: shows: .*a deal, not a hand"),
        ("13+ hcp", "4+ M", "line 13: shows: .*unknown word"),
        ('"2NT"', '"2Z"', "line 12: call: '2Z' is not a call"),
        ('"2NT"', '"1NT"', "line 12: call: 1NT cannot be called after '2D P'"),
        ('"2NT"', '"X"', "line 12: call: X cannot be called"),
        ("2D P", "2D P 1H P", "line 11: after: no auction goes on"),
        ("2D P", "2D Q", "line 11: after: 'Q' is not a call"),
        ("2D P", "1NT-2C", "line 11: after: write both sides' calls"),
        ('"game"', '"slam"', 'line 16: forcing: it must be "one round" or "game"'),
        ('"game"', "true", r"line 16: .*Under each \[\[calls\]\] go"),
        ('forcing = "game"', 'agrees = "M"', "line 16: agrees: 'M' is not"),
        ('means = "Asks', 'meaning = "Asks', "line 14: .*unknown field `meaning`"),
        ('shows = "13+ hcp"\n', "", "line 10: this entry needs a line such as shows"),
        ("Flannery", "Flan\\u0000nery", "line 7: means: it must be one line"),
        ('"13+ hcp"', '"""\n13+ hcp,\nspdes"""', "line 13: shows: "),
    ],
)
def test_a_mistake_is_named_by_its_line(old, new, message):
    with pytest.raises(ot.BridgeError, match=f"ours.toml, {message}"):
        ot.System.from_card(FLANNERY.replace(old, new), "ours.toml")


def test_a_mistake_in_a_list_of_entries_is_named_by_its_line():
    sound = 'call = "2D", shows = "anything"'
    for faulty in ('call = "2H", shows = "harts"', 'call = "2H", show = "anything"'):
        with pytest.raises(ot.BridgeError, match="line 5: "):
            card(sound, sound, faulty, sound, sound)


def test_the_command_reports_hands_without_a_call_and_calls_without_a_hand(tmp_path, cli):
    entries = [
        ("", "2C", "6+ clubs, 11-15 hcp"),
        ("", "2H", "4 spades, 5 hearts, 12-14 hcp"),
        ("", "3S", "8 spades, 8 hearts"),
        ("2D P 2NT P", "3C", "18+ hcp"),
        ("2D P 2NT P", "P", "anything"),
        ("2H P", "2S", "anything"),
    ]
    more = "".join(f'[[calls]]\nafter = "{each[0]}"\ncall = "{each[1]}"\nshows = "{each[2]}"\n' for each in entries)
    (path := tmp_path / "ours.toml").write_text(FLANNERY.replace("2/1", "sayc") + more)
    faults = [record for record in cli("bid", "--card", "--system", path, "--json").records if "fault" in record]
    assert [fault["line"] for fault in faults if fault["fault"] == "never made"] == [21, 25, 29, 33, 37]
    gaps = {(" ".join(fault["auction"]), fault["lost"]): fault for fault in faults if fault["fault"] == "no call"}
    assert gaps["", "2C"]["hands"] == "22+ HCP" and ot.Hand(gaps["", "2C"]["example"]).hcp >= 22
    assert gaps["2D P", None]["hands"] == "0-12 HCP"
    printed = cli("bid", "--card", "--system", path).out
    assert "line 25: 3S as an opening: no hand has" in printed and "22+ HCP" in printed


@pytest.mark.parametrize("name", [*SHIPPED, EXAMPLES / "multi.toml", EXAMPLES / "bergen.toml"], ids=str)
def test_the_cards_that_ship_are_plain_cards(name):
    system = ot.system(name)
    copy = ot.System.from_card(system.card)
    assert copy == system == pickle.loads(pickle.dumps(system)) and copy.base in BASES
    assert (copy.title, copy.summary) == (system.title, system.summary)
    assert not dead_calls_of(system)
    assert all(gap.example.hcp < 12 for gap in gaps_of(system) if gap.lost)  # no opening hand has lost its call
    choice = system.choose("AK72.AQ952.K4.A4")
    assert pickle.loads(pickle.dumps(choice)).shows("AK72.AQ952.K4.A4")


def test_damaged_calls_give_only_bridge_errors():
    rng, refused = random.Random(4), 0
    pieces = [
        "[[calls]]\n",
        "|",
        "#",
        "*",
        "?",
        "(",
        '"',
        "\n",
        "M",
        "oM",
        "1x ",
        "XX",
        "...",
        "-",
        "NT",
        "8",
        "\\",
        " P",
    ]
    for _ in range(400):
        start = rng.randrange(len(FLANNERY))
        try:
            ours = ot.System.from_card(FLANNERY[:start] + rng.choice(pieces) + FLANNERY[start + rng.randrange(4) :])
        except ot.BridgeError as error:
            refused += ", line " in str(error)
        else:
            assert ot.System.from_card(ours.card) == ours
    assert refused > 250


def random_card(rng):
    """Entries that make sense one by one, and none together."""
    words = ["1C", "1x", "1M", "1m", "1NT", "2x", "2C", "2NT", "*", "#y", "3x|4x"]
    shows = ["anything", "12+ hcp", "0-9 hcp", "balanced", "5+ spades", "0-1 hearts", "6+ longest", "losers <= 7"]
    entries = []
    while len(entries) < 12:
        after = " ".join(
            rng.choice(["P", "P", "P", "?", "X", "*"] if n % 2 else words) for n in range(rng.randrange(5))
        )
        call = rng.choice(["P", "X", "XX", "#x", "#z", "#oM", "#NT", "1x", "2M", "2C", "2D", "3NT", "4NT", "7NT"])
        flags = ("artificial = true", 'forcing = "game"', "base_replies = true", 'agrees = "S"', "vulnerable = true")
        entry = ", ".join(
            [f'after = "{after}", call = "{call}", shows = "{", ".join(rng.sample(shows, 2))}"']
            + [flag for flag in flags if rng.random() < 0.3]
        )
        try:
            card(entry)
        except ot.BridgeError:
            continue
        entries.append(entry)
    return card(*entries, base=rng.choice(BASES))


@pytest.mark.parametrize("seed", range(6))
def test_any_card_bids_legally_and_truthfully(seed):
    rng = random.Random(seed)
    ours, theirs = random_card(rng), random_card(rng)
    for deal in ot.generate(20, seed=seed):
        marks = rng.choice(["None", "All"])
        auction = ours.bid(deal, "N", marks, theirs)
        for choice in ours.explain(auction, marks, theirs):
            assert choice.shows(deal[choice.seat]) and choice.meaning, (deal, auction)
    assert all(call.line > 2 for call in dead_calls_of(ours)) and all(len(gap.example) == 13 for gap in gaps_of(ours))
