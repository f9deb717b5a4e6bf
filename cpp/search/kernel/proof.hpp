// What a verdict rests on. docs/solver.md gives the argument.
#pragma once

#include "search/kernel/grid.hpp"

namespace overtrick::OVERTRICK_PATH {

// One side succeeds and the other fails. That holds in every position on the grid that has the same leader,
// the same lengths for the side that succeeds and the same lengths in trumps, and that agrees with this one
// in `pairs` and `lengths`.
//
// A slot of the failing side that wins one of the pairs in a side suit must stay full. So the empty slots,
// and all the slots of a hand that may lose any card, need only be low.
struct Proof {
  std::array<Pairs, kSuits> pairs;  // that must keep their order
  Lengths lengths;                  // the failing side's slots that must stay full, or stay empty
  // Only within a trick: the cards on the table that the failing side's had to be below. With each goes its
  // pair with every lower card of that hand.
  Cards victors;

  OVERTRICK_INLINE void add(const Proof& other) {
#pragma GCC unroll 4  // word by word, as one of the words has just been stored
    for (Suit suit = 0; suit < kSuits; ++suit) pairs[suit] |= other.pairs[suit];
    lengths |= other.lengths, victors |= other.victors;
  }
};

// Whether the leader's side reaches its target.
enum class Verdict { kNo, kYes, kUnknown };

}  // namespace overtrick::OVERTRICK_PATH
