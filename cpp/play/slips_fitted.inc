// Written by tools/fit_slips.py, from 300 boards.
constexpr double kDeclarerSlips = 0.17, kDefenderSlips = 0.19;
