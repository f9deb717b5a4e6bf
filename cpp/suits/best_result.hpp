// The best result of one lead, for one aim. The first round's front is by far the largest, and only its best
// result is wanted, so it is searched with bounds and never built.
//
// Double dummy, the lead takes its ceiling on every split. Each answer that declarer prepares to a defender's
// card forfeits some of those tricks, and a trick that two answers forfeit is lost only once. So the search
// is for one answer to each card, such that all that they forfeit is worth least.
#pragma once

#include <optional>

#include "suits/fronts.hpp"

namespace overtrick::suits {

// What it is worth to take the trick of this number, from 1, on this split.
using TrickWorth = std::function<double(int split, int trick)>;

// Nothing, unless a result is worth more than `to_beat`. It may leave out tricks that are worth nothing.
std::optional<Result> best_result(Fronts& fronts, const Replies& replies, int splits, const TrickWorth& worth,
                                  double to_beat);

}  // namespace overtrick::suits
