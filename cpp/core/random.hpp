// Random numbers that are the same on every platform.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <variant>

#include "core/wide.hpp"

namespace overtrick {

// A number of deals. There are fewer than 2^96.
#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER) && !defined(OVERTRICK_NO_INT128)
__extension__ using Weight = unsigned __int128;
#else
using Weight = Wide;
#endif

// 256 secret bits. Its streams are ChaCha20's, so no deal gives away another, and every deal can occur.
using Key = std::array<std::uint32_t, 8>;
// A seed's streams are xoshiro256++: faster, and no secret.
using Source = std::variant<std::uint64_t, Key>;

inline constexpr std::uint64_t kScrambleStep = 0x9e3779b97f4a7c15;

// SplitMix64's step: a one-to-one scramble.
constexpr std::uint64_t scramble(std::uint64_t word) {
  word += kScrambleStep;
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

// Stream number `stream` of a source. Its draws are exactly uniform.
class Random {
 public:
  Random(const Source& source, std::uint64_t stream);

  std::uint16_t piece() {
    if (used_ == pieces_.size()) refill();
    return pieces_[used_++];
  }

  unsigned below(unsigned bound) {
    assert(0 < bound && bound <= 0x10000);
    unsigned product = piece() * bound;
    while ((product & 0xffff) < bound && (product & 0xffff) < 0x10000 % bound) product = piece() * bound;
    return product >> 16;
  }

  Weight weight_below(Weight bound);

 private:
  void refill();
  void refill_from_key();
  void refill_from_seed();

  bool secret_;
  std::array<std::uint32_t, 16> cipher_;
  std::array<std::uint64_t, 4> state_;
  std::array<std::uint16_t, 32> pieces_;
  std::size_t used_ = pieces_.size();
};

}  // namespace overtrick
