#include "suits/state.hpp"

#include <algorithm>
#include <cassert>

#include "core/runs.hpp"

namespace overtrick::suits {

bool Round::is_won() const { return std::max(lead, third) > std::max(second, fourth); }

bool State::has_free_entries() const {
  return entries[0] >= std::popcount(hands[0]) && entries[1] >= std::popcount(hands[1]);
}

bool State::can_lead(int hand) const { return hands[hand] && (on_lead == hand || entries[hand] > 0); }

// With entries to spare it does not matter which of his hands wins a round.
Cards State::equals_of(int hand, Card card) const {
  return run_of(card, hands[hand], missing | (has_free_entries() ? 0 : hands[1 - hand]));
}

std::vector<Card> State::choices(int hand) const {
  std::vector<Card> cards;
  for (Cards rest = hands[hand]; rest; rest &= ~equals_of(hand, lowest(rest))) cards.push_back(lowest(rest));
  return cards.empty() ? std::vector{kNoCard} : cards;
}

State State::after(const Round& round) const {
  assert(can_lead(round.hand) && hands[round.hand] & bit_of(round.lead));
  assert(round.third == kNoCard ? !hands[1 - round.hand] : hands[1 - round.hand] & bit_of(round.third));
  State next = *this;
  for (const Card card : {round.lead, round.second, round.third, round.fourth}) {
    if (card == kNoCard) continue;
    for (Cards* cards : {&next.hands[0], &next.hands[1], &next.missing}) *cards &= ~bit_of(card);
  }
  if (on_lead != round.hand) --next.entries[round.hand];
  next.on_lead = !round.is_won() ? kNeither : round.lead > round.third ? round.hand : 1 - round.hand;
  if (round.second == kNoCard) next.holder = round.fourth_defender();
  if (round.fourth == kNoCard) next.holder = round.second_defender();
  return next;
}

std::uint64_t State::key() const {
  const bool is_free = has_free_entries();
  std::uint64_t key = 0;
  for (Cards rest = hands[0] | hands[1] | missing; rest;) {
    const Card card = lowest(rest);
    const bool is_ours = !(missing & bit_of(card));
    const Cards equals = is_free && is_ours ? run_of(card, hands[0] | hands[1], missing) : bit_of(card);
    for (int count = std::popcount(equals & hands[0]); count--;) key = key << 2 | 1;
    for (int count = std::popcount(equals & hands[1]); count--;) key = key << 2 | 2;
    if (!is_ours) key = key << 2 | 3;
    rest &= ~equals;
  }
  for (const int hand : {0, 1}) key = key << 4 | std::min(entries[hand], std::popcount(hands[hand]));
  return key << 4 | (is_free ? 0 : on_lead + 1) << 2 | (missing ? holder + 1 : 0);
}

Splits::Splits(const State& state) : missing_(state.missing), holder_(state.holder) {
  for (Cards rest = missing_; rest; rest &= ~runs_.back()) {
    runs_.push_back(run_of(lowest(rest), missing_, state.hands[0] | state.hands[1]));
    if (holder_ == kNeither) count_ *= std::popcount(runs_.back()) + 1;
  }
  assert(count_ <= kMostSplits);
}

Cards Splits::held(int split, int defender) const {
  assert(0 <= split && split < count_);
  if (holder_ != kNeither) return holder_ == defender ? missing_ : 0;
  Cards east = 0;
  for (Cards run : runs_) {
    const int ways = std::popcount(run) + 1;
    for (int count = split % ways; count--;) run &= ~bit_of(highest(run));
    east |= run;
    split /= ways;
  }
  return defender == kEast ? east : missing_ & ~east;
}

int Splits::number(Cards west) const {
  if (holder_ != kNeither) return 0;
  int split = 0;
  for (auto run = runs_.rbegin(); run != runs_.rend(); ++run)
    split = split * (std::popcount(*run) + 1) + std::popcount(*run & west);
  return split;
}

}  // namespace overtrick::suits
