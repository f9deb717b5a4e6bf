"""Written by tools/fit_slips.py, from 300 boards."""

AFTER_DECLARERS_SLIP, AFTER_DEFENDERS_SLIP = 0.4, 0.8
