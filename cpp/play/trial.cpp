#include "play/trial.hpp"

#include <algorithm>
#include <numeric>

#include "core/errors.hpp"
#include "core/runs.hpp"
#include "search/estimate.hpp"

namespace overtrick::play {
namespace {

constexpr std::size_t kLayoutsPerJob = 8;
constexpr double kTooFew = 2.5;  // layouts, to choose a card by

Playout playout_of(const World& world) {
  const int least = std::min(world.least, world.tricks), most = std::max(world.most, world.tricks);
  Playout playout{world.tricks, {}, world.scene.order};
  for (int shift = -World::kMostSlips; shift <= World::kMostSlips; ++shift)
    playout.chances[std::clamp(world.tricks + shift, least, most)] += world.slips[shift + World::kMostSlips];
  return playout;
}

}  // namespace

Trial::Trial(Belief belief) : belief_(std::move(belief)) {
  if (!record().tricks_left()) throw BadInput("the play is over");
  if (record().is_hidden(record().turn())) throw BadInput("the hand to play must be seen");
}

// A job starts its prover from nothing, so that the count of nodes does not depend on who ran it.
void Trial::for_each(Pool& pool, const std::vector<Layout*>& layouts,
                     const std::function<void(Prover&, Layout&)>& work, const Progress& progress) {
  const auto job = [&](Prover& prover, std::size_t number) {
    prover.forget();
    const std::uint64_t before = prover.nodes();
    const std::size_t start = number * kLayoutsPerJob;
    for (std::size_t index = start; index < std::min(start + kLayoutsPerJob, layouts.size()); ++index)
      work(prover, *layouts[index]);
    nodes_ += prover.nodes() - before;
  };
  pool.run((layouts.size() + kLayoutsPerJob - 1) / kLayoutsPerJob, job, progress);
}

void Trial::add(Pool& pool, std::span<const Hands> layouts, const Progress& progress) {
  for (const Hands& dealt : layouts) record().check(dealt);
  const std::size_t known = distinct_.size();
  CardValues unsolved;
  unsolved.fill(-1);
  for (const Hands& dealt : layouts) {
    const auto [entry, is_new] = numbers_.emplace(dealt, distinct_.size());
    if (is_new) distinct_.push_back({dealt, unsolved});
    drawn_.push_back(entry->second);
  }
  std::vector<Layout*> fresh;
  for (Layout& layout : std::span(distinct_).subspan(known)) fresh.push_back(&layout);
  const auto refine = [&](Prover&, Layout& layout) { layout.weight = belief_.refinement(layout.dealt); };
  for_each(pool, fresh, refine, progress);
}

void Trial::solve(Pool& pool, Cards cards, std::size_t count, const Progress& progress) {
  if (!count || count > drawn_.size()) throw BadInput("so many layouts have not been added");
  if (cards & ~record().position_in(distinct_[0].dealt).legal_cards())
    throw BadInput("a card asked about is not legal");
  const auto unsolved_in = [&](const Layout& layout) {
    Cards found = 0;
    for (Cards rest = cards; rest; rest &= rest - 1)
      found |= layout.values[card_number(lowest(rest))] < 0 ? bit_of(lowest(rest)) : 0;
    return found;
  };
  std::vector<Layout*> wanted;
  for (Layout& layout : std::span(distinct_).first(std::ranges::max(std::span(drawn_).first(count)) + 1)) {
    if (unsolved_in(layout)) wanted.push_back(&layout);
  }
  const auto solve_one = [&](Prover& prover, Layout& layout) {
    const Position position = record().position_in(layout.dealt);
    prover.begin(position);
    int guess = std::ranges::max(layout.values);
    if (guess < 0) guess = estimate_tricks(position);
    for (Cards rest = unsolved_in(layout); rest; rest &= rest - 1) {
      guess = card_value(prover, position, lowest(rest), guess);
      layout.values[card_number(lowest(rest))] = static_cast<std::int8_t>(guess);
    }
  };
  for_each(pool, wanted, solve_one, progress);
}

std::vector<std::vector<Playout>> Trial::play_out(Pool& pool, Cards cards, std::size_t count,
                                                  std::size_t choosers, const Worth& worth, double effort,
                                                  const Progress& progress) {
  if (!choosers || choosers > count)
    throw BadInput("a line is chosen on some of the layouts that it is played in");
  solve(pool, cards, count, progress);
  const std::vector<double> all = weights();
  const double too_few = kTooFew * std::accumulate(all.begin(), all.begin() + choosers, 0.0) / choosers;
  std::vector<double> shares(std::ranges::max(std::span(drawn_).first(count)) + 1);
  for (std::size_t row = 0; row < choosers; ++row) shares[drawn_[row]] += all[row];
  std::vector<Card> firsts;
  for (; cards; cards &= cards - 1) firsts.push_back(lowest(cards));

  std::vector<Worlds> lines(firsts.size());
  std::vector<Plan> plans(firsts.size());
  const Scene now = Scene::now(record(), belief_.calls());
  const double cost = static_cast<double>(nodes_) / static_cast<double>(distinct_.size());
  const auto find_line = [&](Prover& prover, std::size_t job) {
    Worlds worlds;
    for (std::size_t number = 0; number < shares.size(); ++number) {
      const Layout& layout = distinct_[number];
      worlds.push_back({&layout.dealt, static_cast<int>(number), shares[number], now,
                        layout.values[card_number(firsts[job])]});
      worlds.back().scene.dummy = layout.dealt[record().dummy()];
    }
    lines[job] = Search(prover, record(), worth, too_few, plans[job])
                     .line_after(std::move(worlds), firsts[job], effort, cost);
    std::ranges::sort(lines[job], {}, &World::number);
  };
  pool.run(firsts.size(), find_line, progress);
  const auto finish = [&](Prover& prover, std::size_t number) {
    for (std::size_t job = 0; job < lines.size(); ++job)
      Search(prover, record(), worth, too_few, plans[job]).finish(lines[job][number]);
  };
  pool.run(shares.size(), finish, progress);

  std::vector<std::vector<Playout>> playouts(lines.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    for (const std::size_t number : std::span(drawn_).first(count))
      playouts[index].push_back(playout_of(lines[index][number]));
  }
  return playouts;
}

std::vector<CardValues> Trial::values() const {
  std::vector<CardValues> found;
  for (const std::size_t number : drawn_) found.push_back(distinct_[number].values);
  return found;
}

std::vector<double> Trial::weights() const {
  std::vector<double> found;
  for (const std::size_t number : drawn_) found.push_back(distinct_[number].weight);
  return found;
}

}  // namespace overtrick::play
