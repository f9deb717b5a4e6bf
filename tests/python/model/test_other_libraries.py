"""Values that come from numpy and endplay."""

import endplay.types
import numpy as np
import pytest

import overtrick as ot
from formats.support import FIRST


@pytest.mark.parametrize("array", [np.array([0, 1]), np.array(["N", "S"]), np.array([])], ids=str)
@pytest.mark.parametrize(
    ("use", "what"),
    [
        (lambda array: ot.tricks(FIRST, "S", array), "a seat"),
        (lambda array: ot.tricks(FIRST, array, "N"), "a strain"),
        (lambda array: ot.Board(FIRST, vulnerable=array), "a vulnerability"),
        (lambda array: ot.Auction("1S", dealer=array), "a seat"),
    ],
)
def test_an_array_is_refused_by_name(use, what, array):
    with pytest.raises(ot.BridgeError, match=f"is not {what}"):
        use(array)


def test_endplays_deals_and_hands():
    theirs = endplay.types.Deal(FIRST)
    assert (ot.Deal(theirs), ot.Hand(theirs.north)) == (ot.Deal(FIRST), ot.Deal(FIRST)["N"])
    ending = "N:AQ... K2... 43... 65..."
    assert ot.solve(endplay.types.Deal(ending, complete_deal=False)) == ot.solve(ending)
    assert ot.solve_many([endplay.types.Deal(ending, complete_deal=False)]).tolist() == ot.solve_many([ending]).tolist()
