// The arithmetic of the bidder's small networks.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>

// The same sums in the same order on wider registers, so that every processor makes the same calls.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define OVERTRICK_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define OVERTRICK_WIDE
#endif

namespace overtrick::bidding {

inline constexpr std::size_t kRowAlignment = 32;  // so that no load of eight weights spans two cache lines

// Written so that the compiler can do a row at a time.
inline float at_least_zero(float value) { return (value + std::abs(value)) / 2; }

// sum += factor * row
template <std::size_t kSize>
inline void add_scaled(std::array<float, kSize>& sum, float factor, const std::array<float, kSize>& row) {
  for (std::size_t index = 0; index < kSize; ++index) sum[index] += factor * row[index];
}

// sum += each factor * its row, from `kFirst` up to `kEnd` or the last
template <std::size_t kFirst = 0, std::size_t kEnd = SIZE_MAX, std::size_t kSize, std::size_t kFactors,
          std::size_t kRows>
inline void add_rows(std::array<float, kSize>& sum, const std::array<float, kFactors>& factors,
                     const std::array<std::array<float, kSize>, kRows>& rows) {
#if defined(__GNUC__)
  // Explicit vectors keep the sums in registers.
  using Eight = float __attribute__((vector_size(32), aligned(4), may_alias));
  Eight parts[kSize / 8];
  static_assert(sizeof parts == sizeof sum);
  std::memcpy(parts, &sum, sizeof sum);
  for (std::size_t row = kFirst; row < std::min(kEnd, kFactors); ++row)
    for (std::size_t part = 0; part < kSize / 8; ++part)
      parts[part] += factors[row] * *reinterpret_cast<const Eight*>(&rows[row][8 * part]);
  std::memcpy(&sum, parts, sizeof sum);
#else
  for (std::size_t row = kFirst; row < std::min(kEnd, kFactors); ++row)
    add_scaled(sum, factors[row], rows[row]);
#endif
}

template <std::size_t kInputs, std::size_t kOutputs>
struct Layer {
  using Outputs = std::array<float, kOutputs>;

  alignas(kRowAlignment) std::array<Outputs, kInputs + 1> rows;  // one for each input, and then the biases

  Outputs sums(const std::array<float, kInputs>& inputs) const {
    Outputs found = rows.back();
    add_rows(found, inputs, rows);
    return found;
  }
  Outputs units(const std::array<float, kInputs>& inputs) const {
    Outputs found = sums(inputs);
    for (float& unit : found) unit = at_least_zero(unit);
    return found;
  }
};

template <std::size_t kSize>
inline float dot(const std::array<float, kSize>& first, const std::array<float, kSize>& second) {
  static_assert(kSize % 8 == 0);
  std::array<float, 8> sums{};  // several, so that no addition waits for the last
  for (std::size_t index = 0; index < kSize; index += 8)
    for (std::size_t part = 0; part < 8; ++part) sums[part] += first[index + part] * second[index + part];
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

}  // namespace overtrick::bidding
