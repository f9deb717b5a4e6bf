"""Questions answered over many deals: which strategy scores best, and how often a count takes each value."""

from .auctions import bidding_goes
from .comparing import Comparison, StrategyResult, compare
from .frequencies import Frequency, frequency

__all__ = ["Comparison", "Frequency", "StrategyResult", "bidding_goes", "compare", "frequency"]
