#pragma once

#include "tools/random_positions.hpp"

namespace overtrick {

// The same lengths and the same owners from each suit's lowest decisive card up; the rest, those on the table
// included, dealt again.
inline Position redealt_below(const Position& position, Cards decisive, RandomPositions& random) {
  const Hands before = position.hands_before_trick();
  Position other = position;
  other.hands = {};
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Cards kept = decisive & lane(suit), small = all_cards(before) & lane(suit) & ((kept & -kept) - 1);
    Cards undealt = small;
    for (Seat seat = 0; seat < kSeats; ++seat) {
      for (Cards rest = before[seat] & lane(suit); rest; rest &= rest - 1) {
        const Card old = std::countr_zero(rest), card = small & bit_of(old) ? random.one_of(undealt) : old;
        undealt &= ~bit_of(card);
        if (position.hands[seat] & bit_of(old)) {
          other.hands[seat] |= bit_of(card);
        } else {
          other.trick[(seat - position.leader) & 3] = card;
        }
      }
    }
  }
  return other;
}

}  // namespace overtrick
