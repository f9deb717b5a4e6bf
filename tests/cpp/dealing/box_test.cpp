#include <doctest/doctest.h>

#include "core/errors.hpp"
#include "dealing/condition.hpp"
#include "tools/random_positions.hpp"

using namespace overtrick;
using namespace overtrick::dealing;

namespace {

// In the order of `Counted`, card by card.
std::array<int, Counted::kCounts> counts_of(Cards hand) {
  std::array<int, Counted::kCounts> counts{};
  for (; hand; hand &= hand - 1) {
    const Card card = std::countr_zero(hand);
    ++counts[suit_of(card)];
    counts[4] += std::max(0, rank_of(card) - 8);
    counts[7] += rank_of(card) == kRanks - 1;
  }
  counts[5] = *std::min_element(counts.begin(), counts.begin() + kSuits);
  counts[6] = *std::max_element(counts.begin(), counts.begin() + kSuits);
  return counts;
}

}  // namespace

TEST_CASE("boxes, joined by and or by or, hold just where their limits do") {
  RandomPositions random(1);
  int fitting = 0;
  for (int round = 0; round < 5000; ++round) {
    const Cards hand = (round % 2 ? random.ending(kRanks) : random.freak(kRanks)).hands[0];
    const auto counts = counts_of(hand);
    std::vector<Condition> parts;
    int held = 0;
    for (int part = 0; part < 3; ++part) {
      const int count = random.below(Counted::kCounts), least = random.below(count == 4 ? 14 : 4);
      const int most = random.below(4) ? least + random.below(6) : 127;
      parts.push_back(Condition::boxed({count, least, most}));
      held += least <= counts[count] && counts[count] <= most;
    }
    const Condition any = Condition::any_of(parts);
    REQUIRE(Condition::all_of(parts).holds(Counted(hand)) == (held == 3));
    REQUIRE(any.holds(Counted(hand)) == (held > 0));
    REQUIRE(any.holds(Hands{hand}) == (held > 0));
    REQUIRE(any.at(2).holds(Hands{0, 0, hand}) == (held > 0));
    REQUIRE(Condition::all_of({any, parts[0]}).holds(Counted(hand)) == parts[0].holds(Counted(hand)));
    fitting += held == 3;
  }
  CHECK(fitting > 100);
}

TEST_CASE("the dealer is never given a condition that it cannot weight") {
  CHECK_THROWS_AS(Condition::all_of({Condition::boxed({0, 1, 2})}).sums(), BadInput);
  CHECK_THROWS_AS(Condition::asking([](const Hands&) { return true; }).sums(), BadInput);
}

TEST_CASE("a box refuses limits that its bytes cannot hold") {
  CHECK_THROWS_AS(Box(Counted::kCounts, 0, 1), BadInput);
  CHECK_THROWS_AS(Box(0, 0, 128), BadInput);
}
