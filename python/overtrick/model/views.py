"""All that one seat may know."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from .auctions import Auction, awaiting_call
from .board import contract_text
from .calls import Call, Contract
from .cards import STRAINS, Card, Strain, winning_index
from .deals import Deal, DealLike
from .diagrams import as_html
from .errors import IllegalError, MalformedError
from .hands import Hand, HandLike, written_hand
from .holdings import PACK_BITS, SUIT_BITS, cards_of, with_small_cards
from .plays import Trick
from .seats import SEATS, Seat, Vulnerability
from .values import Value, items, set_field

_SUIT_MASKS = tuple(SUIT_BITS << 16 * suit for suit in range(4))


class View(Value):
    """One seat's hand, the auction, and the cards `played` so far, in order.

    `hand` and `dummy` are the thirteen cards as dealt, and `dummy` is None until the opening lead has been made. When
    dummy is to play, the view to ask is declarer's.

    The `contract` and `declarer` are None until the auction is finished. `turn` says whose call or card is next, even
    if it is dummy's, `tricks` has every trick begun, and `declarer_tricks` counts those won. An `x` in a hand is the
    lowest card that has not been seen.

    >>> view = ot.View("E", "KQJ85.A4.987.654", "1NT P 3NT AP")
    >>> view.declarer, view.turn, len(view.legal_cards())
    (Seat('N'), Seat('E'), 13)
    """

    __slots__ = (
        *("seat", "hand", "auction", "vulnerable", "dummy", "played"),
        *("contract", "declarer", "turn", "tricks", "declarer_tricks", "_held", "_unseen", "_voids"),
    )
    seat: Seat
    hand: Hand
    auction: Auction
    vulnerable: Vulnerability
    dummy: Hand | None
    played: tuple[Card, ...]
    contract: Contract | None
    declarer: Seat | None
    turn: Seat
    tricks: tuple[Trick, ...]
    declarer_tricks: int
    _held: tuple[int | None, ...]  # by seat, the unplayed cards of a visible hand
    _unseen: int  # the unplayed cards of the hidden hands together
    _voids: tuple[int, ...]  # by seat, all the cards of the suits that it has shown out of

    def __init__(
        self,
        seat: Seat | str,
        hand: HandLike,
        auction: Auction | str | Iterable[Call | str],
        vulnerable: Vulnerability | str = "None",
        dummy: HandLike | None = None,
        played: str | Iterable[Card | str] = (),
    ) -> None:
        seat, calls = Seat(seat), awaiting_call(auction)
        auction = calls if calls.turn is seat or not isinstance(auction, str) else Auction(auction)
        cards = tuple(map(Card, items(played, "cards")))
        hand, dummy = _settled(seat, hand, dummy, auction, cards)
        set_field(self, "seat", seat)
        set_field(self, "hand", _as_dealt(hand, f"{seat.full_name}'s hand"))
        set_field(self, "auction", auction)
        set_field(self, "vulnerable", Vulnerability(vulnerable))
        set_field(self, "dummy", None if dummy is None else _as_dealt(dummy, "dummy"))
        set_field(self, "played", cards)
        set_field(self, "contract", auction.contract)
        set_field(self, "declarer", auction.declarer)
        self._follow_play(self._visible_hands())
        if any(self._voids):
            self._check_room()

    @classmethod
    def of(
        cls,
        deal: DealLike,
        seat: Seat | str,
        auction: Auction | str | Iterable[Call | str],
        vulnerable: Vulnerability | str = "None",
        played: str | Iterable[Card | str] = (),
    ) -> View:
        """What `seat` may see of `deal`. After the opening lead, dummy's seat gives declarer's view."""
        deal = deal if isinstance(deal, Deal) else Deal(deal)
        auction = auction if isinstance(auction, (Auction, str)) else Auction(auction)
        seat, cards, declarer = Seat(seat), items(played, "cards"), awaiting_call(auction).declarer
        if not cards or declarer is None:
            return cls(seat, deal[seat], auction, vulnerable, None, cards)
        seat = declarer if seat is declarer.partner else seat
        return cls(seat, deal[seat], auction, vulnerable, deal[declarer.partner], cards)

    def _visible_hands(self) -> list[int | None]:
        held: list[int | None] = [None] * 4
        held[self.seat] = self.hand.bits
        if self.played and self.declarer is None:
            why = "the deal was passed out" if self.contract else "the auction has not ended"
            raise IllegalError(f"{self.played[0].symbol} cannot be played: {why}")
        if self.declarer is None or not self.played:
            if self.dummy is not None:
                raise IllegalError("dummy is not faced until the opening lead has been made")
            return held
        if self.dummy is None:
            raise MalformedError("the opening lead has been made, so the view needs dummy's thirteen cards")
        if self.seat is self.declarer.partner:
            if self.dummy != self.hand:
                raise MalformedError(f"{self.seat.full_name} is dummy, but the hand and dummy differ")
        elif shared := self.hand.bits & self.dummy.bits:
            raise MalformedError(f"{cards_of(shared)[0].symbol} is in both {self.seat.full_name}'s hand and dummy")
        held[self.declarer.partner] = self.dummy.bits
        return held

    def _follow_play(self, held: list[int | None]) -> None:
        unseen, voids, tricks, won = PACK_BITS, [0] * 4, [], 0
        for bits in held:
            unseen &= ~(bits or 0)
        declarer = self.declarer
        leader = self.auction.turn if declarer is None else declarer.left
        for start in range(0, len(self.played), 4):
            cards = self.played[start : start + 4]
            suit_led = _SUIT_MASKS[cards[0].suit.number]
            for place, card in enumerate(cards):
                player, bit = (leader.number + place) % 4, 1 << card.bit
                own = held[player]
                if not bit & (unseen & ~voids[player] if own is None else own):
                    raise self._not_held(start + place, SEATS[player], held)
                if not bit & suit_led:
                    if own and own & suit_led:
                        fault = f"must follow suit with one of the {cards[0].suit.full_name}"
                        raise _misplay(start, SEATS[player], f"cannot play {card.symbol}, and {fault}")
                    voids[player] |= suit_led
                if own is None:
                    unseen ^= bit
                else:
                    held[player] = own ^ bit
            winner = leader.after(winning_index(cards, self.strain)) if len(cards) == 4 else None
            tricks.append(Trick(leader, cards, winner))
            if winner and declarer:
                leader, won = winner, won + ((winner.number - declarer.number) % 2 == 0)
        set_field(self, "turn", leader.after(len(self.played)))
        set_field(self, "tricks", tuple(tricks))
        set_field(self, "declarer_tricks", won)
        set_field(self, "_held", tuple(held))
        set_field(self, "_unseen", unseen)
        set_field(self, "_voids", tuple(voids))

    def _not_held(self, index: int, player: Seat, held: list[int | None]) -> IllegalError:
        card = self.played[index]
        holder = next((seat for seat in SEATS if (held[seat] or 0) >> card.bit & 1), None)
        if card in self.played[:index]:
            fault = f"it was played to trick {self.played.index(card) // 4 + 1}"
        elif holder:
            fault = f"{holder.full_name} holds it"
        elif held[player] is None:
            fault = f"that hand has shown out of {card.suit.full_name}"
        else:
            fault = "it is not in that hand"
        return _misplay(index, player, f"cannot play {card.symbol}: {fault}")

    def _check_room(self) -> None:
        """Refuse a play in which some hidden hand must have revoked, though no one card shows which."""
        hidden = [seat for seat in SEATS if self._held[seat] is None]
        for size in range(1, len(hidden) + 1):
            for seats in combinations(hidden, size):
                barred = PACK_BITS
                for seat in seats:
                    barred &= self._voids[seat]
                if (self._unseen & ~barred).bit_count() < sum(map(self._cards_left, seats)):
                    who = " or ".join(seat.full_name for seat in seats)
                    suits = " or ".join(
                        STRAINS[s].full_name for s in range(4) if self._unseen & barred & _SUIT_MASKS[s]
                    )
                    raise IllegalError(f"{who} has revoked: the unseen cards do not fit unless that hand has {suits}")

    def _cards_left(self, seat: Seat) -> int:
        complete, begun = divmod(len(self.played), 4)
        return 13 - complete - (0 < (self.turn.number - seat.number) % 4 <= begun)

    @property
    def strain(self) -> Strain:
        """The contract's strain."""
        if self.contract is None or self.contract.strain is None:
            why = "the deal was passed out" if self.contract else "the auction has not ended"
            raise IllegalError(f"there is no play: {why}")
        return self.contract.strain

    def remaining(self, seat: Seat | str) -> Hand:
        """The unplayed cards of this seat's own hand, or of dummy once faced."""
        bits = self._held[Seat(seat)]
        if bits is None:
            raise IllegalError(f"{self.seat.full_name} cannot see {Seat(seat).full_name}'s cards")
        return Hand.from_bits(bits)

    def legal_cards(self) -> tuple[Card, ...]:
        """What the hand to play may play, if this seat plays its cards; nothing after the last trick."""
        _ = self.strain  # refuses a view that has no play
        if len(self.played) == 52:
            return ()
        player = self.declarer if self.turn.partner is self.declarer else self.turn
        if player is not self.seat:
            whose = "dummy's card, which declarer plays" if player is not self.turn else f"{self.turn.full_name}'s card"
            raise IllegalError(f"it is not {self.seat.full_name}'s turn: next is {whose}")
        bits = self._held[self.turn] or 0
        following = bits & _SUIT_MASKS[self.tricks[-1].cards[0].suit] if len(self.played) % 4 else 0
        return tuple(cards_of(following or bits))

    def _arguments(self) -> tuple[object, ...]:
        return self.seat, self.hand, self.auction, self.vulnerable, self.dummy, self.played

    def __str__(self) -> str:
        lines = [f"{self.seat.full_name}: {self.remaining(self.seat).symbol}"]
        if self.dummy is not None and self.declarer:
            lines.append(f"Dummy: {self.remaining(self.declarer.partner).symbol}")
        lines += [f"Vul {self.vulnerable}", "", self.auction.diagram()]
        if self.contract:
            lines += ["", contract_text(self.contract, self.declarer)]
        for number, trick in enumerate(self.tricks, 1):
            lines.append(f"{number:2}. {trick.leader}: {' '.join(card.symbol for card in trick.cards)}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        play = f", dummy='{self.dummy}', played='{' '.join(self.played)}'" if self.played else ""
        return f"View('{self.seat}', '{self.hand}', {self.auction!r}, vulnerable='{self.vulnerable}'{play})"

    def _repr_html_(self) -> str:
        return as_html(str(self))


def _settled(
    seat: Seat, hand: HandLike, dummy: HandLike | None, auction: Auction, played: tuple[Card, ...]
) -> tuple[HandLike, HandLike | None]:
    """The two hands with each `x` settled: it is a card that its hand has played, or else one that is seen nowhere."""
    if dummy is None or not (isinstance(hand, str) or isinstance(dummy, str)):
        return hand, dummy
    if not (auction.declarer and auction.contract and (strain := auction.contract.strain)):
        return hand, dummy
    hands = {seat: written_hand(hand), auction.declarer.partner: written_hand(dummy)}
    leader = auction.declarer.left
    for trick in (played[start : start + 4] for start in range(0, len(played), 4)):
        for place, card in enumerate(trick):
            if (player := leader.after(place)) in hands:
                hands[player] = hands[player].having(card)
        leader = leader.after(winning_index(trick, strain))
    found = list(map(Hand.from_bits, with_small_cards(list(hands.values()), sum({1 << card.bit for card in played}))))
    return found[0] if len(found) == 2 or hand == dummy else hand, found[-1]


def _as_dealt(cards: HandLike, whose: str) -> Hand:
    hand = cards if isinstance(cards, Hand) else Hand(cards)
    if len(hand) != 13:
        raise MalformedError(
            f"{whose} has {len(hand)} of its thirteen cards; a view takes them all, as they were dealt"
        )
    return hand


def _misplay(index: int, player: Seat, fault: str) -> IllegalError:
    return IllegalError(f"trick {index // 4 + 1}: {player.full_name} {fault}")
