#include "dealing/sifting.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "core/errors.hpp"
#include "helpers.hpp"

using namespace overtrick;
using namespace overtrick::dealing;
using namespace overtrick::dealing::testing;

namespace {

const Program kAnything({}, {}, {}, {});

Value value_of(Op op, Value a, Value b) {
  const Program program({{Op::kNumber, a}, {Op::kNumber, b}, {op, 0, 1}}, {2}, {}, {});
  return sift_shuffled(program, {}, 1, 0, 1).outputs[0][0];
}

}  // namespace

TEST_CASE("every way to deal the last cards is equally likely") {
  Hands known = sift_shuffled(kAnything, {}, 1, 0, 1).deals[0];
  for (Seat seat : {kNorth, kNorth, kNorth, kEast, kSouth, kSouth, kWest}) known[seat] &= known[seat] - 1;
  std::map<Hands, int> counts;
  for_each_deal(known, [&](const Hands& hands) { counts[hands] = 0; });
  for (const Hands& hands : sift_shuffled(kAnything, known, 2, 0, 400).deals) ++counts.at(hands);
  CHECK(std::abs(unevenness(counts)) < 4);
}

TEST_CASE("values stay with their deals when others are dropped") {
  const Sum hcp = points({kWest});
  const Program program({{Op::kHand, kWest},
                         {Op::kHolds, kEast, 12},
                         {Op::kRequire, 1},
                         {Op::kHolds, kSouth, 60},
                         {Op::kRequire, 3}},
                        {0}, {hcp.suits[0].table}, {});
  const auto deals = sift_shuffled(kAnything, {}, 3, 0, 3).deals;
  const Sifted sifted = sift(program, deals, {});
  CHECK(std::ssize(sifted.deals) == std::ranges::count_if(deals, [](const Hands& hands) {
          return hands[kEast] >> 12 & hands[kSouth] >> 60 & 1;
        }));
  std::int64_t total = 0;
  for (std::size_t at = 0; at < sifted.deals.size(); ++at) {
    CHECK(sifted.deals[at] == deals[sifted.places[at]]);
    CHECK(sifted.outputs[0][at] == hcp.of(sifted.deals[at]));
    CHECK(program.accepts(sifted.deals[at]));
    total += sifted.outputs[0][at];
  }
  CHECK(add_up(program, deals, {}, std::vector<std::size_t>{0})[0][0] == total);
}

TEST_CASE("arithmetic never traps") {
  constexpr Value kLeast = std::numeric_limits<Value>::min(), kMost = std::numeric_limits<Value>::max();
  CHECK(value_of(Op::kDivide, kLeast, -1) == kLeast);
  CHECK(value_of(Op::kRemainder, kLeast, -1) == 0);
  CHECK(value_of(Op::kDivide, 7, 0) == 0);
  CHECK(value_of(Op::kAdd, kMost, 1) == kLeast);
  CHECK(value_of(Op::kMultiply, kMost, kMost) == 1);
}

TEST_CASE("a step that refers to nothing is refused") {
  for (Step step : {Step{Op::kNot, 0}, Step{Op::kHand, kNorth}, Step{Op::kHolds, 4}, Step{Op::kTricks, 20}}) {
    CHECK_THROWS_AS(Program({step}, {}, {}, {}), BadInput);
  }
  CHECK_THROWS_AS(Program({}, {0}, {}, {}), BadInput);
}
