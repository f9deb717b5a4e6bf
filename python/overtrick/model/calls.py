"""Calls and contracts."""

from __future__ import annotations

from .cards import STRAINS, Strain
from .values import Immutable, Token, look_up, make_token, whole_number


class Call(Immutable, Token):
    """A bid from `1C` to `7NT`, or `P`, `X` or `XX`, whose `level` is 0 and `strain` None.

    Calls sort by `number`: P, X and XX are 0 to 2, and the bids follow in rank.
    """

    __slots__ = ("level", "number", "strain")
    level: int
    strain: Strain | None

    def __new__(cls, text: Call | str) -> Call:
        return look_up(_CALL_SPELLINGS, text, "a call", "1C to 7NT, P, X or XX")

    @classmethod
    def bid(cls, level: int, strain: Strain | str) -> Call:
        """The bid of `level`, from 1 to 7, in `strain`."""
        return BIDS[5 * whole_number(level, "a bid's level", 1, 7) - 5 + Strain(strain).number]

    @property
    def is_bid(self) -> bool:
        """False for a pass, a double or a redouble."""
        return self.level > 0

    @property
    def symbol(self) -> str:
        """`1♠`, `3NT`, `Pass`, `X` or `XX`."""
        if self.strain is None:
            return "Pass" if self is PASS else str(self)
        return f"{self.level}{self.strain.symbol}"


PASS, DOUBLE, REDOUBLE = (
    make_token(Call, text, number=number, level=0, strain=None) for number, text in enumerate(("P", "X", "XX"))
)
BIDS = tuple(
    make_token(Call, f"{level}{strain}", number=5 * level - 2 + strain.number, level=level, strain=strain)
    for level in range(1, 8)
    for strain in STRAINS
)
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)
_CALL_SPELLINGS = {
    **{text: call for call in CALLS for text in (str(call), call.replace("NT", "N"))},
    **dict.fromkeys(("PASS", "NO", "NOBID", "NB"), PASS),
    **dict.fromkeys(("D", "DBL", "DBLE", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("R", "RDBL", "RDBLE", "REDBL", "REDBLE", "REDOUBLE"), REDOUBLE),
}


class Contract(Immutable, Token):
    """`3NT`, `4SX`, `7NTXX`; or `Pass`, whose `level` is 0 and `strain` None. `doubles` is 0, 1 or 2.

    `number` is 0 for a pass-out, and otherwise `15 * level + 3 * strain + doubles - 6`, with strains from 0 for clubs.
    """

    __slots__ = ("doubles", "level", "number", "strain")
    level: int
    strain: Strain | None
    doubles: int

    def __new__(cls, text: Contract | str) -> Contract:
        return look_up(_CONTRACT_SPELLINGS, text, "a contract", "one such as 3NT, 4SX or Pass")

    @classmethod
    def of(cls, level: int, strain: Strain | str, doubles: int = 0) -> Contract:
        """The contract with these parts."""
        return cls(Call.bid(level, strain) + "X" * whole_number(doubles, "doubles", 0, 2))

    @property
    def passed_out(self) -> bool:
        """Whether nobody bid."""
        return self.level == 0

    @property
    def tricks_needed(self) -> int:
        """Declarer's tricks to make it."""
        return self.level and self.level + 6

    @property
    def symbol(self) -> str:
        """`4♠X`."""
        return str(self) if self.strain is None else f"{self.level}{self.strain.symbol}{'X' * self.doubles}"


PASSED_OUT = make_token(Contract, "Pass", number=0, level=0, strain=None, doubles=0)
_CONTRACTS = [
    make_token(
        Contract,
        bid + "X" * doubles,
        number=3 * bid.number + doubles,
        level=bid.level,
        strain=bid.strain,
        doubles=doubles,
    )
    for bid in BIDS
    for doubles in range(3)
]
_CONTRACT_SPELLINGS = {
    **{text: contract for contract in _CONTRACTS for text in (str(contract), contract.replace("NT", "N"))},
    **dict.fromkeys(("Pass", "PASS", "P", "AP", "ALLPASS", "PASSED", "PASSOUT", "PASSEDOUT"), PASSED_OUT),
}
