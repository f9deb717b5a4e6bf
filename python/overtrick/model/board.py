"""One table's record of a board."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import Any, TypeVar

from .auctions import Auction
from .calls import Call, Contract
from .cards import Card, Strain
from .deals import Deal, DealLike
from .diagrams import as_html, compass
from .errors import BridgeWarning, IllegalError, MalformedError, quoted
from .hands import Hand
from .partial_deals import KnownHands, PartialPosition, known_hands
from .plays import Play
from .seats import Seat, Vulnerability
from .traveller_text import ROWS_TAG, taken_from
from .travellers import Traveller, scoring_of
from .values import Value, items, of_kind, set_field, truth, whole_number
from .wording import counted

Key = TypeVar("Key")
Item = TypeVar("Item")

_FIELDS = (
    *("deal", "number", "dealer", "vulnerable", "auction", "contract", "declarer", "play", "tricks"),
    *("players", "notes", "comments", "tags", "traveller", "hands", "strain", "leader", "claimed"),
)


class Texts(Mapping[Key, Item]):
    """A mapping that cannot be changed."""

    __slots__ = ("_texts",)

    def __init__(self, texts: dict[Key, Item]) -> None:
        self._texts = texts

    def __getitem__(self, key: Key) -> Item:
        return self._texts[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __hash__(self) -> int:
        return hash(frozenset(self._texts.items()))

    def __repr__(self) -> str:
        return repr(self._texts)


_EMPTY = Texts[Any, Any]({})


class Board(Value):
    """A deal and what happened to it at one table. What is not known is None or empty.

    - `number`, `deal`, `dealer`, `vulnerable`: The board.
    - `auction`, `contract`, `declarer`: Always legal, and in agreement. A finished auction gives the other two, and a
      pass-out has the contract `Pass` and no declarer.
    - `play`: The cards in the order played.
    - `tricks`: Declarer's total as it was scored. A finished play gives it.
    - `claimed`: Whether the record gives a claim or concession, where another may simply stop.
    - `players`: Names by seat.
    - `notes`: Explanations by the call's index in the auction, with "" for a bare alert.
    - `comments`: Pairs of how many calls and cards came before a comment, and its text.
    - `traveller`: The results at every table. It may be given as the text of PBN's ScoreTable.
    - `tags`: All else, under PBN's names such as `Event` and `Room`. A table's rows follow its header, one a line.
    - `hands`: By seat, where a teaching board gives only one or two, so that there is no `deal`.
    - `strain`, `leader`: The contract's, or an ending's own.

    >>> board = ot.Board(number=7, dealer="S", auction="1NT P 3NT AP", tricks=9)
    >>> board.contract, board.declarer, board.replace(tricks=8).tricks
    (Contract('3NT'), Seat('S'), 8)
    """

    __slots__ = (*_FIELDS, "_origin")
    deal: Deal | None
    number: int | None
    dealer: Seat | None
    vulnerable: Vulnerability | None
    auction: Auction | None
    contract: Contract | None
    declarer: Seat | None
    play: tuple[Card, ...]
    tricks: int | None
    players: Mapping[Seat, str]
    notes: Mapping[int, str]
    comments: tuple[tuple[int, str], ...]
    tags: Mapping[str, str]
    traveller: Traveller | None
    hands: Mapping[Seat, Hand]
    strain: Strain | None
    leader: Seat | None
    claimed: bool
    _origin: Any  # what a reader keeps so that its format can be written back whole

    def __init__(
        self,
        deal: DealLike | None = None,
        *,
        number: int | None = None,
        dealer: Seat | str | None = None,
        vulnerable: Vulnerability | str | None = None,
        auction: Auction | str | Iterable[Call | str] | None = None,
        contract: Contract | str | None = None,
        declarer: Seat | str | None = None,
        play: str | Iterable[Card | str] = (),
        tricks: int | None = None,
        players: Mapping[Seat, str] | Mapping[str, str] | None = None,
        notes: Mapping[int, str] | None = None,
        comments: Iterable[tuple[int, str] | str] = (),
        tags: Mapping[str, str] | None = None,
        traveller: Traveller | str | None = None,
        hands: KnownHands | None = None,
        strain: Strain | str | None = None,
        leader: Seat | str | None = None,
        claimed: bool = False,
    ) -> None:
        set_field(self, "deal", deal if deal is None or isinstance(deal, Deal) else Deal(deal))
        set_field(self, "number", None if number is None else whole_number(number, "a board's number", 1))
        set_field(self, "vulnerable", None if vulnerable is None else Vulnerability(vulnerable))
        bidding = None if auction is None else Auction(auction, dealer)
        set_field(self, "auction", bidding or None)
        set_field(self, "dealer", bidding.dealer if bidding else None if dealer is None else Seat(dealer))
        self._set_contract(contract, declarer)
        self._set_start(strain, leader)
        set_field(self, "hands", Texts(known_hands(hands)) if self.deal is None and hands is not None else _EMPTY)
        self._set_play([] if play is None else items(play, "cards"), tricks, hands if self.deal is None else self.deal)
        stops_early = self.tricks is not None and 0 < len(self.play) < 4 * (self.deal.size if self.deal else 13)
        set_field(self, "claimed", truth(claimed, "claimed") and stops_early)
        names, explained = _pairs(players, "players"), _pairs(notes, "notes")
        set_field(self, "players", Texts({Seat(seat): str(name) for seat, name in names if name}) if names else _EMPTY)
        set_field(
            self, "notes", Texts({self._call_index(at): str(note) for at, note in explained}) if explained else _EMPTY
        )
        remarks = [comments] if isinstance(comments, str) else items(comments, "comments")
        set_field(self, "comments", tuple(map(_comment, remarks)))
        self._set_tags({_tag_name(name): str(value) for name, value in _pairs(tags, "tags")}, traveller)
        set_field(self, "_origin", None)

    def _set_tags(self, tags: dict[str, str], traveller: Traveller | str | None) -> None:
        if isinstance(traveller, str) and "\n" in traveller:
            tags[ROWS_TAG], traveller = traveller, None
        given = None if traveller is None else of_kind(traveller, Traveller, "a traveller")
        set_field(self, "traveller", taken_from(tags, given, _warn) if tags or given else None)
        set_field(self, "tags", Texts(tags))

    def _set_contract(self, contract: Contract | str | None, declarer: Seat | str | None) -> None:
        contract = None if contract is None else Contract(contract)
        declarer = None if declarer is None else Seat(declarer)
        if self.auction and self.auction.finished:
            reached, by = self.auction.contract, self.auction.declarer
            if contract not in (None, reached) or declarer not in (None, by):
                stated = contract_text(contract or reached, declarer or by)
                raise IllegalError(f"the auction gives {contract_text(reached, by)}, not {stated}")
            contract, declarer = reached, by
        set_field(self, "contract", contract)
        set_field(self, "declarer", declarer)

    def _set_start(self, strain: Strain | str | None, leader: Seat | str | None) -> None:
        """A contract settles both."""
        first = self.declarer and self.declarer.left
        set_field(self, "strain", self.contract.strain if self.contract else None if strain is None else Strain(strain))
        set_field(self, "leader", first if self.contract or not self.strain or leader is None else Seat(leader))

    def _set_play(self, cards: list[Card | str], tricks: int | None, dealt: object) -> None:
        played: tuple[Card, ...] = ()
        if cards:
            if self.contract and self.contract.passed_out:
                raise IllegalError("a deal that is passed out is not played")
            if dealt is None or self.leader is None or self.strain is None:
                raise MalformedError("a board's play needs its deal, contract and declarer")
            if self.deal:
                play = Play(self.deal, self.contract or Contract.of(1, self.strain), self.leader.right, cards)
                played = play.cards
                if tricks is None and play.finished:
                    tricks = play.defender_tricks if declarer_leads(self) else play.declarer_tricks
            else:
                start = PartialPosition(self.hands, self.strain, self.leader)
                played = reduce(PartialPosition.after, map(Card, cards), start).played
        set_field(self, "play", played)
        set_field(self, "tricks", None if tricks is None else whole_number(tricks, "declarer's tricks", 0, 13))

    def _call_index(self, index: int) -> int:
        if not 0 <= whole_number(index, "a note's place") < len(self.auction or ()):
            raise MalformedError(f"the auction has no call at index {index} for a note")
        return index

    @property
    def room(self) -> str | None:
        """`Open` or `Closed` in a match."""
        room = self.tags.get("Room", "").capitalize()
        return room if room in ("Open", "Closed") else None

    @property
    def scoring(self) -> str | None:
        """How the board's results were compared, as `score_field` names it, if the record says."""
        return self.traveller.scoring if self.traveller else scoring_of(self.tags.get("Scoring", ""))

    def replace(self, **changes: Any) -> Board:
        """A copy with some fields changed. A new auction does not take the old one's notes."""
        if unknown := changes.keys() - _FIELDS:
            raise MalformedError(f"a board has no {quoted(min(unknown))}; expected {', '.join(_FIELDS)}")
        if "auction" in changes:
            changes.setdefault("notes", None)
        if self.contract:
            changes = {"strain": None, "leader": None, **changes}
        tags, traveller = changes.get("tags"), self.traveller
        if traveller and isinstance(tags, Mapping) and tags.get("Scoring") not in (None, self.tags.get("Scoring")):
            changes.setdefault("traveller", Traveller(traveller.rows, None, traveller.pairs))
        board = Board(**{**{name: getattr(self, name) for name in _FIELDS}, **changes})
        set_field(board, "_origin", self._origin)
        return board

    def _keeping(self, origin: object) -> Board:
        return _restored(self._arguments(), origin)

    def _arguments(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in _FIELDS])

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self._arguments(), self._origin)

    def __str__(self) -> str:
        heading = [f"Board {self.number}"] * bool(self.number) + [f"Dealer {self.dealer}"] * bool(self.dealer)
        heading += [f"Vul {self.vulnerable}"] * bool(self.vulnerable)
        parts = [compass(self.deal.bits, heading) if self.deal else ", ".join(heading) or "No deal"]
        if self.hands:
            parts.append("\n".join(f"{seat.full_name:6}{hand.symbol}" for seat, hand in self.hands.items()))
        if self.auction:
            parts.append(self.auction.diagram())
        if self.contract:
            tricks = "" if self.tricks is None else f", {counted(self.tricks, 'trick')}"
            parts.append(contract_text(self.contract, self.declarer) + tricks)
        return "\n\n".join(parts)

    def __repr__(self) -> str:
        fields = {name: getattr(self, name) for name in _FIELDS}
        fields.update({"strain": None, "leader": None} if self.contract else {}, claimed=self.claimed or None)
        return f"Board({', '.join(f'{name}={value!r}' for name, value in fields.items() if value or value == 0)})"

    def _repr_html_(self) -> str:
        return as_html(str(self))


