// Partition search is exact only if a verdict survives any exchange of the cards that it calls small.
#include <doctest/doctest.h>

#include "redealing.hpp"
#include "search/solver.hpp"

using namespace overtrick;

TEST_CASE("a verdict holds when the cards below the decisive ones are dealt again") {
  const auto prover = make_prover(cpu_paths().back(), kMinMemory),
             fresh = make_prover(cpu_paths().back(), kMinMemory);
  RandomPositions random(3);
  int changed = 0;
  for (int round = 0; round < 600; ++round) {
    CAPTURE(round);
    const int cards = 4 + round % 5;
    Position position = round % 3   ? random.ending(cards)
                        : round % 2 ? random.freak(cards)
                                    : random.with_voids(cards, 1 + round / 6 % 2);
    // One table serves the whole line, so later verdicts come from kept patterns too.
    most_tricks(*prover, position);
    for (; position.tricks_left() > 1; position = random.played_on(position, 1 + random.below(3))) {
      fresh->forget();
      const int value = most_tricks(*fresh, position);
      for (const int target : {value, value + 1}) {
        const Answer answer = prover->can_take(position, target);
        REQUIRE(answer.yes == (target == value));
        const Position other = redealt_below(position, answer.decisive, random);
        REQUIRE_NOTHROW(validate(other));
        changed += other.hands != position.hands;
        fresh->forget();
        REQUIRE(can_take(*fresh, other, target) == answer.yes);
      }
    }
  }
  CHECK(changed > 5000);
}
