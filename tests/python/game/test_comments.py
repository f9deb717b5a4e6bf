import random

import pytest

import overtrick as ot
from game.premises import PREMISES, Moment, checked
from overtrick.game.players import Players
from overtrick.game.presenting.comments import comment
from overtrick.game.presenting.phrases import with_tens
from overtrick.game.rules.game import Game
from overtrick.game.rules.settings import Settings
from overtrick.game.rules.state import State
from overtrick.game.rules.supply import Supply


def commented(seed, level="quick", system="sayc"):
    """Each of the player's turns on a seed's first deal, with its comment. The others play at random."""
    settings = Settings({"level": level, "our_system": system, "auto_singletons": False})
    state = State(settings, Game.begun(settings, Supply.of(seed)))
    players, chance = Players.of(state, 1), random.Random(seed)
    while not state.record.finished:
        play = state.record.play
        at_random = play and not state.choosing
        kind, hint = ("card", chance.choice(play.legal_cards())) if at_random else players.move(state.record)
        if state.choosing:
            yield comment(state, hint), Moment(state.record, state.facing, hint)
        state = state.after(kind, hint, "computer")


def test_every_premise_is_true_and_no_advice_is_against_the_hint():
    used = set()
    for seed in range(200):
        for words, moment in commented(seed, system=("sayc", "acol")[seed % 2]):
            used.update(checked(words, moment))
    assert len(set(PREMISES) - used) <= 4, set(PREMISES) - used


def test_the_comment_on_the_table_agrees_with_the_hint_that_is_asked_for(sit):
    player = sit(seed=142, comments=True, level="quick")
    while (table := player.wait())["phase"] != "finished":
        hint, state = player.ask("hint")["action"], player.session._director.state
        assert len(checked(table["comment"], Moment(state.record, state.facing, hint))) >= 1 + (not state.record.play)
        player.do(table["waiting"], **{table["waiting"]: hint})


@pytest.mark.parametrize(
    ("text", "said"),
    [("♥T", "♥10"), ("♠AQJT52 ♦T9", "♠AQJ1052 ♦109"), ("from KQT9", "from KQ109"), ("3NT. ♣ Takes", "3NT. ♣ Takes")],
)
def test_a_ten_is_written_as_on_the_card(text, said):
    assert with_tens(text) == said


@pytest.mark.parametrize(
    ("calls", "taken_as"),
    [("1S P 3S P", "as Blackwood"), ("1NT P", "as natural, not Blackwood")],
)
def test_how_partner_will_take_4nt_is_said_before_it_is_bid(sit, monkeypatch, calls, taken_as):
    auction = ot.Auction(calls, "S" if len(calls.split()) == 4 else "N")
    monkeypatch.setattr(Players, "move", lambda _, record: ("call", auction[len(record.moves)]))
    player = sit()
    table = player.do("deals", text=str(ot.generate(seed=1)[0]), dealer=auction.dealer)
    if auction.dealer == "S":
        assert table["caution"] is None
        table = player.do("call", call=auction[0])
    assert taken_as in table["caution"] == player.ask("meaning", call="4NT")["taken_as"]
    assert player.ask("meaning", call="5NT")["taken_as"] is None
