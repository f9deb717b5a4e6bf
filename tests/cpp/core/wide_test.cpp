#include "core/wide.hpp"

#include <doctest/doctest.h>

#include <random>
#include <vector>

#if defined(__SIZEOF_INT128__) && !defined(_MSC_VER)
namespace overtrick {
namespace {

__extension__ using Native = unsigned __int128;

Wide wide(Native number) {
  return Wide(static_cast<std::uint64_t>(number >> 64)) << 64 | static_cast<std::uint64_t>(number);
}

bool same(Wide found, Native expected) {
  return static_cast<std::uint64_t>(found) == static_cast<std::uint64_t>(expected) &&
         static_cast<std::uint64_t>(found >> 64) == static_cast<std::uint64_t>(expected >> 64);
}

// Either side of each power of two, where carries are, and a random number of each length.
std::vector<Native> awkward_numbers() {
  std::mt19937_64 random(1);
  std::vector<Native> numbers = {~Native{0}};
  for (int bits = 0; bits < 128; ++bits) {
    const Native power = Native{1} << bits, high = random();
    numbers.insert(numbers.end(), {power - 1, power, (high << 64 | random()) >> bits});
  }
  return numbers;
}

TEST_CASE("wide numbers do as the compiler's own") {
  const auto numbers = awkward_numbers();
  int wrong = 0;
  for (const Native one : numbers) {
    wrong += static_cast<bool>(wide(one)) != (one != 0);
    for (int bits = 0; bits < 128; ++bits) {
      wrong += !same(wide(one) << bits, one << bits) + !same(wide(one) >> bits, one >> bits);
    }
    for (const Native other : numbers) {
      const Wide a = wide(one), b = wide(other);
      wrong += !same(a + b, one + other) + !same(a - b, one - other) + !same(a * b, one * other);
      wrong += !same(a | b, one | other) + ((a < b) != (one < other)) + ((a == b) != (one == other));
      if (const auto divisor = static_cast<std::uint32_t>(other)) wrong += !same(a / divisor, one / divisor);
    }
  }
  CHECK(wrong == 0);
}

}  // namespace
}  // namespace overtrick
#endif
