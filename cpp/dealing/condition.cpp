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

Seats checked_seats(const Sum& sum) {
  Seats seats = 0;
  for (const ShapeTerm& term : sum.shapes) seats |= checked_seat(term);
  for (const SuitTerm& term : sum.suits) {
    if (term.suit < 0 || term.suit >= kSuits) throw BadInput("a term's suit must be from 0 to 3");
    seats |= checked_seat(term);
  }
  for (const auto& term : sum.derived) {
    if (!term || term->values.empty()) throw BadInput("a derived term needs values");
    seats |= checked_seats(term->index);
  }
  return seats;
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
    : kind_(kind),
      seats_(checked_seats(sum)),
      low_(low),
      high_(high),
      sum_(std::make_shared<Sum>(std::move(sum))) {}

Condition::Condition(Kind kind, std::vector<Condition> parts) : kind_(kind) {
  for (const Condition& part : parts) seats_ |= part.seats_, counts_ |= part.counts_;
  if (kind == Kind::kAll) {
    for (const Condition& part : parts) box_ = box_.both(part.box_);
    std::erase_if(parts, [](const Condition& part) { return part.kind_ == Kind::kBox; });
    if (parts.empty()) kind_ = Kind::kBox;
  }
  if (!parts.empty()) parts_ = std::make_shared<std::vector<Condition>>(std::move(parts));
}

Condition Condition::within(Sum sum, Total low, Total high) {
  return {Kind::kWithin, std::move(sum), low, high};
}
Condition Condition::outside(Sum sum, Total low, Total high) {
  return {Kind::kOutside, std::move(sum), low, high};
}
Condition Condition::all_of(std::vector<Condition> parts) { return {Kind::kAll, std::move(parts)}; }
Condition Condition::any_of(std::vector<Condition> parts) { return {Kind::kAny, std::move(parts)}; }

Condition Condition::boxed(Box box) {
  Condition made(Kind::kBox);
  made.box_ = box, made.counts_ = true, made.seats_ = 1;
  return made;
}

Condition Condition::asking(Question question) {
  Condition made(Kind::kAsked);
  made.question_ = std::make_shared<Question>(std::move(question)), made.seats_ = (1u << kSeats) - 1;
  return made;
}

Condition Condition::at(Seat seat) const {
  if (seat < 0 || seat >= kSeats) throw BadInput("a seat must be from 0 to 3");
  return asking([of_hand = *this, seat](const Hands& hands) { return of_hand.holds(Counted(hands[seat])); });
}

bool Condition::holds(const Hands& hands) const {
  if (!counts_) return rest_holds(hands, nullptr);
  const Counted north(hands[0]);
  return box_.holds(north) && rest_holds(hands, &north);
}

bool Condition::rest_holds(const Hands& hands, const Counted* north) const {
  if (sum_) return admits(sum_->of(hands));
  if (question_) return (*question_)(hands);
  const bool all = kind_ != Kind::kAny;
  for (const Condition& part : parts())
    if (((!north || part.box_.holds(*north)) && part.rest_holds(hands, north)) != all) return !all;
  return all;
}

std::vector<const Sum*> Condition::sums() const {
  if (counts_ || question_ || (sum_ && !sum_->derived.empty()))
    throw BadInput("the dealer can weight only sums of suits and shapes");
  if (sum_) return {sum_.get()};
  std::vector<const Sum*> found;
  for (const Condition& part : parts()) std::ranges::copy(part.sums(), std::back_inserter(found));
  return found;
}

}  // namespace overtrick::dealing
