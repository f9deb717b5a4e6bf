// A constraint on one hand, as the bidder's rules state it.
#pragma once

#include "bidding/forecast.hpp"
#include "bidding/holdings.hpp"
#include "dealing/condition.hpp"

namespace overtrick::bidding {

using Test = dealing::Condition;

}  // namespace overtrick::bidding
