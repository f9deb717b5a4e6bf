#include "dealing/counted.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace overtrick::dealing {

Counted::Counted(Cards hand) : cards(hand) {
  const int clubs = length_of(hand, 0), diamonds = length_of(hand, 1), hearts = length_of(hand, 2),
            spades = length_of(hand, 3);
  const auto [shortest, longest] = std::minmax({clubs, diamonds, hearts, spades});
  for (const int count : {aces_of(hand), longest, shortest, points_of(hand), spades, hearts, diamonds, clubs})
    counts = counts << 8 | static_cast<std::uint64_t>(count);
}

Box::Box(int count, int least, int most) {
  if (count < 0 || count >= Counted::kCounts || least < 0 || most < 0 || least > 127 || most > 127)
    throw BadInput("a box takes one of a hand's counts, and limits from 0 to 127");
  least_ += static_cast<std::uint64_t>(least) << 8 * count;
  most_ -= static_cast<std::uint64_t>(127 - most) << 8 * count;
}

Box Box::both(Box other) const {
  Box found;
  found.most_ = 0;
  for (std::uint64_t byte = 0xff; byte; byte <<= 8) {
    found.least_ |= std::max(least_ & byte, other.least_ & byte);
    found.most_ |= std::min(most_ & byte, other.most_ & byte);
  }
  return found;
}

}  // namespace overtrick::dealing
