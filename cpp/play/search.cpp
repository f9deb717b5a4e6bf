#include "play/search.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "play/runs.hpp"

namespace overtrick::play {
namespace {

constexpr int kMostDetours = 3;
constexpr double kShareForDetour = 0.1;  // in fewer of the worlds, a detour would mostly fit their luck
constexpr int kTellingPerSuit = 5;       // the seat notes which of a suit's highest cards fall, and no others
constexpr double kNodesPerCard = 40;     // what the model costs, in the time of a node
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

Search::Search(Prover& prover, const Record& record, const Worth& worth, double too_few)
    : prover_(prover), worth_(worth), seat_(record.turn()), too_few_(too_few) {
  own_seats_ = 1u << seat_ | same_side(seat_, record.declarer()) << seat_after(seat_, 2);
  for (Seat seat = 0; seat < kSeats; ++seat) seen_ |= record.is_hidden(seat) ? 0 : record.known(seat);
  const Scene scene = Scene::now(record);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    Cards rest = kPack & lane(suit) & (~scene.gone | scene.tabled());
    for (int count = 0; count < kTellingPerSuit; ++count) rest ^= std::bit_floor(rest);
    small_ |= rest & ~seen_;
  }
}

Worlds Search::line_after(Worlds worlds, Card card, double effort) {
  prover_.forget();  // so that the count of nodes does not depend on what this prover did before
  effort_ends_ = static_cast<double>(prover_.nodes()) + effort;
  all_weight_ = weight_of(worlds);
  for (World& world : worlds) play(world, card);
  if (std::popcount(seen_) == kRanks)
    return worlds;  // dummy, which is about to be faced, tells them all apart
  Worlds best = *follow(worlds, 0, -kInfinity);
  for (int detours = 1; detours <= kMostDetours && has_effort(); ++detours) {
    if (auto better = follow(worlds, detours, total(best))) best = std::move(*better);
  }
  return best;
}

void Search::finish(World& world) {
  while (world.scene.tricks_left() > 1) play(world, reply_in(world, false).sound[0].card);
  while (world.scene.tricks_left()) play(world, lowest(world.position().legal_cards()));
}

double Search::total(const Worlds& worlds) const {
  double sum = 0;
  for (const World& world : worlds) sum += world.weight * worth_[world.tricks];
  return sum;
}

bool Search::has_effort() const { return static_cast<double>(prover_.nodes()) < effort_ends_; }

void Search::play(World& world, Card card) const {
  world.scene = world.scene.after(card);
  world.won += !world.scene.place() && same_side(world.scene.turn(), seat_);
}

Reply Search::reply_in(World& world, bool conceals) {
  const bool is_ours = same_side(world.scene.turn(), seat_);
  const int to_come = world.tricks - world.won;
  Reply found = reply_of(prover_, world.scene, *world.dealt,
                         is_ours ? to_come : world.scene.tricks_left() - to_come, conceals);
  if (found.slip > 0) add_slip(world, found.slip, !is_ours);
  effort_ends_ -= kNodesPerCard;
  return found;
}

std::optional<Worlds> Search::follow(Worlds worlds, int detours, double to_beat) {
  if (total(worlds) <= to_beat + kTiny) return std::nullopt;
  const Scene& scene = worlds[0].scene;
  if (scene.tricks_left() <= 1 || weight_of(worlds) < too_few_) return worlds;
  const auto leads_alike = [&](const World& world) { return world.scene.turn() == scene.turn(); };
  if (!std::ranges::all_of(worlds,
                           leads_alike)) {  // a small card that the seat took no note of won the trick
    std::vector<Worlds> groups(2);
    for (const World& world : worlds) groups[leads_alike(world)].push_back(world);
    return follow_each(std::move(groups), detours, to_beat);
  }
  if (own_seats_ >> scene.turn() & 1) return choose(std::move(worlds), detours, to_beat);
  return follow_each(reply(std::move(worlds)), detours, to_beat);
}

std::optional<Worlds> Search::follow_each(std::vector<Worlds> groups, int detours, double to_beat) {
  if (groups.size() == 1) return follow(std::move(groups[0]), detours, to_beat);
  double slack = -to_beat;
  for (const Worlds& group : groups) slack += total(group);
  Worlds outcome;
  for (Worlds& group : groups) {
    const double bound = total(group);
    const auto played = follow(std::move(group), detours, bound - slack);
    if (!played) return std::nullopt;
    slack -= bound - total(*played);
    outcome.insert(outcome.end(), played->begin(), played->end());
  }
  return outcome;
}

std::optional<Worlds> Search::choose(Worlds worlds, int detours, double to_beat) {
  const Cards legal = worlds[0].position().legal_cards();
  Cards others = 0;
  for (const World& world : worlds) others |= all_cards(world.position().hands_before_trick()) & ~legal;
  const std::vector<Habit> runs = habits_by_run(worlds[0].scene, *worlds[0].dealt, others);
  if (runs.size() == 1) {
    for (World& world : worlds) play(world, runs[0].card);
    return follow(std::move(worlds), detours, to_beat);
  }
  const double bound = total(worlds);
  std::optional<Branch> first;
  Card chosen = kNoCard;
  for (const Habit& run : runs) {
    auto next = branch(worlds, run.card, first ? first->loss : bound - to_beat);
    if (!next) continue;
    first = std::move(next), chosen = run.card;
    if (first->loss < kTiny) break;
    // Another card most likely fails where this one does, and is then given up the sooner.
    Worlds hard, easy;
    for (std::size_t index = 0; index < worlds.size(); ++index)
      (first->worlds[index].tricks < worlds[index].tricks ? hard : easy).push_back(worlds[index]);
    hard.insert(hard.end(), easy.begin(), easy.end());
    worlds = std::move(hard);
  }
  if (!first) return std::nullopt;
  std::optional<Worlds> best = follow(std::move(first->worlds), detours, to_beat);
  if (!detours || weight_of(worlds) < kShareForDetour * all_weight_) return best;
  for (const Habit& run : runs) {
    if (best) to_beat = total(*best);
    if (bound <= to_beat + kTiny || !has_effort()) break;
    auto other = run.card == chosen ? std::nullopt : branch(worlds, run.card, bound - to_beat);
    if (!other) continue;
    if (auto played = follow(std::move(other->worlds), detours - 1, to_beat)) best = std::move(played);
  }
  return best;
}

std::optional<Search::Branch> Search::branch(const Worlds& worlds, Card card, double most) {
  Branch found{{}, 0};
  found.worlds.reserve(worlds.size());
  for (World world : worlds) {
    if (const int to_come = world.tricks - world.won; to_come > 0) {
      const Position position = world.position();
      prover_.begin(position);
      const int tricks = world.won + card_value(prover_, position, card, to_come, to_come);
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
