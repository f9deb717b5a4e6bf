// Players who do not see the hidden cards, modelled without a search of their own: they choose by good
// players' habits, and a card that would lose a trick double dummy keeps only a share of its odds.
#pragma once

#include <optional>

#include "play/habits.hpp"
#include "search/solver.hpp"

namespace overtrick::play {

// The likeliest card of each run of `hand`'s legal cards that none of `others` parts, with the chance of the
// whole run; the likeliest run first. A player who has `planned` a card mostly keeps to it.
std::vector<Habit> habits_by_run(const Scene& scene, const Hands& dealt, Cards others,
                                 std::optional<Card> planned);

struct Reply {
  std::vector<Habit>
      sound;        // the likely runs that lose nothing double dummy, the likeliest first; never none
  double slip = 0;  // the chance that he plays one that loses a trick
};

// For the hand to play, whose side can take `tricks` from here. If he `conceals`, his lowest card is among
// the likely ones whenever he follows suit, since a high card would save declarer a guess.
Reply reply_of(Prover& prover, const Scene& scene, const Hands& dealt, int tricks, bool conceals,
               std::optional<Card> planned);

}  // namespace overtrick::play
