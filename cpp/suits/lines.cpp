#include "suits/lines.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <optional>

#include "core/errors.hpp"
#include "core/runs.hpp"
#include "suits/best_result.hpp"

namespace overtrick::suits {
namespace {

constexpr double kMostSteps = 4e8, kMostStepsToStart = 5e6;
constexpr double kTieBreak = 1e-8;

double ways(int all, int chosen) {
  double count = chosen >= 0 && chosen <= all;
  for (int step = 1; step <= chosen; ++step) count = count * (all - chosen + step) / step;
  return count;
}

void check(const Problem& problem) {
  const auto& [north, south] = problem.state.hands;
  const Cards missing = problem.state.missing;
  if (!(north | south) || (north & south) || ((north | south) & missing) ||
      (north | south | missing) >> kRanks)
    throw BadInput("declarer needs a card of the suit, and each card can be in one place only");
  const auto [west, east] = problem.vacant;
  if (std::min(west, east) < 0 || std::max(west, east) > kRanks || west + east < std::popcount(missing))
    throw BadInput("the defenders have too few vacant places for the missing cards");
}

// A split on its way through a line, with West's very cards.
struct Case {
  int split;
  Cards west;
};

class LineFinder {
 public:
  LineFinder(const Problem& problem, double most_steps)
      : fronts_(problem.heartbeat, most_steps), root_(problem.state) {
    const auto [west, east] = problem.vacant;
    const int missing = std::popcount(problem.state.missing);
    for (int split = 0; split < root_.splits().count(); ++split) {
      const Cards held = root_.splits().held(split, kWest);
      double chance = ways(west + east - missing, west - std::popcount(held)) / ways(west + east, west);
      for (const Cards run : root_.splits().runs())
        chance *= ways(std::popcount(run), std::popcount(run & held));
      splits_.push_back({held, root_.splits().count() == 1 ? 1 : chance});
    }
    for (const Round& lead : leads_in(problem.state))
      leads_.emplace_back(lead, fronts_.replies_to(root_, lead));
  }

  Solution solution() {
    Solution found{splits_, {}};
    const Result on_average = best_of_all(on_average_, {});
    found.lines.push_back(line_for(on_average, kMostOnAverage));
    for (int aim = 1; aim <= kRanks; ++aim) {
      // The chance alone is far quicker to search for, and the line for the most on average often has it.
      const TrickWorth chance = worth_for(aim, 0);
      Result best = best_of_all(chance, on_average);
      if (total(chance, best) == 0) break;
      if (best != on_average) best = best_of_all(worth_for(aim, kTieBreak), best);
      found.lines.push_back(line_for(best, aim));
    }
    return found;
  }

  std::vector<Start> starts(int aim) {
    const TrickWorth chance = worth_for(aim, 0);
    std::vector<Start> found;
    for (const auto& [lead, replies] : leads_) {
      const Result best = improved({}, chance, replies);
      const auto round = against_low(root_, lead, best);
      assert(round);  // the result came from this lead
      found.push_back({named(root_.state(), *round), total(chance, best)});
    }
    std::ranges::stable_sort(found, {}, [&](const Start& start) {
      return std::pair(-std::round(start.chance / kTieBreak), oddness(root_.state(), start.round));
    });
    return found;
  }

 private:
  static std::vector<Round> leads_in(const State& state) {
    std::vector<Round> leads;
    for (const int hand : {1, 0}) {
      if (!state.can_lead(hand)) continue;
      for (const Card card : state.choices(hand)) leads.push_back({hand, card});
    }
    return leads;
  }

  // Trick number `aim` counts 1, and every trick counts `each` besides.
  TrickWorth worth_for(int aim, double each) const {
    return [=, this](int split, int trick) { return splits_[split].chance * ((trick == aim) + each); };
  }

  double total(const TrickWorth& worth, const Result& result) const {
    double sum = 0;
    for (int split = 0; split < root_.splits().count(); ++split) {
      for (int trick = 1; trick <= result[split]; ++trick) sum += worth(split, trick);
    }
    return sum;
  }

  Result improved(const Result& best, const TrickWorth& worth, const Replies& replies) {
    return best_result(fronts_, replies, root_.splits().count(), worth, total(worth, best)).value_or(best);
  }

  Result best_of_all(const TrickWorth& worth, Result best) {
    for (const auto& [lead, replies] : leads_) best = improved(best, worth, replies);
    return best;
  }

  // The results after a whole round that give all that is `wanted` of it.
  Front sufficient(const Node& node, const Round& round, const Result& wanted) {
    const std::vector<int> numbers = node.numbers_after(round);
    Front found;
    std::ranges::copy_if(
        fronts_.of(node.state().after(round)), std::back_inserter(found), [&](const Result& later) {
          for (std::size_t split = 0; split < numbers.size(); ++split) {
            if (numbers[split] >= 0 && later[numbers[split]] + round.is_won() < wanted[split]) return false;
          }
          return true;
        });
    return found;
  }

