// What the fitted weights are told about a card. Each function names rows or terms to a `Sum`: the search's
// adds their weights up, and the fitting tool's writes their numbers down.
#pragma once

#include "search/kernel/suit_codes.hpp"
#include "search/kernel/trick.hpp"

namespace overtrick::OVERTRICK_PATH {

struct TermSum {
  const Network& network;
  int total = 0;

  void add(std::size_t term) { total += network.terms[term]; }
  void add(std::size_t first, std::size_t stepped) { add(first + stepped / kRowStep); }
};

struct RowSum {
  const Network& network;
  Neurons neurons{};

  void add(std::size_t row) { neurons = neurons + Neurons::load(network.rows[row]); }
  void add(std::size_t first, std::size_t stepped) {
    const char* const row =
        reinterpret_cast<const char*>(&network.rows[first]) + sizeof(Units) / kRowStep * stepped;
    neurons = neurons + Neurons::load(*reinterpret_cast<const Units*>(row));
  }
};

inline constexpr int kNothingToSpare = -5000;

// A record of how a card has fared at nodes that some card won.
enum Record : std::uint8_t { kUntried, kWonOnce, kWonOften, kFailed, kWonSince, kFailedAgain };
inline constexpr std::array<Record, 6> kAfterWin = {kWonOnce,  kWonOften, kWonOften,
                                                    kWonSince, kWonSince, kWonSince};
inline Record after_failure(int record) { return record < kFailed ? kFailed : kFailedAgain; }

template <class Sum>
OVERTRICK_INLINE void add_suit(Sum& sum, std::size_t first, const SeatCodes& codes) {
  sum.add(first, codes.lengths);
  sum.add(first, codes.tops);
}

// How far the tricks that `seat`'s side might run at once fall short of `target`.
inline int shortfall(const Trick& trick, Seat seat, int target) {
  const auto* const tallies =
      reinterpret_cast<const std::uint8_t*>(&trick.summary.tallies) + kRufferSets * (seat & 1);
  const int most = std::max(std::max<int>(tallies[0], tallies[1]), std::max<int>(tallies[2], tallies[3]));
  return target + kPossible - most;
}

template <int kSize>
constexpr auto clamped_numbers(int first, int most) {
  std::array<std::uint8_t, kSize> numbers{};
  for (int index = 0; index < kSize; ++index)
    numbers[index] = static_cast<std::uint8_t>(std::clamp(first + index, 0, most));
  return numbers;
}
inline constexpr int kMostSurplus = 2 * kRanks;
inline constexpr auto kUpToSeven = clamped_numbers<kRanks>(0, 7);
inline constexpr auto kShortfallCodes = clamped_numbers<kMostSurplus + kRanks + 2>(-kMostSurplus, 5);

// What is the same for every lead.
template <class Sum>
OVERTRICK_INLINE void add_position(Sum& sum, const Trick& trick) {
  sum.add(row::kGoal + 64 * !trick.trumps + kUpToSeven[trick.target - 1] * 8 +
          kUpToSeven[trick.left - trick.target]);
  sum.add(row::kShortfall + 6 * kShortfallCodes[shortfall(trick, trick.leader, trick.target) + kMostSurplus] +
          kShortfallCodes[shortfall(trick, trick.leader ^ 1, trick.target_to_beat()) + kMostSurplus + 1]);
  for (Suit suit = 0; suit < kTrumpSuit; ++suit)
    add_suit(sum, row::kSideSuit, trick.suits[suit]->seats[trick.leader]);
  add_suit(sum, trick.has_trumps() ? row::kTrumps : row::kSideSuit,
           trick.suits[kTrumpSuit]->seats[trick.leader]);
}

// Turns a suit's prospects into a code for leading it: what can be cashed, and who could ruff as three bits,
// or 8 for trumps, or 9 when there are none.
class RuffCoder {
 public:
  explicit RuffCoder(const Trick& trick)
      : kept_((~trick.suits[kTrumpSuit]->seats[trick.leader].prospects & every_bit_if(trick.trumps)) | kCash),
        no_trumps_(9 * kRuffStep & every_bit_if(!trick.trumps)) {}

  std::size_t code(Suit suit, const SeatCodes& codes) const {
    if (suit == kTrumpSuit) return (codes.prospects & kCash) | no_trumps_ | 8 * kRuffStep;
    return (codes.prospects & kept_) | no_trumps_;
  }

