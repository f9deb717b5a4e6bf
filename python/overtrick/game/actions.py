"""What the player can do. An action gives a new state, or raises and changes nothing."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any, ClassVar, Literal, cast

import msgspec

from overtrick.model import Call, Card

from .messages import typed
from .rules import changing, playing
from .rules.links import read_link
from .rules.loading import Upload
from .rules.record import PLAYER
from .rules.state import State
from .rules.supply import Supply
from .storage.memory import Memory
from .storage.saves import checked_name


class Action(msgspec.Struct, frozen=True, kw_only=True, tag_field="type"):
    """An action is a dictionary with a `type`, the `revision` of the snapshot that it answers, and that type's fields.

    A snapshot lists its possible `actions`. One that is stale or illegal is refused, and changes nothing.
    """

    revision: int | None = None
    at_any_revision: ClassVar[bool] = False

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def apply(self, state: State) -> State:
        """This may take time, so it runs under no lock."""
        return state

    def remember(self, state: State, memory: Memory) -> State:
        """The part that reads or changes what is stored, which runs under the table's lock."""
        return state


class MakeCall(Action, frozen=True, tag="call"):
    """Make a call."""

    call: str

    def apply(self, state: State) -> State:
        return state.after("call", Call(self.call), PLAYER)


class PlayCard(Action, frozen=True, tag="card"):
    """Play a card."""

    card: str

    def apply(self, state: State) -> State:
        return state.after("card", Card(self.card), PLAYER)


class Collect(Action, frozen=True, tag="collect"):
    """Pick up the trick."""

    def apply(self, state: State) -> State:
        return replace(state, uncollected=False)


class Claim(Action, frozen=True, tag="claim"):
    """Claim so many of the remaining tricks."""

    tricks: int

    def apply(self, state: State) -> State:
        return playing.claimed(state, self.tricks)


class Abandon(Action, frozen=True, tag="abandon"):
    """Concede the remaining tricks, or throw in the auction."""

    def apply(self, state: State) -> State:
        return playing.abandoned(state)


class Auto(Action, frozen=True, tag="auto"):
    """Let the computer play for you."""

    what: Literal["move", "auction", "play", "demo"]

    def apply(self, state: State) -> State:
        return playing.handed_over(state, self.what)


class IdleDemo(Action, frozen=True, tag="idle_demo"):
    """Start a demonstration on other cards."""

    def apply(self, state: State) -> State:
        return changing.idling(state)


class Stop(Action, frozen=True, tag="stop"):
    """Take over from the computer."""

    at_any_revision = True

    def apply(self, state: State) -> State:
        return state.set_aside or replace(state, autoplay=None)


class Undo(Action, frozen=True, tag="undo"):
    """Take back your last move."""

    what: Literal["call", "card", "trick"] | None = None

    def apply(self, state: State) -> State:
        return playing.undone(state, self.what)


class Rebid(Action, frozen=True, tag="rebid"):
    """Bid these cards again."""

    def apply(self, state: State) -> State:
        return playing.back_to(state, 0)


class Replay(Action, frozen=True, tag="replay"):
    """Play this contract again."""

    def apply(self, state: State) -> State:
        return playing.back_to(state, len(state.record.auction))


class Peep(Action, frozen=True, tag="peep"):
    """Show all four hands, or hide them again."""

    on: bool
    at_any_revision = True

    def apply(self, state: State) -> State:
        return replace(state, peeping=self.on)


class Next(Action, frozen=True, tag="next"):
    """Go to the next deal."""

    def apply(self, state: State) -> State:
        return changing.next_deal(state)


class Skip(Action, frozen=True, tag="skip"):
    """Take new cards, and score nothing."""

    def apply(self, state: State) -> State:
        return changing.next_deal(state)


class NewGame(Action, frozen=True, tag="new_game"):
    """Start a rubber, a Chicago or a match."""

    seed: int | str | None = None
    boards: int | None = None  # in this match alone
    again_from: int | None = None  # the place on the score sheet from which a file's boards are played again

    def apply(self, state: State) -> State:
        supply = changing.unseeded(state.game, self.again_from) if self.seed is None else Supply.of(self.seed)
        return changing.new_game(state, supply, self.boards)


class ChangeSettings(Action, frozen=True, tag="settings"):
    """Change settings, from names to values. They are checked together."""

    changes: dict[str, Any]
    at_any_revision = True

    def apply(self, state: State) -> State:
        return changing.with_settings(state, self.changes)


class DealHand(Action, frozen=True, tag="deal_hand"):
    """Change settings, and deal such a hand now."""

    changes: dict[str, Any] = {}

    def apply(self, state: State) -> State:
        return changing.with_such_a_hand(state, self.changes)


class Deals(Action, frozen=True, tag="deals"):
    """Play the boards of a text, of a file in Base64, or of `hands` by seat."""

    text: str | None = None
    base64: str | None = None
    hands: dict[str, str] | None = None
    name: str = ""
    encoding: str = ""
    dealer: str = ""
    vulnerable: str = ""
    start: int = 1
    resume: bool = False  # do nothing if these boards are being played already
    new_game: bool | None = None  # None leaves it to be offered

    @property
    def upload(self) -> Upload:
        return Upload(*(getattr(self, name) for name in Upload._fields))

    def apply(self, state: State) -> State:
        boards, faults = self.upload.read()
        if self.resume and not set(boards).isdisjoint(state.game.unplayed):
            return state
        for fault in faults:
            state = state.telling(fault)
        return changing.with_boards(state, boards, self.new_game)


class FollowLink(Action, frozen=True, tag="link"):
    """Play the boards of a link."""

    text: str
    at_any_revision = True

    def apply(self, state: State) -> State:
        return changing.with_link(state, read_link(self.text))


class RandomDeals(Action, frozen=True, tag="random_deals"):
    """Drop the boards that are waiting."""

    def apply(self, state: State) -> State:
        return changing.without_boards(state)


class Save(Action, frozen=True, tag="save"):
    """Name this moment of the game."""

    name: str
    replace: bool = False  # the player has agreed to lose an earlier save of that name
    at_any_revision = True

    def remember(self, state: State, memory: Memory) -> State:
        name = checked_name(self.name)
        copy = memory.save(name, state.game, self.replace)
        return state.telling(f"Saved as '{name}'." + f" The earlier game of that name is now '{copy}'." * bool(copy))


class Load(Action, frozen=True, tag="load"):
    """Go on from a save or an earlier game."""

    name: str

    def remember(self, state: State, memory: Memory) -> State:
        return changing.resumed(state, memory.load(self.name))


class DeleteSave(Action, frozen=True, tag="delete_save"):
    """Delete a save or an earlier game."""

    name: str
    at_any_revision = True

    def remember(self, state: State, memory: Memory) -> State:
        memory.delete(self.name)
        return state


class ResetStatistics(Action, frozen=True, tag="reset_statistics"):
    """Start the running totals again."""

    at_any_revision = True

    def remember(self, state: State, memory: Memory) -> State:
        memory.reset_statistics()
        return state


class Dismiss(Action, frozen=True, tag="dismiss"):
    """Put away a notice."""

    id: int  # of a notice
    at_any_revision = True


_ANY_ACTION = reduce(or_, Action.__subclasses__())


def action_from(message: object) -> Action:
    return cast(Action, typed(message, _ANY_ACTION, "the action"))
