// A constraint on one hand, as the bidder's rules state it.
#pragma once

#include <variant>

#include "bidding/forecast.hpp"
#include "bidding/holdings.hpp"
#include "dealing/condition.hpp"

namespace overtrick::bidding {

// A hand, with the counts that most rules ask about in a byte each:
//
//   | aces | longest | shortest | points | spades | hearts | diamonds | clubs |
struct Counted {
  static constexpr int kCounts = 8;

  explicit Counted(Cards hand);

  Cards cards;
  std::uint64_t counts = 0;
};

// Limits on all of a hand's counts, which one subtraction from each end tests.
class Box {
 public:
  Box() = default;
  Box(int count, int least, int most);

  Box both(Box other) const;
  bool holds(const Counted& hand) const {
    return (((hand.counts | kTops) - least_) & ((most_ | kTops) - hand.counts) & kTops) == kTops;
  }

 private:
  static constexpr std::uint64_t kTops = 0x8080'8080'8080'8080;
  std::uint64_t least_ = 0, most_ = ~kTops;
};

struct Test;
using Tests = std::vector<std::shared_ptr<Test>>;

struct Test {
  struct Joined {
    Tests parts;
    bool all;  // or else any
  };
  struct Expects {
    std::shared_ptr<const Forecaster> forecaster;
    Strain strain;
    float tricks;
    bool at_least;  // or else fewer
  };

  static Test joined(const Tests& parts, bool all);

  bool holds(const Counted& hand) const { return box.holds(hand) && (rest.index() == 0 || rest_holds(hand)); }
  bool rest_holds(const Counted& hand) const;

  Box box;
  std::variant<std::monostate, dealing::Condition, Joined, Expects> rest;  // a condition is on North's hand
};

}  // namespace overtrick::bidding
