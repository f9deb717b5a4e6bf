// What a player notices when a card is due. Each feature is a few small facts, packed into the number of a
// row of the network's weights. No suit is named, so what is learned of one holds for all.
#pragma once

#include <cassert>

#include "play/scene.hpp"

namespace overtrick::play {

// A number from 0 to `count` - 1. One that lies outside counts as the nearest.
struct Fact {
  int value, count;
};

template <int kCount>
struct Features {
  std::array<std::uint16_t, kCount> rows;
  int filled = 0, all_rows = 0;

  void add(std::initializer_list<Fact> facts) {
    int row = 0, size = 1;
    for (const auto [value, count] : facts) {
      row = row * count + (value < 0 ? 0 : value < count ? value : count - 1);
      size *= count;
    }
    assert(filled < kCount);
    rows[filled++] = static_cast<std::uint16_t>(all_rows + row);
    all_rows += size;
  }
};

using TableFeatures = Features<14>;
using HandFeatures = Features<6>;
using SuitFeatures = Features<26>;
using CardFeatures = Features<11>;

// What everybody can see.
TableFeatures features_of_table(const Scene& scene);

// `hand` is the one to play, and `other` its partner's, which counts only for declarer's side. Both as dealt.
HandFeatures features_of_hand(const Scene& scene, Cards hand, Cards other);

// One suit as the hand to play sees it. Nothing here depends on its cards in other suits, which lets a belief
// keep a table for each suit.
class SuitInHand {
 public:
  SuitInHand(const Scene& scene, Suit suit, Cards hand, Cards other);

  Cards held() const { return held_; }
  // Those that the hand, or declarer's two hands, can take from the top.
  int winners() const;
  int cards_out() const { return std::popcount(unseen_); }
  SuitFeatures features() const;
  CardFeatures features_of(Card card) const;

 private:
  const Scene& scene_;
  Suit suit_;
  Cards held_;
  Cards beside_;  // dummy's cards, or for dummy declarer's
  Cards tabled_, unseen_;
  Fact side_, kind_, act_;
};

}  // namespace overtrick::play
