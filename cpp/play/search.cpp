#include "play/search.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>
#include <map>

#include "core/runs.hpp"

namespace overtrick::play {
namespace {

// In fewer worlds than this many times `too_few`, the best card in rehearsal would mostly be the luckiest.
constexpr double kEnoughToRehearse = 8;
constexpr double kFewestToRehearse = 96, kMostToRehearse = 192;
constexpr double kWorthwhile = 0.1;  // the share of the plain line's shortfall that another must save
constexpr double kCheaperByTrick = 0.55;
constexpr int kTellingPerSuit = 5;    // the seat notes which of a suit's highest cards fall, and no others
constexpr double kNodesPerCard = 40;  // what the model costs, in the time of a node
constexpr double kTiny = 1e-9, kInfinity = std::numeric_limits<double>::infinity();

double weight_of(const Worlds& worlds) {
  double sum = 0;
  for (const World& world : worlds) sum += world.weight;
  return sum;
}

void add_slip(World& world, double chance, bool gains) {
  if (gains) {
    world.most = std::max(world.most, world.won + world.scene.tricks_left());
  } else {
    world.least = std::min(world.least, world.won);
  }
  const auto before = world.slips;
  const int last = static_cast<int>(before.size()) - 1;
  for (int from = 0; from <= last; ++from) {
    const float moved = before[from] * static_cast<float>(chance);
    world.slips[from] -= moved;
    world.slips[std::clamp(from + (gains ? 1 : -1), 0, last)] += moved;
  }
}

}  // namespace

Search::Search(Prover& prover, const Record& record, const Worth& worth, double too_few, Plan& plan)
    : prover_(prover), worth_(worth), plan_(plan), seat_(record.turn()), too_few_(too_few) {
  own_seats_ = 1u << seat_ | same_side(seat_, record.declarer()) << seat_after(seat_, 2);
  for (Seat seat = 0; seat < kSeats; ++seat) seen_ |= record.is_hidden(seat) ? 0 : record.known(seat);
  const Scene scene = Scene::now(record);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    Cards rest = kPack & lane(suit) & (~scene.gone | scene.tabled());
    for (int count = 0; count < kTellingPerSuit; ++count) rest ^= std::bit_floor(rest);
    small_ |= rest & ~seen_;
  }
}

Worlds Search::line_after(Worlds worlds, Card card, double effort, double cost) {
  prover_.forget();  // so that the count of nodes does not depend on what this prover did before
  effort_ = effort, cost_ = cost, tricks_at_start_ = worlds[0].scene.tricks_left();
  for (World& world : worlds) play(world, card);
  if (std::popcount(seen_) == kRanks) return worlds;  // dummy, about to be faced, tells them all apart
  return *follow(std::move(worlds), Manner::kCareful, -kInfinity);
}

void Search::finish(World& world) {
  while (world.scene.tricks_left() > 1) play(world, reply_in(world, false).sound[0].card);
  while (world.scene.tricks_left()) play(world, lowest(world.position().legal_cards()));
}

double Search::total(const Worlds& worlds) const {
  double sum = 0;
  for (const World& world : worlds) sum += world.weight * (worth_[world.tricks] - world.risk);
  return sum;
}

void Search::play(World& world, Card card) const {
  assert(world.position().legal_cards() & bit_of(card));
  world.scene = world.scene.after(card);
  world.won += !world.scene.place() && same_side(world.scene.turn(), seat_);
}

Point Search::point_of(const Scene& scene) const {
  const Cards in_view = seen_ & ~scene.gone;
  return {in_view, in_view & scene.beating(), scene.turn(),
          scene.place() ? suit_of(scene.table.trick[0]) : -1,
          std::popcount(kPack & scene.trumps() & ~scene.gone)};
}

std::optional<Card> Search::planned(const Scene& scene) const {
  const auto found = own_seats_ >> scene.turn() & 1 ? plan_.find(point_of(scene)) : plan_.end();
  return found == plan_.end() ? std::nullopt : std::optional(found->second);
}

