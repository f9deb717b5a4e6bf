"""The double-dummy solver."""

from .deals import solve, solve_many, tricks
from .drop_in import dds_library
from .pools import cpu_path
from .positions import can_take, card_values, card_values_array, card_values_many, optimal_line

__all__ = [
    "can_take",
    "card_values",
    "card_values_array",
    "card_values_many",
    "cpu_path",
    "dds_library",
    "optimal_line",
    "solve",
    "solve_many",
    "tricks",
]
