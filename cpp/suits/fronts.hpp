// Every line worth playing in a suit. A line's result is its tricks on each split, against defenders who see
// the cards and know the line. A front is the results that no other betters on every split; the best line for
// any aim and any odds is among them. Defenders may play any card, so a front depends on the state alone.
#pragma once

#include <functional>
#include <unordered_map>

#include "suits/state.hpp"

namespace overtrick::suits {

// By split. Where a defender's card rules a split out, it holds kRuledOut, which no minimum notices.
using Result = std::array<std::uint8_t, (kMostSplits + 15) / 16 * 16>;
using Front = std::vector<Result>;
inline constexpr std::uint8_t kRuledOut = 99;
// What a lead can come to: a front for each of second hand's cards, each of third hand's and each of
// fourth's.
using Replies = std::vector<std::vector<std::vector<Front>>>;

// A state with its splits worked out, and what the defenders can do in it.
class Node {
 public:
  explicit Node(const State& state);

  const State& state() const { return state_; }
  const Splits& splits() const { return splits_; }
  // One card of each run, and kNoCard, as far as some split allows them.
  std::vector<Card> second_cards(const Round& round) const;
  std::vector<Card> fourth_cards(const Round& round) const;
  // For each split, its number after a whole round; or -1, if the defenders' cards rule it out.
  std::vector<int> numbers_after(const Round& round) const;

 private:
  Cards run_of(Card card) const;

  State state_;
  Splits splits_;
  std::vector<Cards> west_;  // by split
};

class Fronts {
 public:
  // `heartbeat` is called every few milliseconds, and may throw. Past `most_steps`, this throws BadInput.
  Fronts(std::function<void()> heartbeat, double most_steps)
      : heartbeat_(std::move(heartbeat)), most_steps_(most_steps) {}

  const Front& of(const State& state);
  Replies replies_to(const Node& node, const Round& lead);
  void count_steps(std::size_t steps);

 private:
  Front after_fourth(const Node& node, const Round& round);
  Front of_lead(Replies replies, const Result& ceiling, int splits);
  // Adds a result, unless another is as good on every split, and drops those that it betters.
  void add(Front& front, const Result& result, int splits);
  Front worst_of(std::vector<Front> fronts, int splits);

  std::unordered_map<std::uint64_t, Front> known_;
  std::function<void()> heartbeat_;
  double most_steps_, steps_ = 0, next_beat_ = 0;
};

Result least_of(Result one, const Result& other);
// The most that any result of a front takes on each split.
Result ceiling_of(const Front& front);
// The same, if the defenders choose among the fronts.
Result ceiling_of(const std::vector<Front>& fronts);
// The same, for a lead.
Result ceiling_of(const Replies& replies);

}  // namespace overtrick::suits
