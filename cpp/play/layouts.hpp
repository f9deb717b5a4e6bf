// Deals drawn in proportion to their weight under a belief.
#pragma once

#include <optional>
#include <span>

#include "play/belief.hpp"

namespace overtrick::play {

// A walk may stay with one reading of the auction, so it should give no more layouts than this.
inline constexpr std::size_t kLayoutsPerWalk = 16;

// Fills `layouts`, as dealt, from walk `number` of a seed. It sets out from `start`, or else from a random
// deal; a belief with a hint that rules deals out needs a start that it allows.
void draw_layouts(const Belief& belief, std::uint64_t seed, std::uint64_t number,
                  const std::optional<Hands>& start, std::span<Hands> layouts);

}  // namespace overtrick::play
