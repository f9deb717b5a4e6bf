"""Score sheets for rubber bridge and Chicago."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from overtrick.model.calls import Contract
from overtrick.model.cards import Strain
from overtrick.model.deals import Deal, DealLike
from overtrick.model.diagrams import as_html
from overtrick.model.errors import BridgeError, IllegalError
from overtrick.model.hands import Hand
from overtrick.model.seats import SEATS, Seat, Vulnerability
from overtrick.model.values import set_field, truth, whole_number

from .points import GAME, game_bonus, points

SIDES = ("NS", "EW")
BELOW_THE_LINE = "contract"

AnySheet = TypeVar("AnySheet", bound="_Sheet")


class Entry(NamedTuple):
    """A line on a sheet. Only the reason `contract` goes below the line."""

    deal: int
    side: str
    points: int
    reason: str


@dataclass(frozen=True)
class _Sheet:
    dealer: Seat = Seat.NORTH  # of the next deal
    honours: bool = field(default=False, kw_only=True)
    old_penalties: bool = field(default=False, kw_only=True)
    deals: int = field(default=0, kw_only=True)  # played so far; one that is passed out does not count
    entries: tuple[Entry, ...] = field(default=(), kw_only=True)
    finished: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        set_field(self, "dealer", Seat(self.dealer))
        for switch in ("honours", "old_penalties", "finished"):
            set_field(self, switch, truth(getattr(self, switch), switch))

    @property
    def vulnerable(self) -> Vulnerability:
        """On the next deal."""
        raise NotImplementedError

    @property
    def totals(self) -> dict[str, int]:
        """Each side's points."""
        return {side: sum(entry.points for entry in self.entries if entry.side == side) for side in SIDES}

    @property
    def games(self) -> dict[str, int]:
        """How many games each side has won."""
        return self._progress()[0]

    @property
    def part_scores(self) -> dict[str, int]:
        """Each side's points towards the game in progress."""
        return self._progress()[1]

    def _progress(self) -> tuple[dict[str, int], dict[str, int]]:
        games, below = dict.fromkeys(SIDES, 0), dict.fromkeys(SIDES, 0)
        for entry in self.entries:
            below[entry.side] += entry.points if entry.reason == BELOW_THE_LINE else 0
            if below[entry.side] >= GAME:
                games[entry.side] += 1
                below = dict.fromkeys(SIDES, 0)
        return games, below

    def after(
        self: AnySheet,
        contract: Contract | str,
        declarer: Seat | str | None = None,
        tricks: int | None = None,
        deal: DealLike | None = None,
    ) -> AnySheet:
        """The sheet with one more result. `Pass` needs nothing else; `deal` is needed only to score honours."""
        contract = Contract(contract)
        self._check_open()
        if contract.strain is None:
            return self._passed_out()
        if declarer is None or tricks is None:
            raise BridgeError(f"{contract.symbol} needs a declarer and the tricks taken")
        declarer = Seat(declarer)
        scored = [*self._result(contract, declarer, tricks), *self._honours(contract.strain, deal)]
        sheet = replace(self, dealer=self.dealer.left, deals=self.deals + 1)._with(*scored)
        return sheet._settled(self, declarer)

    def _check_open(self) -> None:
        if self.finished:
            raise IllegalError("nothing more can be scored: the rubber is over")

    def _with(self: AnySheet, *scored: tuple[str, int, str]) -> AnySheet:
        return replace(self, entries=(*self.entries, *(Entry(self.deals, *line) for line in scored if line[1])))

    def _result(self, contract: Contract, declarer: Seat, tricks: int) -> Iterator[tuple[str, int, str]]:
        tricks = whole_number(tricks, "tricks", 0, 13)
        parts = points(contract, tricks, self.vulnerable.includes(declarer), self.old_penalties)
        for reason, amount in parts._asdict().items():
            yield (declarer.left if reason == "undertricks" else declarer).side, amount, reason

    def _honours(self, strain: Strain, deal: DealLike | None) -> list[tuple[str, int, str]]:
        if not self.honours:
            return []
        if deal is None:
            raise BridgeError("this sheet scores honours, so it needs the deal")
        return [(seat.side, _honours(hand, strain), "honours") for seat, hand in zip(SEATS, Deal(deal), strict=True)]

    def _passed_out(self: AnySheet) -> AnySheet:
        raise NotImplementedError

    def _settled(self: AnySheet, before: AnySheet, declarer: Seat) -> AnySheet:
        """With the bonuses that the deal just entered has earned."""
        raise NotImplementedError

    def __str__(self) -> str:
        above = [entry for entry in reversed(self.entries) if entry.reason != BELOW_THE_LINE]
        below = [entry for entry in self.entries if entry.reason == BELOW_THE_LINE]
        rule, totals = "-" * 14, "".join(f"{total:7}" for total in self.totals.values())
        return "\n".join([f"{'NS':>7}{'EW':>7}", *map(_line, above), rule, *map(_line, below), "=" * 14, totals])

    def _repr_html_(self) -> str:
        return as_html(str(self))


