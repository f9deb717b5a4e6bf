// Partition search is exact only if a verdict survives every change of the cards that its proof allows.
#include <doctest/doctest.h>

#include <cstdlib>

#include "redealing.hpp"
#include "search/solver.hpp"

using namespace overtrick;
using namespace overtrick::tested;

namespace {

bool has_other_lengths(const Position& one, const Position& other) {
  for (Seat seat = 0; seat < kSeats; ++seat) {
    for (Suit suit = 0; suit < kSuits; ++suit) {
      if (count(one.hands[seat] & lane(suit)) != count(other.hands[seat] & lane(suit))) return true;
    }
  }
  return false;
}

Position with_two_hands_mixed(Position position, int round, RandomPositions& random) {
  Cards &one = position.hands[round % kSeats], &other = position.hands[(round + 1 + round % 3) % kSeats];
  for (int swaps = 0; swaps < position.tricks_left(); ++swaps) {
    const Cards first = bit_of(random.one_of(one)), both = first | bit_of(random.one_of(other));
    one ^= both, other ^= both;
  }
  return position;
}

}  // namespace

TEST_CASE("a verdict holds when the cards are dealt again within its pairs and lengths") {
  const char* const asked = std::getenv("OVERTRICK_TEST_ROUNDS");
  const int rounds = asked ? std::atoi(asked) : 300;
  const auto prover = open_prover();
  const auto fresh = make_prover(cpu_paths().back(), kMinMemory);
  RandomPositions random(3);
  int reranked = 0, reshaped = 0;
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    const int cards = 4 + round % 5;
    Position position = in_spades_or_notrump(round % 3   ? random.ending(cards)
                                             : round % 2 ? random.freak(cards)
                                                         : random.with_voids(cards, 1 + round / 6 % 2));
    // One table serves a relative of the deal, which leaves spare slots, and then the whole line.
    if (round % 7) most_tricks(*prover, with_two_hands_mixed(position, round, random));
    most_tricks(*prover, position);
    for (; position.tricks_left() > 1; position = random.played_on(position, kSeats)) {
      fresh->forget();
      const int value = most_tricks(*fresh, position);
      for (int target = std::max(value, 1); target <= std::min(value + 1, position.tricks_left()); ++target) {
        Proof proof;
        const bool succeeds = prover->prove(position, target, proof);
        REQUIRE(succeeds == (target == value));
        const Position other =
            ProofClass(prover->grid(), position, proof, position.leader + succeeds).another(random);
        REQUIRE_NOTHROW(validate(other));
        ++(has_other_lengths(position, other) ? reshaped : reranked);
        fresh->forget();
        REQUIRE(can_take(*fresh, other, target) == succeeds);
      }
    }
  }
  CHECK(reranked > rounds);
  CHECK(reshaped > 2 * rounds);
}

TEST_CASE("samples that share a table get the answers of each alone, and cost fewer nodes") {
  const auto sharing = make_prover(cpu_paths().back(), kMinMemory),
             alone = make_prover(cpu_paths().back(), kMinMemory);
  RandomPositions random(6);
  for (int round = 0; round < 12; ++round) {
    const Position position = round % 2 ? random.ending(6) : random.freak(6);
    for (int sample = 0; sample < 100; ++sample) {
      const Position other = with_two_hands_mixed(position, round, random);
      alone->forget();
      REQUIRE(card_values(*sharing, other) == card_values(*alone, other));
    }
  }
  CHECK(4 * sharing->nodes() < 3 * alone->nodes());
}
