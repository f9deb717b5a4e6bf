// The ways in which one suit can lie, as far as some conditions can tell them apart.
#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "dealing/budget.hpp"
#include "dealing/condition.hpp"

namespace overtrick::dealing {

// A card goes to a seat that the conditions look at, or to the pool that the other seats share.
inline constexpr int kPool = kSeats;
inline constexpr int kPlaces = kSeats + 1;
using Room = std::array<int, kPlaces>;  // how many more cards each place takes

// The ways to fill `room` from exactly enough cards.
Weight ways_to_fill(const Room& room);

// A suit's cards that the conditions look at, in runs whose cards all count alike.
struct Runs {
  int size = 0;
  std::array<std::uint8_t, kRanks> cards{};
  std::array<std::uint8_t, kRanks> ends{};  // for each card, where its run ends
};

// How many cards of each run go to each place.
struct Split {
  std::array<std::uint8_t, kRanks> places{};  // for each of the runs' cards; in a run, the pool's come last
  std::uint32_t ways = 1;
};

Runs runs_of(Suit suit, Cards unplaced, const Conditions& conditions);
std::vector<Split> splits_of(const Runs& runs, const Room& room, Budget& budget);

// `hands` with one of the split's ways added.
Hands example_of(const Split& split, const Runs& runs, Hands hands);

}  // namespace overtrick::dealing
