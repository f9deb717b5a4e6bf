"""Changing the cards, the game or the settings. Whatever would be lost by it is marked to be kept."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from overtrick.model import BridgeError
from overtrick.model.values import whole_number
from overtrick.model.wording import counted

from .conditions import random_deal
from .game import Game
from .ledger import Terms
from .links import Link
from .options import ABOUT_THE_CARDS, MOST_IN_A_MATCH, OPTIONS
from .record import Waiting
from .settings import Settings, applies
from .state import State
from .supply import Supply


def opened(settings: Settings, deal: Callable[[Settings], Game]) -> State:
    """A fresh deal, even if the dealer cannot find the hand that the settings ask for."""
    try:
        return State(settings, deal(settings))
    except BridgeError as error:
        return State(settings, deal(settings.without_conditions())).telling(f"The cards are random: {error}.")


def _moved_on(state: State, deal: Callable[[Settings], Game]) -> State:
    fresh = opened(state.settings, deal)
    state = state.with_game(fresh.game)
    return state.telling(fresh.aftermath.news[0].text) if fresh.aftermath.news else state


def _leaving(old: Game, state: State) -> State:
    """`state`, whose game has taken the place of `old`. Nothing is kept of one that was not begun."""
    boards_left = not set(old.unplayed) <= set(state.game.unplayed)
    return state.leaving() if boards_left or not old.untouched else state


def next_deal(state: State, at_random: bool = False) -> State:
    after = _moved_on(state, partial(state.game.with_next_deal, at_random=at_random))
    return _leaving(state.game, after) if state.game.finished else after


def begun(state: State, supply: Supply, boards: int | None = None) -> State:
    terms = Terms.of(state.settings)
    if boards is not None:
        terms = terms._replace(boards=whole_number(boards, "the boards in a match", 1, MOST_IN_A_MATCH))
    return _leaving(state.game, _moved_on(state, lambda settings: Game.begun(settings, supply, terms)))


def new_game(state: State, supply: Supply, boards: int | None = None) -> State:
    after = begun(state, supply, boards)
    return replace(after, aftermath=after.aftermath._replace(given_up=True))


def unseeded(game: Game, again_from: int | None = None) -> Supply:
    """For a new game that takes over the boards which this one has not finished, or has since that place."""
    again = () if again_from is None else game.results[whole_number(again_from, "again_from", 0) :]
    played = tuple(result.record.source for result in again if result.record.source)
    return replace(Supply.of(None), waiting=played + game.unplayed)


def resumed(state: State, game: Game) -> State:
    after = _leaving(state.game, State(state.settings, game, loaded=game.finished))
    return replace(after, aftermath=after.aftermath._replace(resumed=True))


def _with_settings(state: State, changes: Mapping[str, object]) -> tuple[State, set[str]]:
    """Also the names whose values have changed. The changes are checked together, so their order does not matter."""
    settings, before = state.settings.changed(changes), state.settings.values()
    changed = {name for name, value in settings.values().items() if value != before.get(name)}
    if changed & ABOUT_THE_CARDS:
        random_deal(settings, state.seat, state.record.vulnerable, seed=0, index=0)  # refuses what cannot be dealt
    for name in sorted(changed & {"our_card", "their_card"} - changes.keys()):
        back = "Go back to the card", {"type": "settings", "changes": {name: before[name]}}
        state = state.telling(f"The system has taken the place of {OPTIONS[name].label.lower()}.", back)
    return replace(state, settings=settings), changed


def with_settings(state: State, changes: Mapping[str, object]) -> State:
    state, changed = _with_settings(state, changes)
    game, scopes = state.game, set(map(applies, changed))
    if ("game" in scopes and game.untouched) or ("deal" in scopes and game.current.untouched):
        terms = Terms.of(state.settings) if "game" in scopes else game.terms
        return _moved_on(state, partial(game.redealt, terms=terms))
    return state


def _interrupted(state: State, waiting: tuple[Waiting, ...], at_random: bool = False) -> State:
    """At the next deal, with these boards to come. A game that loses a deal in progress by it is kept."""
    game = state.game
    after = next_deal(replace(state, game=game.with_waiting(waiting)), at_random)
    return after if game.current.finished or game.current.untouched else after.leaving()


def with_such_a_hand(state: State, changes: Mapping[str, object]) -> State:
    return _interrupted(_with_settings(state, changes)[0], state.game.unplayed, at_random=True)


def with_boards(state: State, boards: tuple[Waiting, ...], in_new_game: bool | None) -> State:
    """These boards come next, and those that were waiting after them. A match in progress gets an offer."""
    game, deals = state.game, {board.deal for board in boards}
    earlier = tuple(board for board in game.unplayed if board.deal not in deals)
    length = min(len(boards), MOST_IN_A_MATCH) if len(boards) > 1 else None
    if in_new_game:
        state = new_game(state, replace(Supply.of(None), waiting=boards + earlier), length)
    else:
        state = _interrupted(state, boards + earlier)
    if length and in_new_game is None and game.terms.duplicate and state.game.behind.results:
        left = counted(game.terms.boards - len(game.ledger.results), "board")
        new_match = {"type": "new_game", "boards": length, "again_from": len(state.game.behind.results)}
        offer = "Start a new match with them", new_match
        state = state.telling(f"These {len(boards)} deals have joined a match that has {left} to go.", offer)
    elif length:
        state = state.telling(f"{counted(len(boards), 'deal')} will be played in turn.")
    if earlier:
        state = state.telling(f"{counted(len(earlier), 'earlier deal')} will wait until afterwards.")
    if boards[0].vulnerable not in (None, state.record.vulnerable):
        state = state.telling("The score sets the vulnerability here. Play duplicate to keep each board's own.")
    return state


def with_link(state: State, link: Link) -> State:
    """A match on the link's boards alone, whatever the settings' terms. One that is being played goes on."""
    game, boards = state.game, len(link.boards)
    terms = Terms.of(state.settings)._replace(seat=link.seat, scoring="duplicate", boards=boards)
    dealt = (*(result.record.source for result in game.ledger.results), *game.unplayed)
    if dealt == link.boards and game.terms == terms and not (game.finished or game.untouched):
        return state.telling("You have begun these boards, and go on where you were.")
    supply = Supply(link.seed, waiting=link.boards)
    after = _moved_on(state, lambda settings: Game.begun(settings, supply, terms))
    title, rival = f"“{link.title}”: " * bool(link.title), f" to play against {link.rival}" * bool(link.rival)
    words, offer = f"{title}{counted(boards, 'board')}{rival}. You sit {link.seat.full_name}.", None
    systems = dict(OPTIONS["our_system"].choices)
    if link.system in systems and link.system != state.settings.system("our").name:
        words += f" The sender bids {systems[link.system]}."
        offer = "Bid that too", {"type": "settings", "changes": {"our_system": link.system}}
    return _leaving(game, after).telling(words, offer)


def without_boards(state: State) -> State:
    return replace(state, game=state.game.with_waiting(())).leaving()


def idling(state: State) -> State:
    """A demonstration on cards of its own, which leaves no trace."""
    settings = state.settings.without_conditions().changed({"scoring": "rubber", "seat": state.seat})
    return State(settings, Game.begun(settings, Supply.of(None)), autoplay="demo", set_aside=state)
