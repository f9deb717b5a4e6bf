#include "suits/fronts.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "core/errors.hpp"
#include "core/runs.hpp"

namespace overtrick::suits {
namespace {

constexpr double kStepsBetweenBeats = 1e6;
constexpr std::size_t kStepsForRound = 200;

// Eight splits at a time: a byte keeps its top bit unless more is taken from it than it holds.
bool covers(const Result& one, const Result& other, int splits) {
  constexpr std::uint64_t kTopBits = 0x8080'8080'8080'8080;
  for (int start = 0; start < splits; start += 8) {
    std::uint64_t ours, theirs;
    std::memcpy(&ours, &one[start], 8);
    std::memcpy(&theirs, &other[start], 8);
    if (~((ours | kTopBits) - theirs) & kTopBits) return false;
  }
  return true;
}

}  // namespace

Result least_of(Result one, const Result& other) {
  for (std::size_t split = 0; split < one.size(); ++split) one[split] = std::min(one[split], other[split]);
  return one;
}

Result ceiling_of(const Front& front) {
  Result most{};
  for (const Result& result : front) {
    for (std::size_t split = 0; split < most.size(); ++split)
      most[split] = std::max(most[split], result[split]);
  }
  return most;
}

Result ceiling_of(const std::vector<Front>& fronts) {
  assert(!fronts.empty());
  Result ceiling = ceiling_of(fronts[0]);
  for (const Front& front : fronts) ceiling = least_of(ceiling, ceiling_of(front));
  return ceiling;
}

Result ceiling_of(const Replies& replies) {
  std::vector<Front> by_second;
  for (const auto& by_third : replies) {
    Front& ceilings = by_second.emplace_back();
    for (const auto& by_fourth : by_third) ceilings.push_back(ceiling_of(by_fourth));
  }
  return ceiling_of(by_second);
}

Node::Node(const State& state) : state_(state), splits_(state) {
  for (int split = 0; split < splits_.count(); ++split) west_.push_back(splits_.held(split, kWest));
}

Cards Node::run_of(Card card) const {
  return overtrick::run_of(card, state_.missing, state_.hands[0] | state_.hands[1]);
}

std::vector<Card> Node::second_cards(const Round& round) const {
  if (!state_.missing || state_.holder == round.fourth_defender()) return {kNoCard};
  std::vector<Card> cards;
  for (const Cards run : splits_.runs()) cards.push_back(lowest(run));
  if (state_.holder == kNeither) cards.push_back(kNoCard);
  return cards;
}

std::vector<Card> Node::fourth_cards(const Round& round) const {
  if (!state_.missing || state_.holder == round.second_defender()) return {kNoCard};
  std::vector<Card> cards;
  for (Cards run : splits_.runs()) {
    if (round.second != kNoCard) run &= ~bit_of(round.second);
    if (run) cards.push_back(lowest(run));
  }
  if (round.second != kNoCard) cards.push_back(kNoCard);
  return cards;
}

std::vector<int> Node::numbers_after(const Round& round) const {
  const State next = state_.after(round);
  const Splits later(next);
  std::array<Cards, 2> played_from{};  // the run of each defender's card
  if (round.second != kNoCard) played_from[round.second_defender()] = run_of(round.second);
  if (round.fourth != kNoCard) played_from[round.fourth_defender()] = run_of(round.fourth);
  std::vector<int> numbers;
  for (const Cards west : west_) {
    const auto fits = [](Cards held, Cards run) { return run ? (held & run) != 0 : !held; };
    if (!fits(west, played_from[kWest]) || !fits(state_.missing & ~west, played_from[kEast])) {
      numbers.push_back(-1);
      continue;
    }
    // West keeps as many of each run as he has left, whichever of its cards were played.
    Cards kept = 0;
    for (const Cards run : splits_.runs()) {
      Cards rest = run & next.missing;
      for (int count = std::popcount(west & run) - (run == played_from[kWest]); count--; rest &= rest - 1)
        kept |= bit_of(lowest(rest));
    }
    assert(std::popcount(kept) == std::popcount(west) - (west != 0));
    numbers.push_back(later.number(kept));
  }
  return numbers;
}

void Fronts::count_steps(std::size_t steps) {
  if ((steps_ += static_cast<double>(steps)) < next_beat_) return;
  if (steps_ > most_steps_) throw BadInput("this suit has too many lines to compare them all");
  next_beat_ = steps_ + kStepsBetweenBeats;
  if (heartbeat_) heartbeat_();
}

const Front& Fronts::of(const State& state) {
  const std::uint64_t key = state.key();
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  Front front{Result{}};
  if (!state.missing && state.has_free_entries()) {
    front[0][0] =
        static_cast<std::uint8_t>(std::max(std::popcount(state.hands[0]), std::popcount(state.hands[1])));
    return known_[key] = front;
  }
  const Node node(state);
  const int splits = node.splits().count();
  for (const int hand : {0, 1}) {
    if (!state.can_lead(hand)) continue;
    for (const Card lead : state.choices(hand)) {
      Replies replies = replies_to(node, {hand, lead});
      const Result ceiling = ceiling_of(replies);
      if (std::ranges::any_of(front, [&](const Result& other) { return covers(other, ceiling, splits); }))
        continue;
      for (const Result& result : of_lead(std::move(replies), ceiling, splits)) add(front, result, splits);
    }
  }
  return known_[key] = std::move(front);
}

Replies Fronts::replies_to(const Node& node, const Round& lead) {
  Replies replies;
  for (const Card second : node.second_cards(lead)) {
    auto& by_third = replies.emplace_back();
    for (const Card third : node.state().choices(1 - lead.hand)) {
      auto& by_fourth = by_third.emplace_back();
      for (const Card fourth : node.fourth_cards({lead.hand, lead.lead, second}))
        by_fourth.push_back(after_fourth(node, {lead.hand, lead.lead, second, third, fourth}));
    }
  }
  return replies;
}

// Without the lead's ceiling, the many ways to profit from a silly card of second hand's would all be kept.
Front Fronts::of_lead(Replies replies, const Result& ceiling, int splits) {
  std::vector<Front> fronts;
  for (auto& by_third : replies) {
    Front& front = fronts.emplace_back();
    for (std::vector<Front>& by_fourth : by_third) {
      by_fourth.push_back({ceiling});
      for (const Result& result : worst_of(std::move(by_fourth), splits)) add(front, result, splits);
    }
  }
  return worst_of(std::move(fronts), splits);
}

Front Fronts::after_fourth(const Node& node, const Round& round) {
  count_steps(kStepsForRound);
  const std::vector<int> numbers = node.numbers_after(round);
  const int won = round.is_won();
  Front front;
  for (const Result& later : of(node.state().after(round))) {
    Result& result = front.emplace_back();
    for (std::size_t split = 0; split < numbers.size(); ++split)
      result[split] = numbers[split] < 0 ? kRuledOut : static_cast<std::uint8_t>(later[numbers[split]] + won);
  }
  return front;
}

// Declarer picks a result from each front, and on each split the defenders pick the worst of those. Cutting
// every result down to what they can hold him to anyway leaves few that differ.
Front Fronts::worst_of(std::vector<Front> fronts, int splits) {
  const Result ceiling = ceiling_of(fronts);
  for (Front& front : fronts) {
    Front cut;
    for (const Result& result : front) add(cut, least_of(result, ceiling), splits);
    front = std::move(cut);
  }
  std::ranges::stable_sort(fronts, {}, &Front::size);
  Front worst{ceiling};
  for (const Front& front : fronts) {
    Front next;
    for (const Result& so_far : worst) {
      Front options;
      for (const Result& result : front) add(options, least_of(so_far, result), splits);
      for (const Result& option : options) add(next, option, splits);
    }
    worst = std::move(next);
  }
  return worst;
}

void Fronts::add(Front& front, const Result& result, int splits) {
  // A result that has just covered one is likely to cover the next, so it moves towards where the search
  // starts.
  const auto better = std::find_if(front.rbegin(), front.rend(),
                                   [&](const Result& other) { return covers(other, result, splits); });
  count_steps(static_cast<std::size_t>(better - front.rbegin()) + 4);
  if (better != front.rend()) return std::swap(*better, front.rbegin()[(better - front.rbegin()) / 4]);
  count_steps(front.size());
  std::erase_if(front, [&](const Result& other) { return covers(result, other, splits); });
  front.push_back(result);
}

}  // namespace overtrick::suits
