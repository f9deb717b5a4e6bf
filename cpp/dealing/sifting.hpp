// A program run over many deals: to find those that it accepts, and to add up its outputs.
#pragma once

#include "dealing/program.hpp"

namespace overtrick::dealing {

// Shuffled deals come in blocks of this many, each from a random stream of its own. Changing it changes the
// deals that seeds give.
inline constexpr std::size_t kBlockSize = 256;

struct Sifted {
  std::vector<Hands> deals;
  std::vector<std::int64_t> places;         // of those deals, among all that were looked at
  std::vector<std::vector<Value>> outputs;  // each output's values on them
};

// Shuffles the cards that are not `known`. A hand is dealt only when the program looks at it, so the deals
// depend on the program as well as on the seed.
Sifted sift_shuffled(const Program& program, const Hands& known, std::uint64_t seed,
                     std::uint64_t first_block, std::size_t blocks);

Sifted sift(const Program& program, std::span<const Hands> deals, std::span<const Tricks> tricks);

// For each output, how often it took each value below its entry in `sizes`; or, for a size of 0, its sum.
std::vector<std::vector<std::int64_t>> add_up(const Program& program, std::span<const Hands> deals,
                                              std::span<const Tricks> tricks,
                                              std::span<const std::size_t> sizes);

}  // namespace overtrick::dealing
