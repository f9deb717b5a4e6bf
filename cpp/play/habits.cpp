#include "play/habits.hpp"

#include <algorithm>
#include <cmath>

#include "core/runs.hpp"

namespace overtrick::play {
namespace {

#include "play/slips_fitted.inc"

}  // namespace

SuitOdds odds_in(const Context& context, const SuitInHand& suit, const SuitVector& vector) {
  constexpr float kFurthest = 40;  // keeps the odds, and products of a few of them, within a float
  const Context in_suit = within_suit(context, vector);
  SuitOdds odds{};
  for (Cards rest = suit.held(); rest; rest &= rest - 1) {
    const float log = log_odds(in_suit, suit.features_of(lowest(rest)));
    odds[rank_of(lowest(rest))] = std::exp(std::clamp(log, -kFurthest, kFurthest));
  }
  return odds;
}

std::vector<Habit> habits_of(const Scene& scene, Cards hand, Cards other) {
  Hands hands{};
  hands[scene.turn()] = hand;
  const Cards legal = scene.position_in(hands).legal_cards();
  if (std::has_single_bit(legal)) return {{lowest(legal), 1}};
  const auto suit_in_hand = [&](Suit suit) { return SuitInHand(scene, suit, hand, other); };
  std::array<SuitVector, kSuits> vectors;
  for (Suit suit = 0; suit < kSuits; ++suit) vectors[suit] = vector_of(suit_in_hand(suit).features());
  const Context context = context_of(features_of_table(scene), features_of_hand(scene, hand, other), vectors);
  std::vector<Habit> habits;
  habits.reserve(static_cast<std::size_t>(std::popcount(legal)));
  double total = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    if (!(legal & lane(suit))) continue;
    const SuitOdds odds = odds_in(context, suit_in_hand(suit), vectors[suit]);
    for (Cards rest = legal & lane(suit); rest; rest &= rest - 1) {
      habits.push_back({lowest(rest), odds[rank_of(lowest(rest))]});
      total += habits.back().chance;
    }
  }
  for (Habit& habit : habits) habit.chance /= total;
  std::ranges::sort(habits, {}, [](const Habit& habit) { return std::pair(-habit.chance, habit.card); });
  return habits;
}

int kind_of_slip(const Scene& scene) {
  return 4 * scene.defends() + 2 * !scene.place() + (scene.tricks_left() <= 8);
}

double odds_of_slip(const Scene& scene) { return kOddsOfSlip[kind_of_slip(scene)]; }

}  // namespace overtrick::play
