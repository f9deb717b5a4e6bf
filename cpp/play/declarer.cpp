#include "play/declarer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/errors.hpp"
#include "play/appraisal.hpp"
#include "play/defence.hpp"
#include "play/runs.hpp"

namespace overtrick::play {
namespace {

constexpr int kMostDetours = 4;
constexpr int kTellingPerSuit = 5;
constexpr double kTiny = 1e-9;

// Roughly the microseconds to value one world's cards.
double cost_of_valuing(int tricks_left) { return 2 + std::pow(2.3, tricks_left - 4.5); }

// Branch and bound over declarer's cards, to the end of the deal. The double-dummy tricks of a set of worlds
// bound what any line can win in them, so cards are tried in the order of that bound. A line that always
// takes the first is plain averaging, played out honestly; each other card tried is a detour, and few are
// allowed.
class LineSearch {
 public:
  LineSearch(Prover& prover, Seat declarer, Cards telling, const Worth& worth)
      : prover_(prover), declarer_(declarer), telling_(telling), worth_(worth) {}

  // The same worlds, in any order, each with the tricks that the best line found takes in it.
  Worlds plan(const Worlds& worlds, double effort) {
    Worlds best = *follow(worlds, 0, -kInfinity);
    effort_left_ = effort;
    for (int detours = 1; detours <= kMostDetours && effort_left_ > 0; ++detours) {
      if (auto better = follow(worlds, detours, total(best))) best = std::move(*better);
    }
    return best;
  }

 private:
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();

  struct Branch {
    Card card;
    Worlds worlds;
    double bound;
  };

  double total(const Worlds& worlds) const {
    double sum = 0;
    for (const World& world : worlds) sum += world.weight * worth_[world.tricks];
    return sum;
  }

  // Nothing, unless the line is worth more than `to_beat`.
  std::optional<Worlds> follow(const Worlds& worlds, int detours, double to_beat) {
    if (total(worlds) <= to_beat + kTiny) return std::nullopt;
    const Position& position = worlds[0].position;
    const auto is_settled = [](const World& world) { return world.tricks == world.won; };
    if (worlds.size() == 1 || position.tricks_left() <= 1 || std::ranges::all_of(worlds, is_settled))
      return worlds;
    const auto leads_alike = [&](const World& world) { return world.position.leader == position.leader; };
    if (!std::ranges::all_of(worlds, leads_alike)) {  // a small card that he took no note of won the trick
      std::vector<Worlds> groups(2);
      for (const World& world : worlds) groups[leads_alike(world)].push_back(world);
      return follow_each(groups, detours, total(worlds) - to_beat);
    }
    effort_left_ -= worlds.size() * cost_of_valuing(position.tricks_left());
    if (same_side(position.turn(), declarer_)) return declare(worlds, detours, to_beat);
    return follow_each(defend(prover_, worlds, declarer_, telling_), detours, total(worlds) - to_beat);
  }

  // Nothing, unless the groups together fall short of their bound by less than `slack`.
  std::optional<Worlds> follow_each(const std::vector<Worlds>& groups, int detours, double slack) {
    Worlds outcome;
    for (const Worlds& group : groups) {
      const auto played = follow(group, detours, total(group) - slack);
      if (!played) return std::nullopt;
      slack -= total(group) - total(*played);
      outcome.insert(outcome.end(), played->begin(), played->end());
    }
    return outcome;
  }

  std::optional<Worlds> declare(const Worlds& worlds, int detours, double to_beat) {
    std::optional<Worlds> best;
    int spent = 0;
    for (const Branch& branch : branches(worlds)) {
      if (auto played = follow(branch.worlds, detours - spent, to_beat)) {
        to_beat = total(*played);
        best = std::move(played);
      }
      if (detours == 0 || effort_left_ <= 0) break;
      spent = 1;
    }
    return best;
  }

  // Best first. Of cards with one bound, winners lead first, since a player cashes what he can before he
  // guesses; otherwise the cheapest goes first.
  std::vector<Branch> branches(const Worlds& worlds) {
    const Position& position = worlds[0].position;
    const Cards legal = position.legal_cards();
    Cards others = 0, theirs = 0;
    for (const World& world : worlds) {
      others |= all_cards(world.position.hands_before_trick()) & ~legal;
      theirs |= world.position.hands[seat_after(declarer_)] | world.position.hands[seat_after(declarer_, 3)];
    }
    std::vector<Branch> found;
    for (Cards rest = one_of_each_run(legal, others); rest; rest &= rest - 1)
      found.push_back({lowest(rest), {}, 0});
    for (const World& world : worlds) {
      if (found.size() > 1) prover_.begin(world.position);
      const int most = world.tricks - world.won;
      for (Branch& branch : found) {
        World next = world.after(branch.card, declarer_);
        if (found.size() > 1)
          next.tricks = world.won + card_value(prover_, world.position, branch.card, most, most);
        branch.bound += next.weight * worth_[next.tricks];
        branch.worlds.push_back(next);
      }
    }
    const auto order = [&](const Branch& branch) {
      const bool cashes = !position.played() && !(theirs & above(branch.card));
      return std::tuple(-std::round(branch.bound / kTiny), !cashes, rank_of(branch.card), branch.card);
    };
    std::ranges::sort(found, {}, order);
    return found;
  }

  Prover& prover_;
  Seat declarer_;
  Cards telling_;
  const Worth& worth_;
  double effort_left_ = 0;
};

Cards telling_cards(const Position& position) {
  Cards rest = all_cards(position.hands_before_trick()), telling = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    for (int count = 0; count < kTellingPerSuit && (rest & lane(suit)); ++count) {
      telling |= bit_of(highest(rest & lane(suit)));
      rest &= ~telling;
    }
  }
  return telling;
}

}  // namespace

std::vector<CardValues> plan_lines(Pool& pool, const Record& record, std::span<const Hands> layouts,
                                   std::span<const double> weights, Cards cards, const Worth& worth,
                                   double effort, const Progress& progress) {
  const Seat declarer = record.declarer();
  if (!same_side(record.turn(), declarer) || record.is_hidden(declarer) || record.is_hidden(record.dummy()))
    throw BadInput("only declarer plans a line, at his side's turn");
  if (layouts.empty() || weights.size() != layouts.size()) throw BadInput("each layout needs a weight");
  std::vector<CardValues> values = appraise_cards(pool, record, layouts, cards, progress);
  std::vector<Card> first_cards;
  for (; cards; cards &= cards - 1) first_cards.push_back(lowest(cards));
  const Cards telling = telling_cards(record.position_in(layouts[0]));
  const auto plan_after = [&](Prover& prover, std::size_t job) {
    const Card card = first_cards[job];
    Worlds worlds;
    for (std::size_t row = 0; row < layouts.size(); ++row) {
      const World world{static_cast<int>(row), weights[row], record.position_in(layouts[row]),
                        values[row][card_number(card)], 0};
      worlds.push_back(world.after(card, declarer));
    }
    for (const World& world : LineSearch(prover, declarer, telling, worth).plan(worlds, effort))
      values[world.number][card_number(card)] = static_cast<std::int8_t>(world.tricks);
  };
  pool.run(first_cards.size(), plan_after, progress);
  return values;
}

}  // namespace overtrick::play
