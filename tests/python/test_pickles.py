"""Every public value can be sent to another process."""

import inspect
import pickle

import pytest

import overtrick as ot
from formats.support import AUCTION, FIRST, SAMPLES, WHOLE_PLAY

ENDING = "N:AQ... K2... 43... 65..."
HAND = ot.Deal(FIRST)["N"]
TABLE = ot.TrickTable([[8, 4, 8, 5], [5, 7, 5, 8], [4, 9, 4, 9], [7, 4, 7, 6], [6, 5, 6, 7]])
LEADER = ot.View.of(FIRST, "N", AUCTION)
RESULTS = [ot.Board(ENDING, number=1, contract="1S", declarer="N", tricks=tricks) for tricks in (0, 1, 2)]


def compared():
    return ot.compare(["1NT:W", "3NT:W"], [FIRST, FIRST], threads=1)


# A way to make a value of each public class.
VALUES = {
    "Analysis": lambda: ot.analyze(RESULTS, threads=1),
    "Auction": lambda: ot.Auction(AUCTION, "E"),
    "BatchStatus": lambda: ot.BatchStatus(*[1] * len(ot.BatchStatus._fields)),
    "Board": lambda: ot.read(SAMPLES / "club.pbn")[0],
    "Call": lambda: ot.Call("1NT"),
    "Card": lambda: ot.Card("SA"),
    "Chicago": ot.Chicago,
    "Choice": lambda: ot.system().choose(HAND),
    "Comparison": compared,
    "Constraint": lambda: (ot.hcp(15, 17) & ot.balanced) | ~ot.shape("4333"),
    "Contract": lambda: ot.Contract("4SX"),
    "Deal": lambda: ot.Deal(FIRST),
    "Deals": lambda: ot.generate(2, seed=1, threads=1),
    "Decision": lambda: ot.Robot(level="quick", threads=1).decide(LEADER),
    "Field": lambda: ot.score_field(RESULTS),
    "Frequency": lambda: ot.frequency("west spades", [FIRST]),
    "Hand": lambda: HAND,
    "Lead": lambda: ot.rank_leads(LEADER, samples=2, seed=1, threads=1)[0],
    "Match": lambda: ot.match("quick", "quick", [FIRST], seed=1),
    "Par": lambda: ot.par(TABLE),
    "ParContract": lambda: ot.par(TABLE).contracts[0],
    "Plan": lambda: ot.plan(ot.View.of(FIRST, "W", AUCTION, played=WHOLE_PLAY.split()[:41]), seed=1, samples=20),
    "Play": lambda: ot.Play(FIRST, "3H", "W", WHOLE_PLAY),
    "Position": lambda: ot.Position(ENDING, "S", "N").after("SA"),
    "Robot": lambda: ot.Robot("acol", seed=1),
    "Rubber": ot.Rubber,
    "Seat": lambda: ot.Seat("N"),
    "Strain": lambda: ot.Strain("NT"),
    "StrategyResult": lambda: compared().best,
    "SuitPlay": lambda: ot.suit_play("AQ2", "543"),
    "System": lambda: ot.system("goren"),
    "TrickTable": lambda: TABLE,
    "Valuation": lambda: ot.evaluate(HAND),
    "Variation": lambda: ot.Variation(ot.Play(FIRST, "3H", "W", "D7 D2")).main_line()[-1],
    "View": lambda: LEADER,
    "Vulnerability": lambda: ot.Vulnerability("NS"),
}
CLASSES = {name: kind for name in ot.__all__ if inspect.isclass(kind := getattr(ot, name))}


def copied(value):
    return pickle.loads(pickle.dumps(value))


def same(one, other):
    """Equal, or for a class that has no equality, alike in print."""
    return one == other if type(one).__eq__ is not object.__eq__ else repr(one).split(" at 0x")[0] in repr(other)


@pytest.mark.parametrize("name", CLASSES)
def test_a_value_of_each_class(name):
    if issubclass(CLASSES[name], Exception):
        assert repr(copied(CLASSES[name]("why"))) == f"{name}('why')"
        return
    value = VALUES[name]()
    assert isinstance(value, CLASSES[name]) and type(copied(value)) is type(value) and same(copied(value), value)


@pytest.mark.parametrize("name", [name for name in ot.__all__ if name not in CLASSES])
def test_each_function_measure_and_constraint(name):
    value = getattr(ot, name)
    assert type(copied(value)) is type(value) and repr(copied(value)) == repr(value)
