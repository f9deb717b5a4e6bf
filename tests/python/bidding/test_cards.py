import pickle
import random

import pytest

import overtrick as ot
from bidding.support import any_switches
from overtrick.bidding.cards import convention_card
from overtrick.bidding.cards.names import SHIPPED, SYSTEMS
from overtrick.robots.agreements import agreements_of

CARD = """\
name = "Ann and Bo"
base = "2/1"

[ranges]
notrump = "12-14"
openings = "sound"

[conventions]
dont = true
drury = false

[carding]
signals = "upside-down"
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "Ours.toml").write_text(CARD, encoding="utf-8")
    return tmp_path / "Ours.toml"


def test_a_card_changes_its_base(path):
    ours = ot.system(path)
    assert (ours.name, ours.title, ours.carding.signals) == ("2/1", "Ann and Bo", "upside-down")
    assert [ours.conventions[name] for name in ("dont", "landy", "drury", "texas")] == [True, False, False, True]
    assert ours.choose("A87.K92.Q43.KJ54").call == "1NT" and ours.choose("KQJ72.4.A9843.54").call == "P"
    assert ours.choose("A87.KQ2.Q43.AJ54", "1C P 1H P").call == "1NT"
    assert ours == ot.system(
        "two_over_one", notrump=(12, 14), openings="sound", dont=True, drury=False, signals="upside-down"
    )


def test_a_card_goes_wherever_a_name_does(path, cli):
    assert ot.Robot(str(path)).system == ot.system(path)
    assert cli("bid", "A87.K92.Q43.KJ54", "--system", path, "--json").records[0]["call"] == "1NT"
    assert cli("match", f"quick:{path}", "acol", "--bidding-only", "--boards", "1", "--seed", "1").status == 0
    theirs = ot.system("sayc").explain("1NT", opponents=str(path), seat="E")[0]
    assert theirs.ranges.startswith("12-14 HCP")


def test_a_card_as_notepad_saves_it(path):
    plain = ot.system(path)
    path.write_bytes(b"\xef\xbb\xbf" + CARD.replace("\n", "\r\n").encode())
    assert ot.system(path) == plain


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_system_is_written_read_pickled_and_printed(name):
    rng = random.Random(1)
    for _ in range(3):
        system = ot.system(name, **any_switches(name, rng, 0.6))
        assert ot.System.from_card(system.card) == system == pickle.loads(pickle.dumps(system))
    on = sum(system.conventions.values()) - (system.conventions["keycard"] and system.conventions["blackwood"])
    printed = dict(convention_card(system))
    plain = ("General", "Opening bids", "Calls of its own", "Leads and signals")
    assert sum(len(lines) for heading, lines in printed.items() if heading not in plain) == on


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize(("notrump", "hand"), [("10-12", "A87.K92.Q43.Q754"), ("14-16", "A87.KQ2.Q43.KJ54")])
def test_any_system_takes_another_notrump(name, notrump, hand):
    system = ot.system(name, notrump=notrump)
    assert system.choose(hand).call == "1NT" and (notrump in system.summary or name in SHIPPED)
    assert system.choose("KQ2.AJ4.K9872.A5", "1NT P").call not in ("P", "2NT")


def test_a_pickled_card_needs_no_file(path):
    ours = ot.system(path).scored("rubber", 60)
    pickled = pickle.dumps(ours)
    path.unlink()
    assert (pickle.loads(pickled), pickle.loads(pickled).title) == (ours, "Ann and Bo")


def test_the_command_prints_and_writes_a_card(path, cli):
    printed = cli("bid", "--card", "--system", path).out
    assert all(words in printed for words in ("Ann and Bo", "12-14", "DONT", "Upside-down"))
    assert ot.System.from_card(cli("bid", "--write-card", "--system", path).out) == ot.system(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("drury", "drurry", "line 10: 2/1 has no convention 'drurry'; did you mean drury"),
        ("drury = false", "landy = true", "line 10: landy and dont give the same calls different meanings"),
        ("drury = false", "stayman = false\nsmolen = true", "line 11: smolen needs stayman, which is switched off"),
        ("drury = false", "dont = false", "line 10: this is not TOML.* given twice"),
        ("false", '"no"', "line 10: this does not fit a card .*switches that are true or false"),
        ("false", "no", "line 10: this is not TOML"),
        ("12-14", "14-12", "line 5: the no-trump range 14-12 runs backwards"),
        ("12-14", "12-18", "line 5: .* too wide"),
        ("12-14", "19-21", "line 5: .* within 10-19"),
        ("sound", "solid", "line 6: openings must be sound or standard or light"),
        ("2/1", "roman", "line 2: 'roman' is not a bidding system"),
        ("2/1", "precision", "line 2: precision is a card, not a base"),
        ('base = "2/1"', "", "line 1: the card names no base system"),
        ("[ranges]", "[range]", "line 4: .*unknown field `range`"),
        ("[conventions]", "", r"line 9: .*unknown field `dont`.*under \[conventions\], switches"),
        ("upside-down", "odd-even", "line 13: signals must be"),
        ('name = "Ann and Bo"', "version = 3\nlater = 1", "line 1: this release reads versions 1 to 2"),
        ("Ann and", "Ann\\nand", "line 1: the name must be one line"),
        ("drury = false", "notrump = true", "line 10: notrump must be a range"),
    ],
)
def test_a_faulty_card_is_refused_with_its_line(old, new, message):
    with pytest.raises(ot.BridgeError, match=f"ours.toml, {message}"):
        ot.System.from_card(CARD.replace(old, new), "ours.toml")


def test_a_missing_or_binary_card_is_named(path):
    path.write_bytes(CARD.replace("Bo", "Bø").encode("latin-1"))
    for name, message in ((path, "line 1: a card must be saved as UTF-8"), ("nowhere.toml", "cannot read the card")):
        with pytest.raises(ot.BridgeError, match=message):
            ot.system(name)


def test_damaged_cards_give_only_bridge_errors():
    rng, refused = random.Random(3), 0
    pieces = ["[", "]", "=", '"', "\n", "{a=1}", "[[ranges]]", "1e9", "true", "\0", "[1, 2]", "\ud800", ".", "[" * 2000]
    for _ in range(400):
        start = rng.randrange(len(CARD))
        try:
            ot.System.from_card(CARD[:start] + rng.choice(pieces) + CARD[start + rng.randrange(8) :])
        except ot.BridgeError as error:
            refused += ", line " in str(error)
    assert refused > 300


def test_modern_acol_leads_as_acol_does():
    assert agreements_of("modern-acol")[1:] == agreements_of("acol")[1:] != agreements_of("2/1")[1:]
