// Par: the result when both sides bid as well as the double-dummy table allows.
#pragma once

#include <vector>

#include "core/scores.hpp"

namespace overtrick::scoring {

using Table =
    std::array<std::array<std::int8_t, kSeats>, kStrains>;  // 0 to 13 tricks, by strain and declarer
using Vulnerability = int;                                  // bit 0 for North-South, and bit 1 for East-West

constexpr bool is_vulnerable(Vulnerability vulnerability, Seat seat) {
  return vulnerability >> (seat & 1) & 1;
}

struct ParContract {
  Contract contract;   // doubled if it fails
  unsigned declarers;  // a bit for each seat: one partner, or both
  int tricks;
};

struct Par {
  int score = 0;                       // North-South's
  std::vector<ParContract> contracts;  // from the lowest bid; none if the deal is passed out
};

// Who gets a bid that both sides want: the seat that calls first; or, as in DDS's par "for each side", the
// dealer's side, except that it may not sacrifice in the highest bid that the others make in a strain.
enum class Turns { kBySeat, kBySide };

// A contract that makes is listed at the lowest level at which the opponents gain nothing by bidding on.
// Sacrifices are those over the highest contract that leads to the par score.
Par par(const Table& table, Seat dealer, Vulnerability vulnerability, Turns turns = Turns::kBySeat);
int par_score(const Table& table, Seat dealer, Vulnerability vulnerability);

}  // namespace overtrick::scoring
