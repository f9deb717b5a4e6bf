// Counts of one suit's cards.
#pragma once

#include <bit>

#include "dealing/condition.hpp"

namespace overtrick::bidding {

using dealing::aces_of, dealing::length_of, dealing::points_in, dealing::points_of;
using dealing::Counted, dealing::Holding, dealing::holding_of;
using dealing::kTenBit, dealing::kJackBit, dealing::kQueenBit, dealing::kKingBit, dealing::kAceBit;

// A, Kx, Qxx or Jxxx.
constexpr bool is_stopper(Holding honours, int length) {
  return honours >= kJackBit && static_cast<int>(std::bit_width(honours)) + length > kRanks;
}

}  // namespace overtrick::bidding
