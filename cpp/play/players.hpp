// Players who do not see the hidden cards, modelled without a search of their own: they choose by good
// players' habits, and a card that would lose a trick double dummy keeps only a small share of its odds.
#pragma once

#include <span>

#include "batch/pool.hpp"
#include "dealing/random.hpp"
#include "play/declarer.hpp"
#include "play/habits.hpp"

namespace overtrick::play {

struct Played {
  Card card;
  bool is_sound;  // it loses nothing double dummy
};

// A card drawn for the hand to play, whose side can take `tricks` from here. One that would lose a trick
// keeps `slip_odds` of its odds. The prover has been begun.
Played play_by_habit(Prover& prover, const Scene& scene, const Hands& dealt, int tricks, double slip_odds,
                     dealing::Random& random);

// For each layout and then each of `cards`, what the slips still to come are worth to the side to play: the
// opponents' less its own. They are added up along the likeliest sound line, each weighted by its chance.
std::vector<double> foresee_slips(Pool& pool, const Record& record, const Calls& calls,
                                  std::span<const Hands> layouts, std::span<const Card> cards,
                                  const Worth& worth, const Progress& progress = {});

}  // namespace overtrick::play
