"""Written by tools/fit_readings.py, from 4,000 boards."""

# The weight of each of the readings, by the kind of call.
MIXTURES = {
    "first pass": (0.0031, 0.003, 0.0031, 0.0031, 0.9878),
    "pass": (0.1803, 0.0071, 0.0054, 0.2078, 0.5993),
    "later pass": (0.0062, 0.0165, 0.045, 0.2397, 0.6926),
    "double": (0.0048, 0.1533, 0.003, 0.0031, 0.8357),
    "later double": (0.0101, 0.2316, 0.0035, 0.0227, 0.732),
    "opening": (0.0688, 0.0036, 0.0031, 0.0032, 0.9212),
    "minor opening": (0.0098, 0.0032, 0.0032, 0.0033, 0.9806),
    "no-trump opening": (0.0076, 0.0031, 0.0032, 0.0032, 0.9828),
    "two-bid": (0.0031, 0.0031, 0.003, 0.0031, 0.9877),
    "pre-empt": (0.0034, 0.0056, 0.0085, 0.5191, 0.4634),
    "overcall": (0.1162, 0.0098, 0.0031, 0.0033, 0.8676),
    "response": (0.0035, 0.1943, 0.0031, 0.0035, 0.7956),
    "no-trump response": (0.0316, 0.0032, 0.0031, 0.005, 0.9572),
    "rebid": (0.0045, 0.0778, 0.0031, 0.0035, 0.9112),
    "no-trump rebid": (0.0453, 0.0031, 0.0035, 0.0032, 0.9448),
    "later call": (0.004, 0.0471, 0.003, 0.0032, 0.9427),
}
# The chance that such a call is meant exactly as in the system, from a side not seen to stray.
TRUSTS = {
    "first pass": 0.9478,
    "pass": 0.4923,
    "later pass": 0.8346,
    "double": 0.3959,
    "later double": 0.5993,
    "opening": 0.4121,
    "minor opening": 0.7005,
    "no-trump opening": 0.3113,
    "two-bid": 0.0706,
    "pre-empt": 0.4504,
    "overcall": 0.5069,
    "response": 0.5737,
    "no-trump response": 0.4915,
    "rebid": 0.8984,
    "no-trump rebid": 0.8204,
    "later call": 0.8825,
}
# How much the declaring side's fit invites a contract.
BY_FIT = {
    "no trumps": (0.5564, 0.838, 1.0, 0.3191, 0.096, 0.0258, 0.0068),
    "part-score": (0.0104, 0.0825, 0.5478, 1.0, 0.6771, 0.3421, 0.1905),
    "game": (0.0002, 0.0048, 0.0988, 0.7323, 0.923, 1.0, 0.6727),
}
# And how much its strength does.
BY_STRENGTH = {
    "part-score": (0.0065, 0.0308, 0.1451, 0.564, 1.0, 0.6163, 0.0805, 0.0075, 0.0007, 0.0001),
    "contested part-score": (0.0067, 0.0332, 0.1557, 0.5725, 1.0, 0.3204, 0.0297, 0.0027, 0.0003, 0.0001),
    "doubled part-score": (0.5074, 0.7952, 1.0, 0.785, 0.2464, 0.0687, 0.0184, 0.0049, 0.0013, 0.0004),
    "part-score in no trumps": (0.0141, 0.0685, 0.3095, 0.8606, 1.0, 0.175, 0.0192, 0.0022, 0.0003, 0.0001),
    "game": (0.001, 0.005, 0.024, 0.1154, 0.5039, 0.9522, 1.0, 0.3563, 0.0593, 0.0092),
    "contested game": (0.0006, 0.0029, 0.0142, 0.0674, 0.3746, 1.0, 0.8935, 0.4509, 0.169, 0.0572),
    "doubled game": (0.2104, 0.4203, 0.7217, 0.928, 1.0, 0.3785, 0.1997, 0.1787, 0.2, 0.2239),
    "game in no trumps": (0.0001, 0.0001, 0.0008, 0.0138, 0.2879, 1.0, 0.5809, 0.3378, 0.0934, 0.024),
    "slam": (0.0001, 0.0001, 0.0001, 0.0008, 0.0056, 0.0556, 0.3336, 1.0, 0.4909, 0.1253),
    "grand slam": (0.0001, 0.0001, 0.0001, 0.0003, 0.0007, 0.0026, 0.0113, 0.0508, 0.2061, 1.0),
}
# How much counts of the network's news of cells and of holdings, and of a contract's when calls are heard;
# and the weight of a hand without a call's detail, such as a stopper, if its side has strayed and if not.
SHARES = {
    "cells": 0.9142,
    "holdings": 0.7627,
    "contract": 0.5058,
    "stray detail": 0.7522,
    "detail": 0.3432,
}
