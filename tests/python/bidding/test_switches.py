"""Keywords, cards and the command line follow one rule."""

import pytest

import overtrick as ot
from overtrick.bidding.cards.names import SYSTEMS
from overtrick.bidding.conventions import NEEDS, RIVALS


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


def test_a_card_of_version_1_plays_as_it_did():
    idle = {"gerber": False, "rolling_gerber": True, "ogust": True, "weak_twos": False}
    assert ot.System.from_card(card("goren", idle, version=1)) == ot.system("goren", gerber=False)
    with pytest.raises(ot.BridgeError, match="line 5: rolling_gerber needs gerber"):
        ot.System.from_card(card("goren", idle))


@pytest.mark.parametrize("name", ["Li\u00a0Na & Zoë", "Eve\u202fand Tom", "نامه\u200cی ما"])
def test_a_name_as_a_word_processor_writes_it(name):
    system = ot.System.from_card(f'name = "{name}"\nbase = "acol"')
    assert system.title == name == ot.System.from_card(system.card).title
