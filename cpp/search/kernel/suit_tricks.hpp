// The tricks that one suit's layout guarantees.
#pragma once

#include "search/kernel/bits.hpp"

namespace overtrick::OVERTRICK_PATH {

// One suit, by seat: each hand's ranks as bits, and its length.
struct Layout {
  std::array<unsigned, kSeats> held;
  std::array<int, kSeats> length;

  unsigned side(Seat seat) const { return held[seat] | held[seat ^ 2]; }
};

// For each number of tricks up to `most`, the lowest rank that taking so many relies on.
//
//   | by rank | most | rank for 13 tricks | ... | rank for 1 trick | kNoRank |     four bits a rank
class Yield {
 public:
  static constexpr int kNoRank = 15;

  int most() const { return ranks_ >> 56 & 15; }
  // Any more tricks than this come from the other side's being out of the suit.
  int by_rank() const { return ranks_ >> 60; }
  int rank_for(int tricks) const { return ranks_ >> 4 * tricks & 15; }

  // Whatever tricks this adds rely on `rank`.
  void raise_to(int tricks, int rank) {
    const int added = std::max(tricks - most(), 0);
    const std::uint64_t ranks = rank * 0x1111'1111'1111'1111ull & (bit_of(4 * added) - 1);
    ranks_ += (ranks << 4 << 4 * most()) + (std::uint64_t(added) << 56);
  }

  // All the tricks so far are won by rank.
  void count_by_rank() { ranks_ = (ranks_ & ~(15ull << 60)) | std::uint64_t(most()) << 60; }

 private:
  std::uint64_t ranks_ = kNoRank;
};

// Raises `yield` to the rounds that a side can run, the last won by `seat`, with so many winners from `rank`
// upwards in that hand and in partner's.
// While both hands follow, either may lead and one winner makes a round; after that only the longer hand can
// go on.
OVERTRICK_INLINE void add_rounds(Yield& yield, const Layout& layout, Seat seat, int rank, int winners,
                                 int partner_winners) {
  const int length = layout.length[seat], partner_length = layout.length[seat ^ 2];
  const bool has_entry =
      (partner_length == 0) | ((winners > 0) & (layout.held[seat] > lowest_bit(layout.held[seat ^ 2])));
  if (!has_entry || yield.most() == length) return;
  const int longest_other = std::max({layout.length[seat ^ 1], layout.length[seat ^ 3], partner_length});
  const int rounds =
      winners + std::min(partner_winners, partner_length - (length > partner_length && partner_length));
  yield.raise_to(std::min(rounds, length), rank);
  yield.count_by_rank();
  if (rounds >= longest_other) yield.raise_to(length, rank);
}

// What the side that holds the top card can run, if nobody ruffs: ending with `side` on lead, and with its
// partner.
inline std::array<Yield, 2> cashing_yields(const Layout& layout, Seat side) {
  std::array<Yield, 2> yields;
  const unsigned first = layout.held[side], second = layout.held[side + 2], theirs = layout.side(side ^ 1);
  int first_winners = 0, second_winners = 0;
  for (unsigned rest = first | second; rest > theirs;) {
    const int rank = highest_card(rest);
    rest ^= 1u << rank;
    first_winners += first >> rank & 1, second_winners += second >> rank & 1;
    add_rounds(yields[0], layout, side, rank, first_winners, second_winners);
    add_rounds(yields[1], layout, side + 2, rank, second_winners, first_winners);
  }
  return yields;
}

// The trump tricks that a side takes however the play goes: one hand's trumps fall on different tricks, and
// each of those that is lost uses up a higher trump of the other side.
inline Yield sure_trump_yield(const Layout& layout, Seat seat) {
  const unsigned first = layout.held[seat], second = layout.held[seat ^ 2], theirs = layout.side(seat ^ 1);
  const auto surplus = [&](int rank) {
    return std::max(count(first >> rank), count(second >> rank)) - count(theirs >> rank);
  };
  Yield yield;
  yield.raise_to(surplus(0), Yield::kNoRank);
  // Below the other side's lowest trump, the lengths have already said all.
  for (unsigned rest = (first | second) & -lowest_bit(theirs); rest; rest ^= highest_bit(rest))
    yield.raise_to(surplus(highest_card(rest)), highest_card(rest));
  return yield;
}

}  // namespace overtrick::OVERTRICK_PATH
