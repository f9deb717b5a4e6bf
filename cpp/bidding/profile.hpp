// What a seat probably holds: means and spreads over hands that would have made its calls.
#pragma once

#include <array>
#include <span>

#include "core/cards.hpp"

namespace overtrick::bidding {

struct Profile {
  template <class Value>
  using BySuit = std::array<Value, kSuits>;

  explicit Profile(std::span<const Cards> hands);  // at least one

  float hcp = 0, hcp_spread = 0, aces = 0, aces_spread = 0;
  int floor = 0, ceiling = 0;  // of high-card points
  int most_aces = 0;
  BySuit<int> sure{}, most{};  // lengths, but for the odd hand
  BySuit<float> length{}, length_spread{}, suit_hcp{};
  BySuit<float> shortness{}, ace{}, stopper{};  // chances
  // Were the suit trumps: the aces and its king; and the spread of points, counting shape.
  BySuit<float> key_cards{}, strength_spread{};
};

}  // namespace overtrick::bidding
