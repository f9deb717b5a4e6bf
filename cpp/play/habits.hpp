// How good players choose a card, as chances fitted to their play. They say what a card tells of the hand
// that played it, and they stand for the other players when a line is tried out.
#pragma once

#include "play/network.hpp"

namespace overtrick::play {

struct Habit {
  Card card;
  double chance;
};

// Each legal card, the likeliest first. `hand` is the one to play and `other` its partner's, which counts
// only for declarer's side; both as dealt.
std::vector<Habit> habits_of(const Scene& scene, Cards hand, Cards other);

// By rank, the odds of playing each card of a suit, against the others that are legal; 0 for those not held.
using SuitOdds = std::array<double, kRanks>;
SuitOdds odds_in(const Context& context, const SuitInHand& suit, const SuitVector& vector);

// What is left of a card's odds when it would lose a trick double dummy.
double odds_of_slip(const Scene& scene);
// Its row in the fitted table.
int kind_of_slip(const Scene& scene);

}  // namespace overtrick::play