Reply Search::reply_in(World& world, bool conceals) {
  const bool is_ours = same_side(world.scene.turn(), seat_);
  const int to_come = world.tricks - world.won;
  assert(0 <= to_come && to_come <= world.scene.tricks_left());
  Reply found =
      reply_of(prover_, world.scene, *world.dealt, is_ours ? to_come : world.scene.tricks_left() - to_come,
               conceals, planned(world.scene));
  if (found.slip > 0) add_slip(world, found.slip, !is_ours);
  if (is_ours && found.slip > 0) world.risk += found.slip * (worth_[world.tricks] - worth_[world.tricks - 1]);
  model_cost_ += kNodesPerCard;
  return found;
}

std::optional<Worlds> Search::follow(Worlds worlds, Manner manner, double to_beat) {
  if (total(worlds) <= to_beat + kTiny) return std::nullopt;
  const Scene& scene = worlds[0].scene;
  if (scene.tricks_left() <= 1) return worlds;
  if (weight_of(worlds) < too_few_) {
    if (manner != Manner::kRehearsal) return worlds;
    // Left unfinished they would count as double dummy, and a line that scatters the worlds would seem the
    // best.
    for (World& world : worlds) finish(world);
    return total(worlds) > to_beat + kTiny ? std::optional(std::move(worlds)) : std::nullopt;
  }
  const auto leads_alike = [&](const World& world) { return world.scene.turn() == scene.turn(); };
  if (!std::ranges::all_of(worlds,
                           leads_alike)) {  // a small card that the seat took no note of won the trick
    std::vector<Worlds> groups(2);
    for (const World& world : worlds) groups[leads_alike(world)].push_back(world);
    return follow_each(std::move(groups), manner, to_beat);
  }
  if (own_seats_ >> scene.turn() & 1) return choose(std::move(worlds), manner, to_beat);
  return follow_each(reply(std::move(worlds)), manner, to_beat);
}

std::optional<Worlds> Search::follow_each(std::vector<Worlds> groups, Manner manner, double to_beat) {
  if (groups.size() == 1) return follow(std::move(groups[0]), manner, to_beat);
  double slack = -to_beat;
  for (const Worlds& group : groups) slack += total(group);
  Worlds outcome;
  for (Worlds& group : groups) {
    const double bound = total(group);
    const auto played = follow(std::move(group), manner, bound - slack);
    if (!played) return std::nullopt;
    slack -= bound - total(*played);
    outcome.insert(outcome.end(), played->begin(), played->end());
  }
  return outcome;
}

std::optional<Worlds> Search::choose(Worlds worlds, Manner manner, double to_beat) {
  const Cards legal = worlds[0].position().legal_cards();
  Cards others = 0;
  for (const World& world : worlds) others |= all_cards(world.position().hands_before_trick()) & ~legal;
  const Scene& scene = worlds[0].scene;
  const std::vector<Habit> runs = habits_by_run(scene, *worlds[0].dealt, others, planned(scene));
  if (runs.size() == 1) {
    for (World& world : worlds) play(world, runs[0].card);
    return follow(std::move(worlds), manner, to_beat);
  }
  std::optional<Branch> next = plain_branch(worlds, runs, total(worlds) - to_beat);
  if (!next) return std::nullopt;
  if (manner == Manner::kCareful && weight_of(worlds) >= kEnoughToRehearse * too_few_) {
    if (const Card card = rehearse(worlds, runs, next->card, manner); card != next->card)
      next = branch(worlds, card, kInfinity);
  }
  if (manner != Manner::kRehearsal) plan_.emplace(point_of(scene), next.value().card);
  return follow(std::move(next->worlds), manner, to_beat);
}

std::optional<Search::Branch> Search::plain_branch(Worlds worlds, std::span<const Habit> runs, double most) {
  std::optional<Branch> best;
  for (const Habit& run : runs) {
    auto next = branch(worlds, run.card, best ? best->loss : most);
    if (!next) continue;
    best = std::move(next);
    if (best->loss < kTiny) break;
    // Another card most likely fails where this one does, and is then given up the sooner.
    Worlds hard, easy;
    for (std::size_t index = 0; index < worlds.size(); ++index)
      (best->worlds[index].tricks < worlds[index].tricks ? hard : easy).push_back(worlds[index]);
    hard.insert(hard.end(), easy.begin(), easy.end());
    worlds = std::move(hard);
  }
  return best;
}

