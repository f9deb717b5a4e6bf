// Positions that a proof claims to hold for, found from the definition of a proof and nothing else.
#pragma once

#define OVERTRICK_PATH tested
#include "search/paths/watched.hpp"
#include "tools/random_positions.hpp"

namespace overtrick::tested {

inline std::unique_ptr<DealProver<Search<>>> open_prover() {
  return std::make_unique<DealProver<Search<>>>(kMinMemory, fitted_network(), Heartbeat{});
}

// The search puts trumps in the top lane, so with spades or no trumps its suits are the position's.
inline Position in_spades_or_notrump(Position position) {
  if (position.strain != kNotrump) position.strain = kTrumpSuit;
  return position;
}

class ProofClass {
 public:
  ProofClass(const Grid& grid, const Position& position, const Proof& proof, Seat failing)
      : grid_(grid), position_(position), proof_(proof), failing_(failing & 1) {}

  // A random walk, which exchanges neighbours in a suit, and changes the failing side's cards for any others.
  Position another(RandomPositions& random) const {
    Position found = position_;
    for (int step = 0; step < 200; ++step) {
      Position next = found;
      const Seat seat = random.below(kSeats);
      const Card card = random.one_of(next.hands[seat]);
      if (same_side(seat, failing_) && random.below(2)) {
        next.hands[seat] ^= bit_of(card) | bit_of(random.one_of(kPack & ~all_cards(next.hands)));
      } else if (const Cards both = 3 * bit_of(card); !(both & ~kPack)) {
        for (Cards& hand : next.hands) hand ^= count(hand & both) == 1 ? both : 0;
      }
      if (holds(next)) found = next;
    }
    return found;
  }

 private:
  static Card card_in(const Position& position, Seat seat, Suit suit, int slot) {
    Cards cards = position.hands[seat] & lane(suit);
    for (; slot > 1 && cards; --slot) cards ^= highest_bit(cards);
    return cards ? highest_card(cards) : kNoCard;
  }

  int capacity(Seat seat, Suit suit) const {
    const Slot* const slots = grid_.slots(seat, suit);
    int last = 0;
    while (slots[last + 1].cells || slots[last + 1].from_here) ++last;
    return last;
  }

  bool holds(const Position& other) const {
    for (Suit suit = 0; suit < kSuits; ++suit) {
      for (Seat seat = 0; seat < kSeats; ++seat) {
        if (!length_holds(other, seat, suit)) return false;
        for (Seat rival = 0; rival < seat; ++rival) {
          if (!pairs_hold(other, seat, rival, suit)) return false;
        }
      }
    }
    return true;
  }

  bool length_holds(const Position& other, Seat seat, Suit suit) const {
    const int was = count(position_.hands[seat] & lane(suit)), is = count(other.hands[seat] & lane(suit));
    if (was == is) return true;
    const Slot& hand = grid_.slots(seat, suit)[1];
    return is <= count(hand.of_hand) && hand.of_hand &&
           !((hand.up_to(was) ^ hand.up_to(is)) & proof_.lengths);
  }

  // A card that is no longer there may not be one that had to win.
  bool pairs_hold(const Position& other, Seat seat, Seat rival, Suit suit) const {
    for (int slot = 1, last = capacity(seat, suit); slot <= last; ++slot) {
      const Pairs used = proof_.pairs[suit] & grid_.slots(seat, suit)[slot].cells;
      for (int against = 1; used && against <= capacity(rival, suit); ++against) {
        if (!(used & grid_.slots(rival, suit)[against].cells)) continue;
        const auto order = [&](const Position& position) {
          return card_in(position, seat, suit, slot) <=> card_in(position, rival, suit, against);
        };
        if (order(other) != order(position_)) return false;
      }
    }
    return true;
  }

  const Grid& grid_;
  Position position_;
  Proof proof_;
  Seat failing_;
};

}  // namespace overtrick::tested
