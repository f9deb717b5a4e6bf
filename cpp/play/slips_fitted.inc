// Written by tools/fit_slips.py, from 900 boards.
constexpr std::array kOddsOfSlip{0.44, 0.22, 0.43, 0.24, 0.31, 0.23, 0.35, 0.19};
