// Which card to lead first. The weights are fitted to pick the card whose proof is smallest, and what has
// worked in this deal counts too: repeating a choice leads back into positions that the table knows.
#pragma once

#include "search/kernel/features.hpp"

namespace overtrick::OVERTRICK_PATH {

// The leads that are scored have places: twice the suit for its lowest card, and one more for its highest.
struct Lead {
  Cards card, suit;
  Cards other;  // the card in the suit's other place
  unsigned place;
  bool is_ranked;
};

// The best lead left in the ranking, or once that is empty the lowest of `untried`.
OVERTRICK_INLINE Lead next_lead(const Trick& trick, const Ranking& ranking, Cards untried) {
  const unsigned best = ranking.best(), place = best % kRanked;
  if (best == kStruck) [[unlikely]] {
    return {lowest_bit(untried), lane_of(lowest_card(untried)), 0, place, false};
  }
  const Cards suit = lane(place / 2), low = lowest_bit(trick.heads[0] & suit),
              high = highest_bit(trick.heads[0] & suit);
  const Cards card = low ^ ((low ^ high) & every_bit_if(place % 2));
  return {card, suit, card ^ low ^ high, place, true};
}

class LeadOrder {
 public:
  explicit LeadOrder(const Network& network) : network_(network) {}

  void begin() { std::memset(&recent_, kRanked, sizeof recent_); }

  std::uint64_t pasts(const Trick& trick) const {
    return lead_pasts(trick, recent_[trick.left][trick.leader]);
  }

  OVERTRICK_INLINE Ranking rank(const Trick& trick) const {
    RowSum position{network_};
    add_position(position, trick);
    const RuffCoder ruffs(trick);
    const std::uint64_t past = pasts(trick);
    std::array<Neurons, kRanked> leads;
    unsigned lacking = 0;
#pragma GCC unroll 4
    for (Suit suit = 0; suit < kSuits; ++suit) {
      const SeatCodes& codes = trick.suits[suit]->seats[trick.leader];
      RowSum low = position;
      add_lead_suit(low, codes, suit, ruffs);
      RowSum high = low;
      add_lead_card(low, codes, 2 * suit, past);
      add_lead_card(high, codes, 2 * suit + 1, past);
      leads[2 * suit] = low.neurons, leads[2 * suit + 1] = high.neurons;
      lacking |= codes.lacking;
    }
    Ranking ranking = Ranking::of(leads, Neurons::load(network_.rows[row::kOutput]));
    ranking.strike(lacking);
    return ranking;
  }

  // `failed` has a bit for each place that was tried before.
  OVERTRICK_INLINE void won(Trick& trick, unsigned place, unsigned failed) {
    trick.hints[true] = recent_[trick.left][trick.leader] = static_cast<std::uint8_t>(place);
    record_at(trick, place) = kAfterWin[record_at(trick, place)];
    for (; failed; failed &= failed - 1) {
      std::uint8_t& record = record_at(trick, lowest_card(failed));
      record = after_failure(record);
    }
  }

 private:
  static std::uint8_t& record_at(const Trick& trick, unsigned place) {
    return trick.suits[place / 2]->seats[trick.leader].lead_records[place % 2];
  }

  const Network& network_;
  std::uint8_t recent_[kRanks + 1][kSeats];  // the place of each seat's last winning lead, by tricks left
};

}  // namespace overtrick::OVERTRICK_PATH
