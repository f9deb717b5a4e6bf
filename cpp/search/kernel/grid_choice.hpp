// Which grid a deal is searched on. A pattern serves only the deals of its own grid, so where some hands
// change from deal to deal, as in a robot's samples, those hands get spare slots.
#pragma once

#include "search/kernel/grid.hpp"

namespace overtrick::OVERTRICK_PATH {

class GridChoice {
 public:
  void forget() { used_.clear(); }
  bool is_full() const { return used_.size() == Grid::kMostNumbers; }

  // Lays out the latest grid that has room for `hands`, or else a new one. `changed` has a bit for each seat.
  void lay_out(Grid& grid, const Hands& hands, bool has_trumps, unsigned changed) {
    assert(!is_full());
    Capacities needed;
    for (Suit suit = 0; suit < kSuits; ++suit) {
      for (Seat seat = 0; seat < kSeats; ++seat)
        needed[suit][seat] = static_cast<std::uint8_t>(count(hands[seat] & lane(suit)));
    }
    int number = static_cast<int>(used_.size()) - 1;
    while (number >= 0 && !has_room(used_[number], needed)) --number;
    if (number < 0) {
      number = static_cast<int>(used_.size());
      used_.push_back(changed ? with_spare_slots(needed, has_trumps, changed) : needed);
    }
    grid.lay_out(used_[number], has_trumps, number);
  }

 private:
  static bool has_room(const Capacities& capacities, const Capacities& needed) {
    bool has = true;
    for (Suit suit = 0; suit < kSuits; ++suit) {
      for (Seat seat = 0; seat < kSeats; ++seat) has &= capacities[suit][seat] >= needed[suit][seat];
    }
    return has;
  }

  // The shortest holdings grow first, while there are bits for them, up to all the changed hands' cards of
  // the suit.
  static Capacities with_spare_slots(Capacities capacities, bool has_trumps, unsigned changed) {
    const auto takes_length_bits = [&](Suit suit) { return !has_trumps || suit != kTrumpSuit; };
    std::array<int, kSuits> most{};
    std::array<int, 2> length_bits{};
    for (Suit suit = 0; suit < kSuits; ++suit) {
      for (Seat seat = 0; seat < kSeats; ++seat) {
        most[suit] += (changed >> seat & 1) * capacities[suit][seat];
        length_bits[seat & 1] += takes_length_bits(suit) * capacities[suit][seat];
      }
    }
    for (int length = 0; length < std::ranges::max(most); ++length) {
      for (Suit suit = 0; suit < kSuits; ++suit) {
        for (Seat seat = 0; seat < kSeats; ++seat) {
          if (!(changed >> seat & 1) || capacities[suit][seat] != length || length == most[suit]) continue;
          SuitCapacities grown = capacities[suit];
          ++grown[seat];
          const int bits = length_bits[seat & 1] + takes_length_bits(suit);
          if (has_room_for_pairs(grown) && bits <= kLengthBits)
            capacities[suit] = grown, length_bits[seat & 1] = bits;
        }
      }
    }
    return capacities;
  }

  std::vector<Capacities> used_;  // by number
};

}  // namespace overtrick::OVERTRICK_PATH
