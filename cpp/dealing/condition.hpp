// What a deal must satisfy: sums of table look-ups that lie in ranges, joined by and and or.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/cards.hpp"

namespace overtrick::dealing {

using Holding = unsigned;  // one suit's thirteen bits
using Seats = unsigned;    // a bit for each seat
using Total = std::int64_t;

inline constexpr int kHoldings = 1 << kRanks;
inline constexpr int kShapes = 560;
inline constexpr int kLargestValue = 32767;  // of a table's entry or a factor, so that no total overflows

constexpr Holding holding_of(Cards hand, Suit suit) { return hand >> kLaneBits * suit & (kHoldings - 1); }

// The four lengths of a hand, each in its suit's lane.
constexpr Cards lengths_of(Cards hand) {
  hand -= hand >> 1 & 0x5555'5555'5555'5555;
  hand = (hand & 0x3333'3333'3333'3333) + (hand >> 2 & 0x3333'3333'3333'3333);
  hand = (hand + (hand >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
  return (hand + (hand >> 8)) & 0x000f'000f'000f'000f;
}

// Throws BadInput unless these cards can all be in one deal.
void check_known(const Hands& known);

// A value for each holding in a suit.
class HoldingTable {
 public:
  explicit HoldingTable(std::span<const int> values);

  int operator[](Holding holding) const { return values_[holding]; }
  // The ranks whose presence can change a value.
  Holding ranks_that_count() const { return count_; }
  // The ranks that do not always count the same as the rank below.
  Holding ranks_that_differ() const { return differ_; }

 private:
  std::vector<std::int16_t> values_;
  Holding count_ = 0, differ_ = 0;
};

// A value for each shape, given in order of the length in clubs, then diamonds, then hearts.
class ShapeTable {
 public:
  explicit ShapeTable(std::span<const int> values);

  int operator[](Cards lengths) const { return values_[index(lengths)]; }

 private:
  static std::size_t index(Cards lengths) { return (lengths | lengths >> 12 | lengths >> 24) & 0xfff; }

  std::vector<std::int16_t> values_;
};

struct SuitTerm {
  Seat seat;
  Suit suit;
  int factor;
  std::shared_ptr<const HoldingTable> table;

  Total of(const Hands& hands) const { return factor * (*table)[holding_of(hands[seat], suit)]; }
  bool operator==(const SuitTerm&) const = default;
};

struct ShapeTerm {
  Seat seat;
  int factor;
  std::shared_ptr<const ShapeTable> table;

  Total of(Cards lengths) const { return factor * (*table)[lengths]; }
};

struct Sum {
  std::vector<SuitTerm> suits;
  std::vector<ShapeTerm> shapes;

  Total of(const Hands& hands) const {
    Total total = 0;
    for (const SuitTerm& term : suits) total += term.of(hands);
    for (const ShapeTerm& term : shapes) total += term.of(lengths_of(hands[term.seat]));
    return total;
  }
};

class Condition {
 public:
  static Condition within(Sum sum, Total low, Total high);
  static Condition outside(Sum sum, Total low, Total high);
  static Condition all_of(std::vector<Condition> parts);
  static Condition any_of(std::vector<Condition> parts);

  bool holds(const Hands& hands) const {
    return holds_for([&](const Sum& sum) { return sum.of(hands); });
  }

  // Whether it holds when each sum comes to `total(sum)`.
  template <class Totals>
  bool holds_for(const Totals& total) const {
    if (kind_ == Kind::kWithin || kind_ == Kind::kOutside) {
      const Total value = total(sum_);
      return (low_ <= value && value <= high_) == (kind_ == Kind::kWithin);
    }
    const auto part_holds = [&](const Condition& part) { return part.holds_for(total); };
    return kind_ == Kind::kAll ? std::ranges::all_of(parts_, part_holds)
                               : std::ranges::any_of(parts_, part_holds);
  }

  // The seats that it looks at.
  Seats seats() const { return seats_; }
  std::vector<const Sum*> sums() const;

 private:
  enum class Kind { kWithin, kOutside, kAll, kAny };

  Condition(Kind kind, Sum sum, Total low, Total high);
  Condition(Kind kind, std::vector<Condition> parts);

  Kind kind_;
  Sum sum_;
  Total low_ = 0, high_ = 0;
  std::vector<Condition> parts_;
  Seats seats_ = 0;
};

using Conditions = std::vector<const Condition*>;

}  // namespace overtrick::dealing
