// Touching cards, and other small questions about sets of cards.
#pragma once

#include <bit>

#include "core/cards.hpp"

namespace overtrick {

inline constexpr int kNine = 7, kTen = 8, kJack = 9, kQueen = 10, kKing = 11, kAce = 12;

constexpr Card lowest(Cards cards) { return std::countr_zero(cards); }
constexpr Card highest(Cards cards) { return std::bit_width(cards) - 1; }
constexpr Cards above(Card card) { return lane(suit_of(card)) & ~(bit_of(card + 1) - 1); }
constexpr Cards below(Card card) { return lane(suit_of(card)) & (bit_of(card) - 1); }

constexpr int high_card_points(Cards hand) {
  constexpr Cards kEachSuit = 0x0001'0001'0001'0001;
  Cards points = 0;
  for (int rank = kJack; rank <= kAce; ++rank) points += (rank - kTen) * (hand >> rank & kEachSuit);
  return static_cast<int>(points * kEachSuit >> 3 * kLaneBits);
}

// The cards of `held` that are the equals of `card`, as none of `others` lies between.
constexpr Cards run_of(Card card, Cards held, Cards others) {
  Cards run = held & lane(suit_of(card));
  if (const Cards over = others & above(card)) run &= below(lowest(over));
  if (const Cards under = others & below(card)) run &= above(highest(under));
  return run;
}

// The lowest card of each run.
constexpr Cards one_of_each_run(Cards held, Cards others) {
  Cards chosen = 0;
  for (; held; held &= ~run_of(lowest(held), held, others)) chosen |= bit_of(lowest(held));
  return chosen;
}

}  // namespace overtrick
