// What a search has proved, in the form that any table on the same grid can take in.
#pragma once

#include <array>
#include <cstdint>

namespace overtrick {

// A proof (kernel/proof.hpp), with the position that it was found in. It fits the positions that agree with
// that one wherever the proof looks.
struct Pattern {
  std::array<std::uint64_t, 4> pairs, order;  // by suit
  std::uint32_t lengths;
  std::uint32_t full_slots;  // the failing side's; the top four bits are the tricks that the other side takes
};

struct Finding {
  std::uint64_t key;
  Pattern pattern;
  std::uint8_t left;    // tricks
  std::uint8_t lead;    // the hint kept with the key
  std::uint8_t member;  // of a team, who found it
};

}  // namespace overtrick
