// Counts of one suit's cards.
#pragma once

#include <array>
#include <bit>

#include "dealing/condition.hpp"

namespace overtrick::bidding {

using dealing::Holding;
using dealing::holding_of;

inline constexpr Holding kTenBit = 1 << 8, kJackBit = 1 << 9, kQueenBit = 1 << 10, kKingBit = 1 << 11,
                         kAceBit = 1 << 12;

constexpr int length_of(Cards hand, Suit suit) {
  return static_cast<int>(dealing::lengths_of(hand) >> kLaneBits * suit & 15);
}

constexpr int points_in(Holding holding) {
  constexpr std::array kByHonours{0, 1, 2, 3, 3, 4, 5, 6, 4, 5, 6, 7, 7, 8, 9, 10};
  return kByHonours[holding / kJackBit];
}

constexpr int points_of(Cards hand) {
  int points = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) points += points_in(holding_of(hand, suit));
  return points;
}

constexpr int aces_of(Cards hand) {
  constexpr Cards kEachSuit = 0x0001'0001'0001'0001;
  return static_cast<int>((hand / kAceBit & kEachSuit) * kEachSuit >> 3 * kLaneBits);
}

// A, Kx, Qxx or Jxxx.
constexpr bool is_stopper(Holding honours, int length) {
  return honours >= kJackBit && static_cast<int>(std::bit_width(honours)) + length > kRanks;
}

}  // namespace overtrick::bidding