 private:
  static constexpr std::size_t kRuffStep = kRowStep * kCashCodes, kCash = kRuffStep - 1;
  std::size_t kept_, no_trumps_;
};

// For each lead's place, a byte for each place: 2 for itself, and 1 for the other of its suit.
inline constexpr std::array<std::uint64_t, kRanked + 1> kLikeness = {
    0x0102,          0x0201,          0x0102ull << 16,
    0x0201ull << 16, 0x0102ull << 32, 0x0201ull << 32,
    0x0102ull << 48, 0x0201ull << 48, 0};

// How like each place is to the last lead that won with these lengths, and to the seat's last that won with
// so many tricks left.
OVERTRICK_INLINE std::uint64_t lead_pasts(const Trick& trick, int recent) {
  std::uint64_t records = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const auto& two = trick.suits[suit]->seats[trick.leader].lead_records;
    records |= std::uint64_t{static_cast<std::uint16_t>(two[0] | two[1] << 8)} << kLaneBits * suit;
  }
  return kRowStep * (9 * records + 3 * kLikeness[trick.lead_hint()] + kLikeness[recent]);
}

template <class Sum>
OVERTRICK_INLINE void add_lead_suit(Sum& sum, const SeatCodes& codes, Suit suit, const RuffCoder& ruffs) {
  add_suit(sum, row::kLeadSuit, codes);
  sum.add(row::kLeadRuffs, ruffs.code(suit, codes));
}

template <class Sum>
OVERTRICK_INLINE void add_lead_card(Sum& sum, const SeatCodes& codes, int place, std::uint64_t pasts) {
  sum.add(row::kLeadCard, codes.cards[place % 2]);
  sum.add(row::kLeadPast, pasts >> 8 * place & 255);
}

// The cards with which the hand in `role`, if there is one, could compete for the trick.
inline Cards contenders(const Trick& trick, int role, Cards led) {
  if (role >= kSeats) return 0;
  const Cards following = trick.hands[role] & led;
  return following | (trick.hands[role] & trick.trumps & every_bit_if(!following));
}

// How a card that follows suit or ruffs stands in the fight for this trick.
template <bool kRuffs>
OVERTRICK_INLINE int contest_code(const Trick& trick, int role, const OnTable& table, Cards card) {
  const Cards opponent = contenders(trick, role + 1, table.led),
              partner = contenders(trick, role + 2, table.led);
  const Cards best = table.best_bit();
  const bool wins = card > best;
  const Cards threat = opponent & -best, to_beat = threat && threat < card ? threat : best;
  const bool cheapest =
      wins & (kRuffs || !(trick.hands[role] & table.led & (card - 1) & -highest_bit(to_beat)));
  const bool partner_wins = role == 1 ? partner > (opponent | best) : table.winner() == role - 2;
  return 16 * wins + 8 * cheapest + 4 * (opponent > std::max(card, best)) + 2 * partner_wins + (threat != 0);
}

template <class Sum>
OVERTRICK_INLINE void add_follow(Sum& sum, const Trick& trick, int role, const OnTable& table,
                                 const CardCoder& coder, Card card) {
  add_suit(sum, row::kFollowSuit, trick.suits[suit_of(card)]->seats[trick.seat(role)]);
  const bool is_lowest = bit_of(card) == lowest_bit(trick.hands[role] & table.led);
  sum.add(row::kFollowCard + (role - 1) * kCardCodes + coder.code(rank_of(card), role, is_lowest));
  const bool is_trump = table.led & trick.trumps;
  sum.add(row::kFollowContest + kContestCodes * (2 * (role - 1) + is_trump) +
          contest_code<false>(trick, role, table, bit_of(card)));
}

// The terms behind `spare_score`: parting with the lowest card of a suit.
template <class Sum>
void add_spare_suit(Sum& sum, const SeatCodes& codes, SuitKind kind) {
  add_suit(sum, term::kSpareSuit + static_cast<int>(kind) * kSuitCodes, codes);
  sum.add(term::kSpareCard + static_cast<int>(kind) * kCardCodes, codes.cards[0]);
  sum.add(term::kSpareRecord + codes.spare_record);
}

// The suits that a seat last parted with to good effect: under this winning card, and with this suit led.
using RecentSuits = std::array<Suit, 2>;

template <class Sum>
OVERTRICK_INLINE void add_ruff(Sum& sum, const Trick& trick, int role, const OnTable& table, Cards card) {
  sum.add(term::kRuffContest + kContestCodes * (role - 1) + contest_code<true>(trick, role, table, card));
}

}  // namespace overtrick::OVERTRICK_PATH