def _line(entry: Entry) -> str:
    columns = "".join(f"{entry.points if entry.side == side else '':>7}" for side in SIDES)
    return f"{columns}  deal {entry.deal}: {entry.reason}"


def _honours(hand: Hand, strain: Strain) -> int:
    if strain is Strain.NOTRUMP:
        return 150 if sum(card.rank == 14 for card in hand) == 4 else 0
    return {4: 100, 5: 150}.get(sum(card.suit is strain and card.rank >= 10 for card in hand), 0)


class Rubber(_Sheet):
    """A rubber's score sheet. `Rubber(dealer, honours=False, old_penalties=False)` is a blank one.

    The first side to two games gets 700, or 500 if the other has one, and the sheet is `finished`. `entries` lists each
    line's deal, side, points and reason. `deals` counts those that are scored, and `dealer` deals the next.

    - `honours`: 100 for four trump honours in one hand; 150 for five, or for four aces in no trumps.
    - `old_penalties`: Doubled and not vulnerable, undertricks cost 100 and then 200 each. Making a redoubled contract
      earns 50, not 100.

    >>> sheet = ot.Rubber(dealer="N").after("2S", "E", 9).after("3NT", "S", 9)
    >>> sheet.dealer, sheet.vulnerable, sheet.totals
    (Seat('S'), Vulnerability('NS'), {'NS': 100, 'EW': 90})
    """

    @property
    def vulnerable(self) -> Vulnerability:
        """On the next deal."""
        games = self.games
        return tuple(Vulnerability)[bool(games["NS"]) + 2 * bool(games["EW"])]

    def abandoned(self) -> Rubber:
        """The rubber stopped early: 300 for the only game, and 100 for the only part-score of the game in progress."""
        self._check_open()
        bonuses = [
            (side, bonus, reason)
            for held, bonus, reason in ((self.games, 300, "game"), (self.part_scores, 100, "part-score"))
            for side, other in (SIDES, SIDES[::-1])
            if held[side] and not held[other]
        ]
        return replace(self._with(*bonuses), finished=True)

    def _passed_out(self) -> Rubber:
        return replace(self, dealer=self.dealer.left)

    def _settled(self, before: Rubber, declarer: Seat) -> Rubber:
        if self.games[declarer.side] < 2:
            return self
        bonus = 500 if self.games[declarer.left.side] else 700
        return replace(self._with((declarer.side, bonus, "rubber")), finished=True)


class Chicago(_Sheet):
    """The score sheet of four deals. It is made and used as a `Rubber` is.

    Nobody is vulnerable, then the dealer's side twice, then both. A game earns 300, or 500 vulnerable, and a part-score
    made on the fourth deal 100. A pass-out does not count, and the same player deals again.
    """

    @property
    def vulnerable(self) -> Vulnerability:
        """On the next deal."""
        if self.deals in (1, 2):
            return Vulnerability(self.dealer.side)
        return Vulnerability.ALL if self.deals else Vulnerability.NONE

    def _passed_out(self) -> Chicago:
        return self

    def _settled(self, before: Chicago, declarer: Seat) -> Chicago:
        side, sheet = declarer.side, replace(self, finished=self.deals == 4)
        if self.games[side] > before.games[side]:
            return sheet._with((side, game_bonus(before.vulnerable.includes(declarer)), "game"))
        if sheet.finished and self.part_scores[side] > before.part_scores[side]:
            return sheet._with((side, 100, "part-score"))
        return sheet
