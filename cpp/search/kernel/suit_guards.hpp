// How far one suit can be run by a side that may not lose a trick.
#pragma once

#include "search/kernel/suit_tricks.hpp"

namespace overtrick::OVERTRICK_PATH {

// A holding that wins a round of its suit, as long as the other side does all the leading.
struct Guard {
  static constexpr int kNone = kRanks;
  int rounds = kNone;  // that go by before it wins
  int rank = Yield::kNoRank;
  Seat seat = 0;
};

// The earliest guard against the side of `runner`. Take a hand's top few cards, and the runners' cards as
// high. The hand plays small under those that come before it, and otherwise forces one out behind it. So it
// needs more top cards than lie behind it, and more cards than both runners have.
inline Guard guard_against(const Layout& layout, Seat runner) {
  Guard guard;
  const unsigned theirs = layout.side(runner);
  for (const Seat seat : {runner ^ 1, runner ^ 3}) {
    unsigned rest = layout.held[seat];
    for (int tops = 1; rest; ++tops, rest ^= highest_bit(rest)) {
      const int rank = highest_card(rest), rounds = count(theirs >> rank);
      if (rounds >= layout.length[seat] || rounds > guard.rounds) break;
      if (tops <= count(layout.held[seat_after(seat)] >> rank)) continue;
      if (rounds < guard.rounds || rank > guard.rank) guard = {rounds, rank, seat};
      break;
    }
  }
  return guard;
}

// The most tricks that a side takes in a suit before it loses one, in a word that adds up over the suits.
//
//   byte  7, 6                       5, 4                         3, 2, 1, 0
//         each defender's guards,    the tricks of each hand      the tricks of both hands, by
//         and 16 for each that is    alone; kUnbounded if its     which of them hold trumps
//         not the suit's top card    partner may get the lead
class Ceiling {
 public:
  static constexpr std::uint64_t kUnbounded = 32;

  Ceiling() = default;

  static Ceiling of_trumps(const Layout& layout, Seat side) {
    const std::uint64_t first = layout.length[side], second = layout.length[side + 2];
    return Ceiling((first + second) * 0x01010101 | (second ? kUnbounded : first) << 32 |
                   (first ? kUnbounded : second) << 40);
  }

  // A hand with trumps may ruff a guard out, which makes the rest of its partner's cards good.
  static Ceiling of_plain_suit(const Layout& layout, Seat side, const Guard& guard) {
    const int first = layout.length[side], second = layout.length[side + 2];
    const std::uint64_t run = std::min(std::max(first, second), guard.rounds);
    const std::uint64_t first_ruffs = std::max<int>(run, second - 1),
                        second_ruffs = std::max<int>(run, first - 1);
    const auto alone = [&](int length) {
      return first && second && run ? kUnbounded : std::min<std::uint64_t>(length, run);
    };
    const std::uint64_t guards = is_needed(layout, side, guard) ? 1 + 16 * (guard.rounds > 0) : 0;
    return Ceiling(run | first_ruffs << 8 | second_ruffs << 16 | std::max(first_ruffs, second_ruffs) << 24 |
                   alone(first) << 32 | alone(second) << 40 | guards << (48 + 8 * (guard.seat / 2)));
  }

  static bool is_needed(const Layout& layout, Seat side, const Guard& guard) {
    return guard.rounds < std::max(layout.length[side], layout.length[side + 2]);
  }

  Ceiling operator+(Ceiling other) const { return Ceiling(word_ + other.word_); }

  // `trump_holders` has bit 0 for North or East, and bit 1 for the other.
  int tricks_of_both(int trump_holders) const { return byte(trump_holders); }
  int tricks(Seat leader, int trump_holders) const {
    return std::min(tricks_of_both(trump_holders), byte(4 + leader / 2));
  }

  // The cards that a defender must still hold after the last of those tricks, or else he may be squeezed. Of
  // bare top cards he can always tell which one to keep.
  int cards_to_keep() const {
    const auto kept_by = [](int guards) { return guards < 16 ? 1 : guards % 16; };
    return std::max(kept_by(byte(6)), kept_by(byte(7)));
  }

 private:
  explicit Ceiling(std::uint64_t word) : word_(word) {}
  int byte(int index) const { return word_ >> 8 * index & 255; }

  std::uint64_t word_ = 0;
};

}  // namespace overtrick::OVERTRICK_PATH
