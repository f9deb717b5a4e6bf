// The counts of a hand that most conditions ask about, and limits on all of them at once.
#pragma once

#include <array>
#include <cstdint>

#include "core/cards.hpp"

namespace overtrick::dealing {

using Holding = unsigned;  // one suit's thirteen bits

inline constexpr int kHoldings = 1 << kRanks;
inline constexpr int kShapes = 560;

constexpr Holding holding_of(Cards hand, Suit suit) { return hand >> kLaneBits * suit & (kHoldings - 1); }

// The four lengths of a hand, each in its suit's lane.
constexpr Cards lengths_of(Cards hand) {
  hand -= hand >> 1 & 0x5555'5555'5555'5555;
  hand = (hand & 0x3333'3333'3333'3333) + (hand >> 2 & 0x3333'3333'3333'3333);
  hand = (hand + (hand >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
  return (hand + (hand >> 8)) & 0x000f'000f'000f'000f;
}

inline constexpr Holding kTenBit = 1 << 8, kJackBit = 1 << 9, kQueenBit = 1 << 10, kKingBit = 1 << 11,
                         kAceBit = 1 << 12;

constexpr int length_of(Cards hand, Suit suit) {
  return static_cast<int>(lengths_of(hand) >> kLaneBits * suit & 15);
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

// A hand, with the counts that most conditions ask about in a byte each:
//
//   | aces | longest | shortest | points | spades | hearts | diamonds | clubs |
struct Counted {
  static constexpr int kCounts = 8;

  explicit Counted(Cards hand);

  Cards cards;
  std::uint64_t counts = 0;
};

// Limits on all of a hand's counts, which one subtraction from each end tests.
class Box {
 public:
  Box() = default;
  Box(int count, int least, int most);

  Box both(Box other) const;
  bool holds(const Counted& hand) const {
    return (((hand.counts | kTops) - least_) & ((most_ | kTops) - hand.counts) & kTops) == kTops;
  }

 private:
  static constexpr std::uint64_t kTops = 0x8080'8080'8080'8080;
  std::uint64_t least_ = 0, most_ = ~kTops;
};

}  // namespace overtrick::dealing
