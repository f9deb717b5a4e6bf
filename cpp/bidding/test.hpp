// A constraint on one hand, as the bidder's rules state it.
#pragma once

#include <variant>

#include "bidding/forecast.hpp"
#include "dealing/condition.hpp"

namespace overtrick::bidding {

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

  std::variant<dealing::Condition, Joined, Expects> kind;  // a condition is on North's hand

  bool holds(Cards hand) const {
    if (const auto* condition = std::get_if<dealing::Condition>(&kind)) return condition->holds({hand});
    if (const auto* expects = std::get_if<Expects>(&kind))
      return (expects->forecaster->our_tricks(hand, expects->strain) >= expects->tricks) == expects->at_least;
    const Joined& joined = std::get<Joined>(kind);
    for (const auto& part : joined.parts)
      if (part->holds(hand) != joined.all) return !joined.all;
    return joined.all;
  }
};

}  // namespace overtrick::bidding