def play_of(board: Board) -> Play | None:
    """The recorded play of a board that has a deal. An ending with no contract is played in one of its strain,
    as if by the leader's right-hand opponent."""
    if not (board.deal and board.strain and board.leader):
        return None
    return Play(board.deal, board.contract or Contract.of(1, board.strain), board.leader.right, board.play)


def declarer_leads(board: Board) -> bool:
    """Whether the side that declares has the first lead, as it may in an ending."""
    return bool(board.declarer and board.leader and board.declarer.side == board.leader.side)


def what_is_dealt(board: Board) -> str:
    """Of a board with no deal, for a message: `has only North's and South's hands`."""
    seats = " and ".join(f"{seat.full_name}'s" for seat in board.hands)
    return f"has only {seats} hand{'s' * (len(board.hands) > 1)}" if seats else "has no deal"


def contract_text(contract: Contract | None, declarer: Seat | None) -> str:
    """`4♠X by North`."""
    if contract is None or contract.passed_out:
        return "a pass-out" if contract else "no contract"
    return contract.symbol + (f" by {declarer.full_name}" if declarer else "")


def _restored(fields: tuple[object, ...], origin: object) -> Board:
    board = object.__new__(Board)
    for name, value in zip(_FIELDS, fields, strict=False):
        set_field(board, name, value)
    if len(fields) < len(_FIELDS):  # pickled by version 0.1.0, whose traveller was a tag
        tags = dict(board.tags)
        set_field(board, "traveller", taken_from(tags, None, lambda fault: None))  # told when it was read
        set_field(board, "tags", Texts(tags))
        set_field(board, "hands", _EMPTY)
        board._set_start(None, None)
        set_field(board, "claimed", False)
    set_field(board, "_origin", origin)
    return board


def _warn(fault: str) -> None:
    warnings.warn(fault, BridgeWarning, stacklevel=6)


def _pairs(texts: Mapping[Any, str] | None, what: str) -> Iterable[tuple[Any, str]]:
    if texts is not None and not isinstance(texts, (dict, Mapping)):
        raise MalformedError(f"a board's {what} are a mapping, not {quoted(texts)}")
    return texts.items() if texts else ()


def _comment(comment: tuple[int, str] | str) -> tuple[int, str]:
    pair = [0, comment] if isinstance(comment, str) else items(comment, "a comment's place and text")
    if len(pair) != 2:
        raise MalformedError(f"a comment is a text, or its place and text, not {quoted(comment)}")
    place, text = pair
    return whole_number(place, "a comment's place", 0), str(text)


def _tag_name(name: object) -> str:
    if not (isinstance(name, str) and name.replace("_", "a").isalnum()):
        raise MalformedError(f"{quoted(name)} is not a tag's name; expected letters, digits and underscores")
    return name
