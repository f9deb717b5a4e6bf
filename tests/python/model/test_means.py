import math
import statistics

import numpy as np
import pytest

from overtrick import BridgeError
from overtrick.model.means import Mean


def test_the_mean_and_its_standard_error():
    values = [420, -50, 450, 420, -100, 170]
    expected = (statistics.fmean(values), statistics.stdev(values) / math.sqrt(6), 6)
    assert Mean.of(values) == pytest.approx(expected)
    assert Mean.of(values, [0.3] * 6) == pytest.approx(expected)
    assert Mean.of([*values, 2000], [1] * 6 + [0]) == pytest.approx(expected)
    assert Mean.of(values).margin == pytest.approx(2.571 * expected[1], rel=0.01)


def test_the_weighted_error_is_the_spread_of_weighted_means():
    random = np.random.default_rng(1)
    means = [Mean.of(random.normal(size=100), random.exponential(size=100)) for _ in range(1000)]
    assert np.mean([mean.error for mean in means]) == pytest.approx(np.std([mean.value for mean in means]), rel=0.08)


def test_one_value_says_nothing_of_the_error():
    assert Mean.of([3]) == (3, math.inf, 1)
    assert (Mean.of([3]).text("+.1f"), Mean.of([3, 3]).text("+.1f")) == ("+3.0", "+3.0 ±0.0")
    with pytest.raises(BridgeError, match="at least one"):
        Mean.of([])


def test_a_chance_has_an_interval_even_when_it_never_happened():
    assert Mean.of([False] * 20).chance_interval() == pytest.approx((0, 0.161), abs=0.001)
    assert Mean.of([True] * 8 + [False] * 2).chance_interval() == pytest.approx((0.490, 0.943), abs=0.001)
