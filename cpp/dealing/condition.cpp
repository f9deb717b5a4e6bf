#include "dealing/condition.hpp"

#include <bit>
#include <string>
#include <utility>

#include "core/errors.hpp"

namespace overtrick::dealing {
namespace {

std::int16_t checked_value(int value) {
  if (value < -kLargestValue || value > kLargestValue) {
    throw BadInput("the dealer cannot count with a number as large as " + std::to_string(value));
  }
  return static_cast<std::int16_t>(value);
}

void check_size(std::span<const int> values, std::size_t size) {
  if (values.size() != size) throw BadInput("this table needs " + std::to_string(size) + " values");
}

template <class Term>
Seats checked_seat(const Term& term) {
  if (term.seat < 0 || term.seat >= kSeats || !term.table) throw BadInput("a term needs a seat and a table");
  checked_value(term.factor);
  return 1u << term.seat;
}

}  // namespace

void check_known(const Hands& known) {
  for (Seat seat = 0; seat < kSeats; ++seat) {
    if (known[seat] & ~kPack) throw BadInput(seat_name(seat) + " is given bits that are not cards");
    if (const int size = std::popcount(known[seat]); size > kRanks) {
      throw BadInput("no deal fits: " + seat_name(seat) + " is given " + std::to_string(size) + " cards");
    }
    for (Seat other = 0; other < seat; ++other) {
      if (const Cards shared = known[seat] & known[other]) {
        throw BadInput("no deal fits: " + card_name(63 - std::countl_zero(shared)) + " is given to both " +
                       seat_name(other) + " and " + seat_name(seat));
      }
    }
  }
}

HoldingTable::HoldingTable(std::span<const int> values) {
  check_size(values, kHoldings);
  for (int value : values) values_.push_back(checked_value(value));
  for (Holding rank = 1; rank < kHoldings; rank <<= 1) {
    const Holding below = rank >> 1;
    for (Holding held = rank; held < kHoldings; held = (held + 1) | rank) {
      if (values_[held] != values_[held ^ rank]) count_ |= rank;
      if (!(held & below) && values_[held] != values_[held ^ rank ^ below]) differ_ |= rank;
    }
  }
}

ShapeTable::ShapeTable(std::span<const int> values) : values_(0x1000) {
  check_size(values, kShapes);
  auto value = values.begin();
  for (Cards clubs = 0; clubs <= kRanks; ++clubs) {
    for (Cards diamonds = 0; clubs + diamonds <= kRanks; ++diamonds) {
      for (Cards hearts = 0; clubs + diamonds + hearts <= kRanks; ++hearts) {
        values_[index(clubs | diamonds << kLaneBits | hearts << 2 * kLaneBits)] = checked_value(*value++);
      }
    }
  }
}

Condition::Condition(Kind kind, Sum sum, Total low, Total high)
    : kind_(kind), sum_(std::move(sum)), low_(low), high_(high) {
  for (const ShapeTerm& term : sum_.shapes) seats_ |= checked_seat(term);
  for (const SuitTerm& term : sum_.suits) {
    if (term.suit < 0 || term.suit >= kSuits) throw BadInput("a term's suit must be from 0 to 3");
    seats_ |= checked_seat(term);
  }
}

Condition::Condition(Kind kind, std::vector<Condition> parts) : kind_(kind), parts_(std::move(parts)) {
  for (const Condition& part : parts_) seats_ |= part.seats_;
}

Condition Condition::within(Sum sum, Total low, Total high) {
  return {Kind::kWithin, std::move(sum), low, high};
}
Condition Condition::outside(Sum sum, Total low, Total high) {
  return {Kind::kOutside, std::move(sum), low, high};
}
Condition Condition::all_of(std::vector<Condition> parts) { return {Kind::kAll, std::move(parts)}; }
Condition Condition::any_of(std::vector<Condition> parts) { return {Kind::kAny, std::move(parts)}; }

std::vector<const Sum*> Condition::sums() const {
  if (kind_ == Kind::kWithin || kind_ == Kind::kOutside) return {&sum_};
  std::vector<const Sum*> found;
  for (const Condition& part : parts_) std::ranges::copy(part.sums(), std::back_inserter(found));
  return found;
}

}  // namespace overtrick::dealing
