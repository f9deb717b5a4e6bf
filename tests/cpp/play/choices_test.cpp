#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "endings.hpp"
#include "play/claims.hpp"
#include "play/trial.hpp"

using namespace overtrick;
using namespace overtrick::play;

namespace {

// The tricks that a claimant is sure of, by plain minimax over the set of layouts that the play leaves open.
int worst_case(const std::vector<Position>& layouts, Seat claimant, Seat declarer) {
  const Position& first = layouts[0];
  if (!first.tricks_left()) return 0;
  const bool chooses = claimant == declarer ? same_side(first.turn(), claimant) : first.turn() == claimant;
  Cards cards = 0;
  for (const Position& layout : layouts) cards |= layout.legal_cards();
  int best = chooses ? 0 : kRanks;
  for (; cards; cards &= cards - 1) {
    std::vector<Position> next;
    for (const Position& layout : layouts) {
      if (layout.legal_cards() & bit_of(lowest(cards))) next.push_back(layout.after(lowest(cards)));
    }
    const int tricks =
        (!next[0].played() && same_side(next[0].leader, claimant)) + worst_case(next, claimant, declarer);
    best = chooses ? std::max(best, tricks) : std::min(best, tricks);
  }
  return best;
}

// By the side to play, when the cards are replayed under the Laws.
int tricks_taken(const Record& record, const Hands& dealt, const Playout& playout) {
  Position position = record.position_in(dealt);
  int tricks = 0;
  for (const Card card : std::span(playout.cards).subspan(record.turns().size())) {
    REQUIRE((position.legal_cards() & bit_of(card)) != 0);
    position = position.after(card);
    tricks += !position.played() && same_side(position.leader, record.turn());
  }
  return tricks;
}

// The mean tricks, with the side's own slips and not the opponents'.
double without_gifts(const Playout& playout) {
  double sum = 0;
  for (int tricks = 0; tricks <= kRanks; ++tricks)
    sum += playout.chances[tricks] * std::min(tricks, playout.tricks);
  return sum;
}

}  // namespace

TEST_CASE("a claim is exactly the worst case over every layout") {
  RandomPositions random(3);
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const auto [dealt, record, viewer] = random_ending(random, round % 40 ? 40 + round % 7 : 37);
    std::vector<Position> layouts;
    for (const Hands& layout : every_layout(record)) layouts.push_back(record.position_in(layout));
    REQUIRE(sure_tricks(record, viewer) == worst_case(layouts, viewer, record.declarer()));
  }
}

TEST_CASE("cards are valued as the solver values each position") {
  RandomPositions random(4);
  Pool pool(2, kMinMemory, cpu_paths().back());
  const auto prover = make_prover("baseline", kMinMemory);
  for (int round = 0; round < 60; ++round) {
    const auto [dealt, record, viewer] = random_ending(random, 36 + round % 12);
    const Position now = record.position_in(dealt);
    Trial trial({record, Hearsay{}});
    trial.add(pool, {&dealt, 1});
    trial.solve(pool, now.legal_cards(), 1);
    REQUIRE(trial.values()[0] == card_values(*prover, now));
  }
}

TEST_CASE("a line never beats double dummy, gains with effort, and is the same on any threads") {
  RandomPositions random(5);
  Pool one(1, kMinMemory, cpu_paths().back()), two(2, kMinMemory, cpu_paths().back());
  Worth worth;
  std::iota(worth.begin(), worth.end(), 0);
  int guesses = 0, slips = 0;
  double gains = 0;
  for (int round = 0; round < 80; ++round) {
    const auto [dealt, record, viewer] = random_ending(random, 30 + round % 8);
    const std::vector<Hands> layouts = every_layout(record);
    const std::size_t count = layouts.size();
    Cards cards = record.position_in(dealt).legal_cards();
    Trial trial({record, Hearsay{}});
    trial.add(one, layouts);
    const auto hasty = trial.play_out(one, cards, count, count, worth, 0);
    const auto careful = trial.play_out(one, cards, count, count, worth, 1e6);
    const auto shared = trial.play_out(two, cards, count, count, worth, 1e6);
    const auto seeing = trial.values();
    const auto weights = trial.weights();
    for (std::size_t index = 0; cards; ++index, cards &= cards - 1) {
      double gain = 0;
      for (std::size_t row = 0; row < count; ++row) {
        const Playout& playout = careful[index][row];
        REQUIRE((playout.cards == shared[index][row].cards && playout.chances == shared[index][row].chances));
        REQUIRE(std::accumulate(playout.chances.begin(), playout.chances.end(), 0.0) == doctest::Approx(1));
        REQUIRE(playout.tricks == tricks_taken(record, layouts[row], playout));
        REQUIRE(playout.tricks <= seeing[row][card_number(lowest(cards))]);
        guesses += playout.tricks < seeing[row][card_number(lowest(cards))];
        slips += playout.chances[playout.tricks] < 1;
        gain += weights[row] * (without_gifts(playout) - without_gifts(hasty[index][row]));
      }
      gains += gain;
    }
  }
  CHECK(guesses > 0);
  CHECK(slips > 0);
  CHECK(gains > 0);
}
