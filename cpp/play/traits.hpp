// What a player notices about a card that he might play. Each trait is a small row of facts packed into a
// number, and tools/fit_habits.py finds how much more or less often good players play cards that have it.
#pragma once

#include "play/scene.hpp"

namespace overtrick::play {

using Trait = std::uint32_t;
inline constexpr int kTraitsOfCard = 15;
using Traits = std::array<Trait, kTraitsOfCard>;

// One suit as the hand to play sees it. Nothing here depends on its cards in other suits, which lets a belief
// keep a table for each suit.
class SuitInHand {
 public:
  // `hand` is the one to play, and `other` its partner's, which counts only for declarer's side. Both as
  // dealt.
  SuitInHand(const Scene& scene, Suit suit, Cards hand, Cards other);

  Cards held() const { return held_; }
  Traits traits_of(Card card) const;

 private:
  unsigned head_of(Cards cards, int count) const;

  const Scene& scene_;
  Cards held_;
  Cards beside_;   // dummy's cards, or for dummy declarer's
  Cards live_;     // the unplayed cards, and those in this trick
  Cards rivals_;   // those of them that a defender does not hold, or that declarer's side does not
  Cards beating_;  // the cards held that would be winning the trick
  unsigned act_, kind_, length_, beside_length_, head_, beside_head_, history_, voids_, trick_, bidders_,
      guard_;
};

}  // namespace overtrick::play
