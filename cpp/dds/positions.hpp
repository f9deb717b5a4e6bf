// DDS's deals as positions. Each check throws the Fault that DDS would report, and they come in DDS's order.
#pragma once

#include "core/position.hpp"
#include "dds/boundary.hpp"

namespace overtrick::dds {

// DDS counts the suits from spades, and Overtrick from clubs. This goes either way.
constexpr Strain mirrored(Strain strain) { return strain == kNotrump ? strain : kSuits - 1 - strain; }

inline constexpr int kLowestRank = 2;

// kNoCard if there is none such.
Card card_of(int suit, int rank);

// Like DDS, this passes over what it does not understand, and leaves the cards to be counted later.
void read_holdings(const char (&text)[80], unsigned (&holdings)[DDS_HANDS][DDS_SUITS]);

inline const deal& binary(const deal& board) { return board; }
deal binary(const dealPBN& board);

// A revoke on the table stands, as it does in DDS.
Position position_of(const deal& board, int target = -1);

}  // namespace overtrick::dds
