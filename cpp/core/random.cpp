#include "core/random.hpp"

#include <algorithm>
#include <bit>

namespace overtrick {
namespace {

inline void quarter_round(std::uint32_t& a, std::uint32_t& b, std::uint32_t& c, std::uint32_t& d) {
  d = std::rotl(d ^ (a += b), 16);
  b = std::rotl(b ^ (c += d), 12);
  d = std::rotl(d ^ (a += b), 8);
  b = std::rotl(b ^ (c += d), 7);
}

int bits_in(Weight number) {
  const auto high = static_cast<std::uint64_t>(number >> 64);
  return high ? 128 - std::countl_zero(high) : 64 - std::countl_zero(static_cast<std::uint64_t>(number));
}

}  // namespace

Random::Random(const Source& source, std::uint64_t stream) : secret_(std::holds_alternative<Key>(source)) {
  if (secret_) {
    cipher_ = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    std::copy_n(std::get<Key>(source).begin(), 8, cipher_.begin() + 4);
    cipher_[14] = static_cast<std::uint32_t>(stream);
    cipher_[15] = static_cast<std::uint32_t>(stream >> 32);
    return;
  }
  // The first two words give back the seed and the stream, so no two streams start alike.
  const std::uint64_t seed = scramble(std::get<std::uint64_t>(source));
  state_[0] = scramble(seed + scramble(stream));
  state_[1] = scramble(state_[0] ^ seed);
  state_[2] = scramble(state_[1]);
  state_[3] = scramble(state_[2]);
}

Weight Random::weight_below(Weight bound) {
  assert(bound);
  const int bits = bits_in(bound - 1);
  while (true) {
    Weight drawn = 0;
    for (int have = 0; have < bits; have += 16) drawn = drawn << 16 | piece();
    drawn >>= -bits & 15;
    if (drawn < bound) return drawn;
  }
}

void Random::refill() {
  secret_ ? refill_from_key() : refill_from_seed();
  used_ = 0;
}

void Random::refill_from_key() {
  auto x = cipher_;
  for (int round = 0; round < 20; round += 2) {
    quarter_round(x[0], x[4], x[8], x[12]);
    quarter_round(x[1], x[5], x[9], x[13]);
    quarter_round(x[2], x[6], x[10], x[14]);
    quarter_round(x[3], x[7], x[11], x[15]);
    quarter_round(x[0], x[5], x[10], x[15]);
    quarter_round(x[1], x[6], x[11], x[12]);
    quarter_round(x[2], x[7], x[8], x[13]);
    quarter_round(x[3], x[4], x[9], x[14]);
  }
  for (std::size_t i = 0; i < x.size(); ++i) {
    const std::uint32_t word = x[i] + cipher_[i];
    pieces_[2 * i] = static_cast<std::uint16_t>(word);
    pieces_[2 * i + 1] = static_cast<std::uint16_t>(word >> 16);
  }
  if (++cipher_[12] == 0) ++cipher_[13];
}

void Random::refill_from_seed() {
  auto [a, b, c, d] = state_;
  for (std::size_t first = 0; first < pieces_.size(); first += 4) {
    const std::uint64_t word = std::rotl(a + d, 23) + a, shifted = b << 17;
    for (int i = 0; i < 4; ++i) pieces_[first + i] = static_cast<std::uint16_t>(word >> 16 * i);
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
  }
  state_ = {a, b, c, d};
}

}  // namespace overtrick
