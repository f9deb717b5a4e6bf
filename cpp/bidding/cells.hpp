// Random hands with given high-card points and shapes.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/cards.hpp"
#include "core/random.hpp"

namespace overtrick::bidding {

inline constexpr int kMostPoints = 37;

// A set of (points, shape) pairs, as little-endian bytes: bit 560 * points + the shape's number.
using Cells = std::string_view;

struct Limits {
  int fewest_points = 0, most_points = kMostPoints;
  std::array<int, kSuits> shortest{}, longest{kRanks, kRanks, kRanks, kRanks};
};

// `count` hands, spread over the cells within `limits` as real deals are; none if there is no such hand.
std::vector<Cards> draw_hands(Cells cells, const Limits& limits, int count, Random& random);

}  // namespace overtrick::bidding