Card Search::rehearse(const Worlds& all, std::span<const Habit> runs, Card plain, Manner& manner) {
  // A choice gets as many worlds as let it try three cards with its effort.
  const int left = all[0].scene.tricks_left();
  const double each = cost_ * std::pow(kCheaperByTrick, tricks_at_start_ - left) + kNodesPerCard * 2 * left;
  const double affordable = std::min(effort_ / (3 * each), kMostToRehearse);
  Worlds worlds;
  std::ranges::copy_if(all, std::back_inserter(worlds), [](const World& world) { return world.weight > 0; });
  if (const auto count = static_cast<double>(worlds.size()); count > affordable) {
    if (affordable < kFewestToRehearse) return plain;
    std::ranges::sort(worlds, {}, &World::number);
    worlds.erase(worlds.begin() + static_cast<std::ptrdiff_t>(affordable), worlds.end());
  }
  const double ends = spent() + effort_, bound = total(worlds);
  const auto outcome = [&](Card card, double to_beat) -> std::optional<Worlds> {
    auto next = branch(worlds, card, bound - to_beat);
    return next ? follow(std::move(next->worlds), Manner::kRehearsal, to_beat) : std::nullopt;
  };
  Card chosen = plain;
  double best = total(*outcome(plain, -kInfinity));
  for (const Habit& run : runs) {
    if (bound - best < kTiny || spent() > ends) break;
    if (run.card == plain) continue;
    if (const auto played = outcome(run.card, best + kWorthwhile * (bound - best)))
      chosen = run.card, best = total(*played);
  }
  if (bound - best < kTiny) manner = Manner::kPlain;
  return chosen;
}

std::optional<Search::Branch> Search::branch(const Worlds& worlds, Card card, double most) {
  Branch found{card, {}, 0};
  found.worlds.reserve(worlds.size());
  for (World world : worlds) {
    if (const int to_come = world.tricks - world.won; to_come > 0) {
      const Position position = world.position();
      prover_.begin(position);
      const int tricks = world.won + card_value(prover_, position, card, to_come, to_come);
      assert(tricks <= world.tricks);
      found.loss += world.weight * (worth_[world.tricks] - worth_[tricks]);
      if (found.loss >= most - kTiny) return std::nullopt;
      world.tricks = tricks;
    }
    play(world, card);
    found.worlds.push_back(world);
  }
  return found;
}

// Two cards look alike if they are of one suit, both or neither win the trick so far, and they stand alike
// against the cards in view. Hidden small cards all stand as their highest does, except against the last
// hand.
int Search::look_of(const World& world, Card card) const {
  const Scene& scene = world.scene;
  const bool takes_lead = !scene.place() || (scene.beating() & bit_of(card));
  const Cards in_view = seen_ & ~scene.gone;
  const Cards last_hand = takes_lead && scene.place() == 2 ? (*world.dealt)[seat_after(scene.turn())] : 0;
  const Card like = bit_of(card) & small_ ? highest(small_ & lane(suit_of(card))) : card;
  const int standing =
      kRanks * std::popcount(in_view & above(like)) + std::popcount(in_view & last_hand & above(card));
  return (standing * kSuits + suit_of(card)) * 2 + takes_lead;
}

// Of his likely cards, a player is given the one whose look most worlds can show. That keeps the groups few
// and large, so that the seat cannot learn more from the model's small choices than it would at the table.
std::vector<Worlds> Search::reply(Worlds worlds) {
  const bool conceals = worlds[0].scene.defends() && !same_side(worlds[0].scene.turn(), seat_);
  std::vector<std::vector<std::pair<int, Card>>> looks(worlds.size());
  std::map<int, double> weights;
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    for (const Habit& habit : reply_in(worlds[index], conceals).sound) {
      const int look = look_of(worlds[index], habit.card);
      if (std::ranges::count(looks[index], look, &std::pair<int, Card>::first)) continue;
      // Between looks that are equally common, the likelier.
      weights[look] += worlds[index].weight * (1 + habit.chance / 16);
      looks[index].emplace_back(look, habit.card);
    }
  }
  std::map<std::pair<double, int>, Worlds> by_look;
  for (std::size_t index = 0; index < worlds.size(); ++index) {
    const auto [look, card] =
        std::ranges::max(looks[index], {}, [&](const auto& one) { return weights[one.first]; });
    play(worlds[index], card);
    by_look[{-weights[look], look}].push_back(worlds[index]);
  }
  std::vector<Worlds> groups;
  for (auto& [look, group] : by_look) groups.push_back(std::move(group));
  return groups;
}

}  // namespace overtrick::play
