"""The parts of tools/fit_bidding.py."""
