// What a hand or a deal must satisfy: sums of table look-ups that lie in ranges, joined by and and or.
// Every constraint is tested here, for the dealer, the bidder and the samplers alike.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "dealing/counted.hpp"

namespace overtrick::dealing {

using Seats = unsigned;  // a bit for each seat
using Total = std::int64_t;

inline constexpr int kLargestValue = 32767;  // of a table's entry or a factor, so that no total overflows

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

struct DerivedTerm;

struct Sum {
  std::vector<SuitTerm> suits;
  std::vector<ShapeTerm> shapes;
  std::vector<std::shared_ptr<const DerivedTerm>> derived = {};

  Total of(const Hands& hands) const;
};

// A value for each total of another sum, from 0, such as a bonus for all four aces.
struct DerivedTerm {
  Sum index;
  std::vector<Total> values;

  Total of(const Hands& hands) const {
    return values[static_cast<std::size_t>(std::clamp<Total>(index.of(hands), 0, std::ssize(values) - 1))];
  }
};

inline Total Sum::of(const Hands& hands) const {
  Total total = 0;
  for (const SuitTerm& term : suits) total += term.of(hands);
  for (const ShapeTerm& term : shapes) total += term.of(lengths_of(hands[term.seat]));
  for (const auto& term : derived) total += term->of(hands);
  return total;
}

// Cheap to copy. A condition on one hand is about North's.
class Condition {
 public:
  using Question = std::function<bool(const Hands&)>;

  static Condition within(Sum sum, Total low, Total high);
  static Condition outside(Sum sum, Total low, Total high);
  static Condition all_of(std::vector<Condition> parts);
  static Condition any_of(std::vector<Condition> parts);
  // Limits on North's counts. `all_of` folds any number of these into one.
  static Condition boxed(Box box);
  // What no table can say, such as the tricks that the bidder expects.
  static Condition asking(Question question);

  // This condition on one hand, asked of `seat`.
  Condition at(Seat seat) const;

  bool holds(const Hands& hands) const;
  bool holds(const Counted& hand) const {
    return box_.holds(hand) && (kind_ == Kind::kBox || rest_holds({hand.cards}, &hand));
  }

  // Whether it holds when each sum comes to `total(sum)`. Only for one that has `sums()`.
  template <class Totals>
  bool holds_for(const Totals& total) const {
    if (sum_) return admits(total(*sum_));
    const auto part_holds = [&](const Condition& part) { return part.holds_for(total); };
    return kind_ == Kind::kAny ? std::ranges::any_of(parts(), part_holds)
                               : std::ranges::all_of(parts(), part_holds);
  }

  // The seats that it looks at.
  Seats seats() const { return seats_; }
  // Throws BadInput unless it is made of suit and shape terms alone, which is what the dealer can weight.
  std::vector<const Sum*> sums() const;

 private:
  enum class Kind { kBox, kWithin, kOutside, kAll, kAny, kAsked };

  explicit Condition(Kind kind) : kind_(kind) {}
  Condition(Kind kind, Sum sum, Total low, Total high);
  Condition(Kind kind, std::vector<Condition> parts);

  std::span<const Condition> parts() const { return parts_ ? *parts_ : std::span<const Condition>(); }
  bool admits(Total value) const { return (low_ <= value && value <= high_) == (kind_ == Kind::kWithin); }
  // All but `box_`. `north` may be null only if not `counts_`.
  bool rest_holds(const Hands& hands, const Counted* north) const;

  Box box_;  // holds as well as the rest
  Kind kind_;
  bool counts_ = false;  // whether it, or a part, has a box
  Seats seats_ = 0;
  Total low_ = 0, high_ = 0;
  std::shared_ptr<const Sum> sum_;
  std::shared_ptr<const std::vector<Condition>> parts_;
  std::shared_ptr<const Question> question_;
};

using Conditions = std::vector<const Condition*>;

}  // namespace overtrick::dealing
