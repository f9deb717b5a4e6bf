#include "play/habits.hpp"

#include <algorithm>
#include <cmath>

#include "play/runs.hpp"

namespace overtrick::play {
namespace {

struct Weight {
  Trait trait;
  int hundredths;  // of the logarithm of the odds
};

#include "play/habits_fitted.inc"
#include "play/slips_fitted.inc"

constexpr int kSlotBits = 15;
static_assert(std::size(kWeights) < (1 << kSlotBits) / 2);

class WeightTable {
 public:
  WeightTable() {
    for (const Weight& weight : kWeights) slots_[slot_of(weight.trait)] = weight;
  }

  // A trait that was too rare to fit counts for nothing.
  int operator[](Trait trait) const { return slots_[slot_of(trait)].hundredths; }

 private:
  std::size_t slot_of(Trait trait) const {
    std::size_t slot = trait * 0x9e37'79b1u >> (32 - kSlotBits);
    while (slots_[slot].trait && slots_[slot].trait != trait) slot = (slot + 1) % slots_.size();
    return slot;
  }

  std::array<Weight, 1 << kSlotBits> slots_{};
};

Scene scene_before(const Record& record, const Turn& turn) {
  Scene scene = Scene::at_start(record);
  for (const Turn& earlier : record.turns()) {
    if (turn.gone & bit_of(earlier.card)) scene = scene.after(earlier.card);
  }
  return scene;
}

}  // namespace

double odds_of(const SuitInHand& suit, Card card) {
  static const WeightTable weights;
  int hundredths = 0;
  for (const Trait trait : suit.traits_of(card)) hundredths += weights[trait];
  return std::exp(hundredths / 100.0);
}

double odds_of(const SuitInHand& suit) {
  double total = 0;
  for (Cards rest = suit.held(); rest; rest &= rest - 1) total += odds_of(suit, lowest(rest));
  return total;
}

std::vector<Habit> habits_of(const Scene& scene, Cards hand, Cards other) {
  Hands hands{};
  hands[scene.turn()] = hand;
  const Cards legal = scene.position_in(hands).legal_cards();
  std::vector<Habit> habits;
  double total = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    if (!(legal & lane(suit))) continue;
    const SuitInHand cards(scene, suit, hand, other);
    for (Cards rest = cards.held(); rest; rest &= rest - 1) {
      habits.push_back({lowest(rest), odds_of(cards, lowest(rest))});
      total += habits.back().chance;
    }
  }
  for (Habit& habit : habits) habit.chance /= total;
  std::ranges::stable_sort(habits, std::greater{}, &Habit::chance);
  return habits;
}

double odds_of_slip(bool defends) { return defends ? kDefenderSlips : kDeclarerSlips; }

double chance_of_card(const Record& record, const Turn& turn, Cards holding) {
  const Scene scene = scene_before(record, turn);
  const SuitInHand suit(scene, suit_of(turn.card), holding, record.known(seat_after(turn.seat, 2)));
  return odds_of(suit, turn.card) / odds_of(suit);
}

double chance_of_not_ruffing(const Record& record, const Turn& turn, Cards trumps) {
  const Scene scene = scene_before(record, turn);
  if (!scene.trumps()) return 1;
  const Cards other = record.known(seat_after(turn.seat, 2));
  const double to_discard = odds_of(SuitInHand(scene, suit_of(turn.card), record.known(turn.seat), other));
  return to_discard / (to_discard + odds_of(SuitInHand(scene, record.strain(), trumps, other)));
}

double lead_appeal(Cards holding, Suit suit, Strain strain) {
  const Scene scene{{{}, strain, 1}, 0, 0};
  return odds_of(SuitInHand(scene, suit, holding, 0));
}

}  // namespace overtrick::play
