"""Written by tools/fit_planner.py, from 2,056 boards."""

SLIP_ODDS = 0.046
