// Seeded positions for the tools and the tests; the same on every platform.
#pragma once

#include <random>

#include "core/position.hpp"

namespace overtrick {

class RandomPositions {
 public:
  explicit RandomPositions(std::uint64_t seed) : random_(seed) {}

  int below(int limit) { return static_cast<int>(random_() % limit); }

  Card one_of(Cards cards) {
    for (int skipped = below(std::popcount(cards)); skipped > 0; --skipped) cards &= cards - 1;
    return std::countr_zero(cards);
  }

  // The start of a trick with `cards` in each hand, in any strain and with anyone on lead.
  Position ending(int cards) {
    Position position{{}, below(kStrains), below(kSeats)};
    for (int dealt = 0; dealt < kSeats * cards; ++dealt) {
      position.hands[dealt % kSeats] |= bit_of(one_of(kPack & ~all_cards(position.hands)));
    }
    return position;
  }

  // The same, but each hand is dealt from two or three suits while they last: voids and long suits abound.
  Position freak(int cards) {
    const Position position{{}, below(kStrains), below(kSeats)};
    Hands shunned;
    for (Cards& suits : shunned) suits = lane(below(kSuits));
    shunned[position.leader] |= lane(below(kSuits));
    return dealt_shunning(position, cards, shunned);
  }

  // The same again, but every suit is shunned by `voids` hands, and every hand shuns as many suits. These are
  // the hardest to solve: someone is nearly always free to choose a discard.
  Position with_voids(int cards, int voids) {
    const Position position{{}, below(kStrains), below(kSeats)};
    std::array<Suit, kSuits> suits{0, 1, 2, 3};
    for (int index = 1; index < kSuits; ++index) std::swap(suits[index], suits[below(index + 1)]);
    Hands shunned{};
    for (Seat seat = 0; seat < kSeats; ++seat) {
      for (int step = 0; step < voids; ++step) shunned[seat] |= lane(suits[(seat + step) % kSuits]);
    }
    return dealt_shunning(position, cards, shunned);
  }

  Position played_on(Position position, int cards) {
    for (; cards > 0; --cards) position = position.after(one_of(position.legal_cards()));
    return position;
  }

 private:
  Position dealt_shunning(Position position, int cards, const Hands& shunned) {
    for (int dealt = 0; dealt < kSeats * cards; ++dealt) {
      const Cards undealt = kPack & ~all_cards(position.hands), wanted = undealt & ~shunned[dealt % kSeats];
      position.hands[dealt % kSeats] |= bit_of(one_of(wanted ? wanted : undealt));
    }
    return position;
  }

  std::mt19937_64 random_;
};

}  // namespace overtrick
