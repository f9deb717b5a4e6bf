// One suit between two rounds, as declarer sees it. Its cards lie in the lane of clubs.
#pragma once

#include <vector>

#include "core/cards.hpp"

namespace overtrick::suits {

inline constexpr int kNeither = -1;
inline constexpr int kUnlimited = 15;
inline constexpr int kWest = 0, kEast = 1;  // hand 0 is North and 1 South, so defender h plays last to hand h
// The most splits that differ: nine cards in five runs, round declarer's four.
inline constexpr int kMostSplits = 162;

// The cards of a round in the order played; kNoCard for a hand that has none of the suit.
struct Round {
  int hand;
  Card lead, second = kNoCard, third = kNoCard, fourth = kNoCard;

  int second_defender() const { return 1 - hand; }
  int fourth_defender() const { return hand; }
  bool is_won() const;
};

struct State {
  std::array<Cards, 2> hands;
  Cards missing;
  std::array<int, 2> entries{kUnlimited, kUnlimited};  // in other suits
  int on_lead = kNeither;                              // the hand that won the last round
  int holder = kNeither;                               // the defender whose partner has shown out

  bool has_free_entries() const;
  bool can_lead(int hand) const;
  // The lowest of each run of a hand's equal cards; kNoCard alone for a void.
  std::vector<Card> choices(int hand) const;
  Cards equals_of(int hand, Card card) const;
  State after(const Round& round) const;
  // The same for states that differ only in ranks that cannot matter.
  std::uint64_t key() const;
};

// The ways in which the missing cards can lie, numbered. Touching cards are not told apart, so a split is how
// many of each run West holds.
class Splits {
 public:
  explicit Splits(const State& state);

  int count() const { return count_; }
  const std::vector<Cards>& runs() const { return runs_; }  // lowest first
  // One of the holdings that a split stands for.
  Cards held(int split, int defender) const;
  int number(Cards west) const;

 private:
  Cards missing_;
  int holder_, count_ = 1;
  std::vector<Cards> runs_;
};

}  // namespace overtrick::suits
