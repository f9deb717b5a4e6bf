"""Strategies, which say where each deal is played: `3NT if north has 16+ hcp, else 2NT`, or `bid 2C`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from overtrick.dealing import constraint
from overtrick.dealing.conditions import Clause
from overtrick.dealing.text import LONGEST_TEXT
from overtrick.model import Auction, BridgeError, Call, Deal, MalformedError, Seat
from overtrick.model.errors import quoted

from .auctions import Bidders
from .contracts import contract_and_declarers
from .tricks import Destination

StrategyLike = str | Callable[[Deal], str]
Route = Callable[[Deal], Destination]

# A player's ways to give a range, as the constraint language has them. A bare number is high-card points.
_PHRASES = (
    (r"\b(\d+) or more\b", r"\1+"),
    (r"\b(\d+) or (?:fewer|less)\b", r"0-\1"),
    (r"\b(ha(?:s|ve) \d\d?(?:\+|-\d\d?)?)(?=\s*(?:$|,|and\b|or\b))", r"\1 hcp"),
)


class Strategy(NamedTuple):
    name: str
    route: Route


class Table(NamedTuple):
    """The moment at which a strategy is chosen."""

    auction: Auction | None  # so far
    bidders: Bidders
    seat: Seat  # whose choice it is
    dealer: Seat

    def strategy(self, given: StrategyLike, name: str | None = None) -> Strategy:
        if callable(given):
            return Strategy(name or getattr(given, "__name__", "function"), lambda deal: self._answer(given, deal))
        if not isinstance(given, str) or len(given) > LONGEST_TEXT:
            raise MalformedError(f"{quoted(given)} is not a strategy; expected one such as 3NT:S, or a function")
        text = " ".join(given.split())
        try:
            if self.auction is not None and _is_call(text):
                text = f"bid {text}" if Call(text).level else text
            return Strategy(name or text, self._choice(text))
        except BridgeError as error:
            raise type(error)(f"the strategy {quoted(text)}: {error}") from None

    def _answer(self, function: Callable[[Deal], str], deal: Deal) -> Destination:
        answer = function(deal)
        if not isinstance(answer, str):
            raise MalformedError(f"a strategy's function must give text such as 3NT:S or bid 2C, not {quoted(answer)}")
        return self._ending(answer)(deal)

    def _choice(self, text: str) -> Route:
        *branches, last = re.split(r"(?i),? (?:else|otherwise),? ", text)
        tested = []
        for branch in branches:
            ending, *condition = re.split(r"(?i) if ", branch, maxsplit=1)
            if not condition:
                raise MalformedError(f"expected 'if' after {quoted(ending)}")
            tested.append((self._test(condition[0]), self._ending(ending)))
        if " if " in last.lower():
            raise MalformedError("say what happens on the other deals, as in: 3NT if north has 16+ hcp, else 2NT")
        otherwise = self._ending(last)
        return lambda deal: next((route for test, route in tested if test(deal.bits)), otherwise)(deal)

    def _test(self, text: str) -> Callable[[tuple[int, ...]], bool]:
        text = re.sub(r"(?i)\b(opener|responder|partner)\b", lambda word: self._player(word[0].lower()).full_name, text)
        for phrase, meaning in _PHRASES:
            text = re.sub(phrase, meaning, text, flags=re.IGNORECASE)
        clause = Clause(constraint(text), ())
        clause.condition()  # refuses a count that is nobody's
        return clause.test()

    def _player(self, role: str) -> Seat:
        if role == "partner":
            return self.seat.partner
        opener = next((seat for seat, call in self._calls() if call.level), None)
        if opener is None:
            raise MalformedError(f"nobody has opened; give the auction, or name a seat in place of {role}")
        return opener if role == "opener" else opener.partner

    def _calls(self) -> list[tuple[Seat, Call]]:
        auction = self.auction or Auction()
        return [(auction.dealer.after(number), call) for number, call in enumerate(auction)]

    def _ending(self, text: str) -> Route:
        verb, _, rest = text.strip().partition(" ")
        verb = verb.lower()
        if verb == "system" and not rest:
            return self._bid_out(None)
        if verb == "bid" or (_is_call(text) and not Call(text).level):
            return self._bid_out(Call(rest or verb))
        contract, seats = contract_and_declarers(rest if verb in ("play", "pass") and rest else text)
        if len(seats) > 1:
            raise MalformedError(f"name one declarer, as in {contract}:{seats[0]}")
        named = (seat for seat, call in self._calls() if call.strain is contract.strain and seat.side == self.seat.side)
        declarer = seats[0] if seats else next(named, self.seat)
        if verb == "pass" and not seats and self.auction and not self.auction.finished:
            passed = Auction(f"{self.auction} AP", self.auction.dealer)  # the contract may be the opponents'
            declarer = passed.declarer if passed.declarer and passed.contract == contract else declarer
        destination = Destination(contract, declarer)
        return lambda _: destination

    def _bid_out(self, call: Call | None) -> Route:
        if self.auction is None and call is not None:
            raise MalformedError("a call needs the auction so far; without one, give a contract, such as 1NT:N")
        so_far = Auction(self.auction or (), self.dealer)
        start = so_far if call is None else so_far.after(call)

        def route(deal: Deal) -> Destination:
            auction = self.bidders.finish(deal, start)
            assert auction.contract is not None
            return Destination(auction.contract, auction.declarer)

        return route


def _is_call(text: str) -> bool:
    try:
        return bool(Call(text))
    except MalformedError:
        return False
