"""The bidder's bulk work. Hands are bits, and strains and calls are their numbers."""

from collections.abc import Sequence

from .dealing import Condition

def expects(forecaster: Forecaster, strain: int, tricks: float, at_least: bool, /) -> Condition:
    """Of a hand: that it and partner's take at least so many tricks on average, or else fewer."""

class Profile:
    def figures(self) -> tuple[float, float, int, int, int, list[float], list[int], list[int], list[float]]:
        """The mean, spread, least and most of HCP; the most aces; by suit the mean, sure and most cards, and the
        chance of a stopper."""

class TrickModel:
    def __init__(self, weights: Sequence[float], /) -> None: ...

class Forecaster:
    def __init__(self, model: TrickModel, partner: Profile, left: Profile, right: Profile, /) -> None: ...
    def our_tricks(self, hand: int, strain: int, /) -> float: ...
    def inputs(self, hand: int, /) -> list[float]: ...

class Weights:
    def __init__(self, to_units: Sequence[Sequence[float]], by_kind: Sequence[Sequence[Sequence[float]]], /) -> None:
        """The fields of `Weights` in cpp/bidding/judge.hpp."""

class Offer:
    def __init__(
        self, call: int, kind: int, strain: int, playable: bool, below_game: bool, promise: Condition, /
    ) -> None: ...

class Stakes:
    def __init__(self, worth: Sequence[float], game_levels: Sequence[int], /) -> None: ...

class Judge:
    def __init__(
        self,
        forecaster: Forecaster,
        stakes: Stakes,
        weights: Weights,
        own: Profile,
        standing: tuple[int, bool, int, bool, bool, bool, bool, int],
        offers: Sequence[Offer],
        /,
    ) -> None:
        """The tuple is the fields of `Standing` in cpp/bidding/judge.hpp."""
    def best(self, hand: int, /) -> int: ...
    def appraise(self, hand: int, /) -> list[tuple[int, float, float, bytes]]:
        """For each offer whose promise the hand keeps: its index, value, worth if last, and float32 features."""

class Shown:
    def __init__(
        self,
        earlier: Shown | None,
        rules: Sequence[tuple[Condition, bool]],
        judge: Judge | None,
        call: int,
        cells: bytes,
        seed: int,
        /,
    ) -> None: ...
    @property
    def hands(self) -> list[int]: ...
    @property
    def profile(self) -> Profile: ...
    def fits(self, hand: int, /) -> bool: ...
