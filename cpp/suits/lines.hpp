// The best lines in one suit, exactly, against defenders who see the cards and know declarer's line.
#pragma once

#include <functional>

#include "suits/state.hpp"

namespace overtrick::suits {

inline constexpr int kMostOnAverage = 0;  // an aim; the others are numbers of tricks

struct Problem {
  State state;
  std::array<int, 2> vacant{kRanks, kRanks};  // West's and East's unknown cards
  std::function<void()> heartbeat{};          // called every few milliseconds; it may throw
};

struct Split {
  Cards west;  // one of the holdings that differ only in touching cards
  double chance;
};

struct Step {
  Round round;
  Card intended;  // third hand's card, had second hand played the lowest missing card
};

struct Line {
  int aim;
  std::vector<int> tricks;  // by split
  // By split, how the play goes if second hand plays low and fourth hand wins when he can.
  std::vector<std::vector<Step>> plays;
};

struct Solution {
  std::vector<Split> splits;
  std::vector<Line> lines;  // for the most on average, then for each number of tricks that can be had
};

// Of two lines that are as good for an aim, it gives the better on average. Throws BadInput for a problem
// that cannot arise, or that would take more than a few seconds.
Solution best_lines(const Problem& problem);

// A lead, with third hand's card if second hand plays low.
struct Start {
  Round round;
  double chance;  // of the aim, on the best line that begins so
};

// Every lead that differs, the best first, and of equals the plainest. It is for use in play, so it gives up
// much sooner.
std::vector<Start> best_starts(const Problem& problem, int aim);

}  // namespace overtrick::suits
