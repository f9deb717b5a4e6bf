// The network that tools/fit_players.py fits: a vector for each suit, a context made of them all, and from
// those a number for each card, which is the logarithm of its odds.
#pragma once

#include <span>

#include "play/features.hpp"

namespace overtrick::play {

inline constexpr int kWide = 96, kNarrow = 64, kLast = 16;  // the widths of the layers

using SuitVector = std::array<float, kWide>;
using Context = std::array<float, kNarrow>;

SuitVector vector_of(const SuitFeatures& suit);

// The network is fitted for both of these. The first knows nothing of the player's other suits.
Context context_of(const TableFeatures& table);
Context context_of(const TableFeatures& table, const HandFeatures& hand,
                   const std::array<SuitVector, kSuits>& suits);

// `context`, as it bears on the cards of one suit.
Context within_suit(const Context& context, const SuitVector& suit);
float log_odds(const Context& in_suit, const CardFeatures& card);

}  // namespace overtrick::play
