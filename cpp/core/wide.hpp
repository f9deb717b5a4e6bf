// An unsigned 128-bit number for compilers that have none, with the arithmetic that weights need.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>

namespace overtrick {

class Wide {
 public:
  constexpr Wide(std::uint64_t number = 0) : high_(0), low_(number) {}

  explicit constexpr operator bool() const { return high_ || low_; }
  template <std::unsigned_integral Narrow>
  requires(!std::same_as<Narrow, bool>) explicit constexpr operator Narrow() const {
    return static_cast<Narrow>(low_);
  }

  friend constexpr auto operator<=>(const Wide&, const Wide&) = default;

  friend constexpr Wide operator|(Wide one, Wide other) {
    return {one.high_ | other.high_, one.low_ | other.low_};
  }
  friend constexpr Wide operator+(Wide one, Wide other) {
    const std::uint64_t low = one.low_ + other.low_;
    return {one.high_ + other.high_ + (low < one.low_), low};
  }
  friend constexpr Wide operator-(Wide one, Wide other) {
    return {one.high_ - other.high_ - (one.low_ < other.low_), one.low_ - other.low_};
  }
  friend constexpr Wide operator*(Wide one, Wide other) {
    const std::uint64_t a = one.low_ >> 32, b = one.low_ & kHalf;
    const std::uint64_t c = other.low_ >> 32, d = other.low_ & kHalf;
    const Wide outer(a * c + one.high_ * other.low_ + one.low_ * other.high_, b * d);
    return outer + (Wide(a * d) << 32) + (Wide(b * c) << 32);
  }
  // Long division, 32 bits at a time.
  friend constexpr Wide operator/(Wide number, std::uint32_t divisor) {
    const std::uint64_t upper = (number.high_ % divisor) << 32 | number.low_ >> 32;
    const std::uint64_t lower = (upper % divisor) << 32 | (number.low_ & kHalf);
    return {number.high_ / divisor, (upper / divisor) << 32 | lower / divisor};
  }

  // For 0 <= bits < 128.
  friend constexpr Wide operator<<(Wide number, int bits) {
    if (bits >= 64) return {number.low_ << (bits - 64), 0};
    return {number.high_ << bits | number.low_ >> 1 >> (63 - bits), number.low_ << bits};
  }
  friend constexpr Wide operator>>(Wide number, int bits) {
    if (bits >= 64) return number.high_ >> (bits - 64);
    return {number.high_ >> bits, number.low_ >> bits | number.high_ << 1 << (63 - bits)};
  }

  constexpr Wide& operator+=(Wide other) { return *this = *this + other; }
  constexpr Wide& operator>>=(int bits) { return *this = *this >> bits; }

 private:
  static constexpr std::uint64_t kHalf = 0xffff'ffff;
  constexpr Wide(std::uint64_t high, std::uint64_t low) : high_(high), low_(low) {}
  std::uint64_t high_, low_;  // in this order, for comparing
};

}  // namespace overtrick
