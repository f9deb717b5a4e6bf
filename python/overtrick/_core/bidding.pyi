"""The bidder's bulk work. Hands are bits, and strains and calls are their numbers."""

from collections.abc import Sequence

from .dealing import Condition

FEATURES: int
UNITS: int
CONSTANT_FEATURE: int

def expects(forecaster: Forecaster, strain: int, tricks: float, at_least: bool, /) -> Condition:
    """Of a hand: that it and partner's take at least so many tricks on average, or else fewer."""

class Profile:
    def figures(self) -> tuple[float, float, int, int, float, int, list[float], list[int], list[int], list[float]]:
        """The mean, spread, least and most of HCP; the mean and most aces; by suit the mean, sure and most cards,
        and the chance of a stopper."""

class TrickModel:
    def __init__(self, weights: Sequence[float], /) -> None: ...

class Forecaster:
    def __init__(self, model: TrickModel, partner: Profile, left: Profile, right: Profile, /) -> None: ...
    def our_tricks(self, hand: int, strain: int, /) -> float: ...
    def inputs(self, hand: int, /) -> list[float]: ...

class Network:
    def __init__(self, to_units: Sequence[float], by_kind: Sequence[float], /) -> None: ...

class Anchor:
    def __init__(self, slope: float, odd: float, steeper: float, silence: float, silent_slope: float) -> None: ...

class Weights:
    def __init__(self, allowance: Network, habit: Network, anchor: Anchor, /) -> None: ...

class Standing:
    """See cpp/bidding/judge.hpp."""

    bid: int
    doubles: int
    ours: bool
    playable: bool
    we_are_vulnerable: bool
    they_are_vulnerable: bool
    forced: bool
    game_forced: bool
    they_are_game_forced: bool
    we_opened: bool
    passed_hand: bool
    partner_passed_hand: bool
    values_shown: bool
    partner_jumped: bool
    partner_bid_notrump: bool
    right_passed: bool
    own_actions: int
    partners_actions: int
    partners_call: int
    trumps: int
    our_suits: int
    their_suits: int
    setting: int

class Offer:
    def __init__(
        self,
        call: int,
        kind: int,
        strain: int,
        playable: bool,
        below_game: bool,
        from_table: bool,
        anchoring: float,
        promise: Condition,
        /,
    ) -> None: ...

class Appraisal:
    offer: int  # its index
    worth: float  # if the auction ends there
    score: float
    habit: float
    value: float
    features: bytes  # as float32

class Stakes:
    def __init__(self, worth: Sequence[float], game_levels: Sequence[int], /) -> None: ...

class Judge:
    def __init__(
        self,
        forecaster: Forecaster,
        stakes: Stakes,
        weights: Weights,
        own: Profile,
        standing: Standing,
        offers: Sequence[Offer],
        /,
    ) -> None: ...
    def best(self, hand: int, /) -> int: ...
    def appraise(self, hand: int, /) -> list[Appraisal]:
        """Of each offer whose promise the hand keeps."""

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