  // The round with the lowest third card that gives what is `wanted`.
  std::optional<Round> with_third(const Node& node, Round round, const Result& wanted) {
    for (const Card third : node.state().choices(1 - round.hand)) {
      round.third = third;
      const auto suffices = [&](Card fourth) {
        return !sufficient(node, {round.hand, round.lead, round.second, third, fourth}, wanted).empty();
      };
      if (std::ranges::all_of(node.fourth_cards(round), suffices)) return round;
    }
    return std::nullopt;
  }

  // The round if second hand plays low; nothing if any card of his stops this lead from giving what is
  // `wanted`.
  std::optional<Round> against_low(const Node& node, Round lead, const Result& wanted) {
    std::optional<Round> first;
    for (const Card second : node.second_cards(lead)) {
      lead.second = second;
      const auto round = with_third(node, lead, wanted);
      if (!round) return std::nullopt;
      if (!first) first = round;
    }
    return first;
  }

  // Players cash before they finesse, keep what they need not spend, and take the short hand's winners first.
  static std::tuple<bool, bool, int, bool> oddness(const State& state, const Round& round) {
    const Card high = std::max(round.lead, round.third), low = std::min(round.lead, round.third);
    const int high_hand = high == round.lead ? round.hand : 1 - round.hand;
    const bool cashes = !(state.missing & above(high));
    const bool wastes = low != kNoCard && low != lowest(state.hands[1 - high_hand]);
    return {!cashes, wastes, cashes ? std::popcount(state.hands[high_hand]) : -high,
            (high == round.lead) != cashes};
  }

  // Of equal cards, a player cashes or runs the highest.
  static Round named(const State& state, Round round) {
    if (round.lead > round.third) {
      const Card top = highest(state.equals_of(round.hand, round.lead));
      if (state.missing & below(top) || !(state.missing & above(top))) round.lead = top;
    } else if (!(state.missing & above(round.third))) {
      round.third = highest(state.equals_of(1 - round.hand, round.third));
    }
    return round;
  }

  Line line_for(const Result& result, int aim) {
    Line line{aim, {result.begin(), result.begin() + splits_.size()}, {}};
    line.plays.resize(splits_.size());
    std::vector<Case> cases;
    for (int split = 0; split < root_.splits().count(); ++split)
      cases.push_back({split, splits_[split].west});
    follow(root_.state(), result, cases, line);
    return line;
  }

  void follow(const State& state, const Result& wanted, const std::vector<Case>& cases, Line& line) {
    const Node node(state);
    std::optional<Round> plainest;
    for (const Round& lead : leads_in(state)) {
      const auto round = against_low(node, lead, wanted);
      if (round && (!plainest || oddness(state, *round) < oddness(state, *plainest))) plainest = round;
    }
    if (!plainest) return;
    std::map<Card, Round> after_second;
    std::map<std::array<Card, 3>, std::vector<Case>> branches;
    const int hand = plainest->hand;
    const Round intended = named(state, *plainest);
    const Card lead = intended.lead;
    for (const Case& one : cases) {
      const std::array held{one.west & state.missing, ~one.west & state.missing};
      const Cards second_hand = held[plainest->second_defender()],
                  last_hand = held[plainest->fourth_defender()];
      const Card second = second_hand ? lowest(second_hand) : kNoCard;
      if (!after_second.contains(second))
        after_second[second] = named(state, *with_third(node, {hand, lead, second}, wanted));
      const Card third = after_second[second].third;
      const Cards winners = second < std::max(lead, third) ? last_hand & above(std::max(lead, third)) : 0;
      branches[{second, third,
                winners     ? lowest(winners)
                : last_hand ? lowest(last_hand)
                            : kNoCard}]
          .push_back(one);
    }
    for (const auto& branch : branches) {
      const auto& cards = branch.first;
      const std::vector<Case>& reached = branch.second;  // older Clangs cannot capture a structured binding
      const Round round{hand, lead, cards[0], cards[1], cards[2]};
      const State next = state.after(round);
      const Splits later(next);
      const auto mean_of = [&](const Result& result) {
        double sum = 0;
        for (const Case& one : reached) sum += splits_[one.split].chance * result[later.number(one.west)];
        return sum;
      };
      for (const Case& one : reached) line.plays[one.split].push_back({round, intended.third});
      const Front enough = sufficient(node, round, wanted);
      assert(!enough.empty());  // the lead was chosen to give what is wanted against every card
      follow(next, std::ranges::max(enough, {}, mean_of), reached, line);
    }
  }

  Fronts fronts_;
  Node root_;
  std::vector<Split> splits_;
  std::vector<std::pair<Round, Replies>> leads_;
  const TrickWorth on_average_ = worth_for(kMostOnAverage, 1);
};

}  // namespace

Solution best_lines(const Problem& problem) {
  check(problem);
  return LineFinder(problem, kMostSteps).solution();
}

std::vector<Start> best_starts(const Problem& problem, int aim) {
  check(problem);
  return LineFinder(problem, kMostStepsToStart).starts(aim);
}

}  // namespace overtrick::suits
