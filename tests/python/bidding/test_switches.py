"""Keywords, cards and the command line follow one rule."""

import pytest

import overtrick as ot
from overtrick.bidding.cards.names import BASES, SYSTEMS
from overtrick.bidding.conventions import NEEDS, RIVALS, SWITCHES


def card(base, switches, version=2):
    lines = [f"{name} = {str(on).lower()}" for name, on in switches.items()]
    return "\n".join([f"version = {version}", f'base = "{base}"', "[conventions]", *lines])


@pytest.fixture(params=["keywords", "card", "command"])
def conventions(request, cli):
    def by_command(base, switches):
        flags = [word for name, on in switches.items() for word in ("--on" if on else "--off", name)]
        done = cli("bid", "--write-card", "--system", base, *flags)
        if done.status:
            raise ot.BridgeError(done.err)
        return ot.System.from_card(done.out)

    make = {
        "keywords": lambda base, switches: ot.system(base, **switches),
        "card": lambda base, switches: ot.System.from_card(card(base, switches)),
        "command": by_command,
    }[request.param]
    return lambda base, **switches: {name for name, on in make(base, switches).conventions.items() if on}


def test_what_a_convention_needs_comes_with_it(conventions):
    assert conventions("sayc", keycard_3014=True) - conventions("sayc") == {"keycard", "keycard_3014"}
    assert conventions("goren", ogust=True) - conventions("goren") == {"ogust", "weak_twos"}


def test_a_convention_takes_along_those_that_need_it(conventions):
    assert conventions("2/1") - conventions("2/1", transfers=False) == {"transfers", "texas", "minor_transfers"}
    assert conventions("goren") - conventions("goren", gerber=False) == {"gerber", "rolling_gerber"}


def test_a_convention_takes_the_place_of_the_bases_rival(conventions):
    assert conventions("sayc", dont=True) ^ conventions("sayc") == {"dont", "cappelletti"}


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"landy": True, "dont": True}, "different meanings"),
        ({"cappelletti": True, "dont": True}, "different meanings"),
        ({"keycard_3014": True, "keycard": False}, "keycard_3014 needs keycard"),
    ],
)
def test_a_contradiction_is_refused(conventions, switches, message):
    with pytest.raises(ot.BridgeError, match=message):
        conventions("sayc", **switches)


@pytest.mark.parametrize("base", SYSTEMS)
def test_no_switch_is_ignored(base):
    for name in ot.system(base).conventions:
        for on in (True, False):
            playing = ot.system(base, **{name: on}).conventions
            assert playing[name] is on
            assert all(sum(playing.get(rival, False) for rival in group) <= 1 for group in RIVALS)
            assert all(playing.get(need, True) for one, needs in NEEDS.items() if playing.get(one) for need in needs)


# An auction, a hand, and the call that the convention gives it in any base.
USES = {
    "weak_twos": ("", "KQJ872.52.743.Q4", "2S"),
    "ogust": ("2S P", "Q3.AQ52.KQ43.K54", "2NT"),
    "light_openings": ("P P", "AQJ72.K52.J743.4", "1S"),
    "jacoby_2nt": ("1S P", "KQ72.A52.AJ43.54", "2NT"),
    "stenberg": ("1S P", "KQ72.A52.AJ43.54", "2NT"),
    "forcing_notrump": ("1S P", "72.K52.AJ43.K542", "1NT"),
    "semi_forcing_notrump": ("1S P", "72.K52.AJ43.K542", "1NT"),
    "drury": ("P P 1S P", "KQ72.A52.Q743.54", "2C"),
    "fourth_suit_forcing": ("1D P 1S P 2C P", "AKJ72.752.A43.K4", "2H"),
    "baron": ("2NT P", "KJ72.5.Q743.J542", "3C"),
    "puppet_stayman": ("2NT P", "KJ7.52.Q743.J542", "3C"),
    "transfers": ("1NT P", "KJ872.52.743.542", "2H"),
    "texas": ("2NT P", "KJ8732.52.743.54", "4H"),
    "minor_transfers": ("1NT P", "72.52.743.KJ8542", "2S"),
    "negative_doubles": ("1D 1S", "72.KQ52.A43.J542", "X"),
    "michaels": ("1D", "KQ872.QJ952.4.54", "2D"),
    "unusual_notrump": ("P P P 1S", "7.52.KQT43.KQT42", "2NT"),
    "weak_jump_overcalls": ("1D", "KQJ872.52.743.Q4", "2S"),
    "cappelletti": ("1NT", "KQ872.AJ52.43.54", "2D"),
    "lebensohl": ("1NT 2S", "72.52.KJ8743.Q42", "2NT"),
}


@pytest.mark.parametrize("base", BASES)
def test_every_convention_can_be_played_in_every_base(base):
    assert set(ot.system(base).conventions) == set(SWITCHES)
    for switch, (auction, hand, call) in USES.items():
        choice = ot.system(base, **{switch: True}).choose(hand, auction, opponents="sayc")
        natural = switch in ("weak_twos", "light_openings")
        assert (choice.call, natural or choice.convention == switch) == (call, True), switch
    assert ot.system(base, gerber=True).meaning("4C", "1NT P").convention == "gerber"
    assert ot.system(base, four_card_overcalls=True).choose("AKQT.52.K743.542", "1D").call == "1S"


@pytest.mark.parametrize("base", BASES)
def test_a_two_is_weak_or_strong_and_never_both(base):
    weak, strong = (ot.system(base, weak_twos=on).meaning("2S") for on in (True, False))
    assert weak.shows.range(ot.hcp)[1] <= 12 and strong.shows.range(ot.hcp)[0] >= 16 and strong.forcing


def test_a_card_of_version_1_plays_as_it_did():
    idle = {"gerber": False, "rolling_gerber": True, "ogust": True, "weak_twos": False}
    assert ot.System.from_card(card("goren", idle, version=1)) == ot.system("goren", gerber=False)
    with pytest.raises(ot.BridgeError, match="line 5: rolling_gerber needs gerber"):
        ot.System.from_card(card("goren", idle))


@pytest.mark.parametrize("name", ["Li\u00a0Na & Zoë", "Eve\u202fand Tom", "نامه\u200cی ما"])
def test_a_name_as_a_word_processor_writes_it(name):
    system = ot.System.from_card(f'name = "{name}"\nbase = "acol"')
    assert system.title == name == ot.System.from_card(system.card).title
