#include "bidding/test.hpp"

#include "core/errors.hpp"

namespace overtrick::bidding {

Counted::Counted(Cards hand) : cards(hand) {
  const int clubs = length_of(hand, 0), diamonds = length_of(hand, 1), hearts = length_of(hand, 2),
            spades = length_of(hand, 3);
  const auto [shortest, longest] = std::minmax({clubs, diamonds, hearts, spades});
  for (const int count : {aces_of(hand), longest, shortest, points_of(hand), spades, hearts, diamonds, clubs})
    counts = counts << 8 | static_cast<std::uint64_t>(count);
}

Box::Box(int count, int least, int most) {
  if (count < 0 || count >= Counted::kCounts || least < 0 || most < 0 || least > 127 || most > 127)
    throw BadInput("a box takes one of a hand's counts, and limits from 0 to 127");
  least_ += static_cast<std::uint64_t>(least) << 8 * count;
  most_ -= static_cast<std::uint64_t>(127 - most) << 8 * count;
}

Box Box::both(Box other) const {
  Box found;
  found.most_ = 0;
  for (std::uint64_t byte = 0xff; byte; byte <<= 8) {
    found.least_ |= std::max(least_ & byte, other.least_ & byte);
    found.most_ |= std::min(most_ & byte, other.most_ & byte);
  }
  return found;
}

Test Test::joined(const Tests& parts, bool all) {
  if (!all) return {{}, Joined{parts, false}};
  Test test;
  Tests others;
  for (const auto& part : parts) {
    test.box = test.box.both(part->box);
    if (part->rest.index() != 0) others.push_back(part);
  }
  if (!others.empty()) test.rest = Joined{std::move(others), true};
  return test;
}

bool Test::rest_holds(const Counted& hand) const {
  if (const auto* condition = std::get_if<dealing::Condition>(&rest)) return condition->holds({hand.cards});
  if (const auto* expects = std::get_if<Expects>(&rest)) {
    const float tricks = expects->forecaster->our_tricks(hand.cards, expects->strain);
    return (tricks >= expects->tricks) == expects->at_least;
  }
  const Joined& joined = std::get<Joined>(rest);
  for (const auto& part : joined.parts)
    if (part->holds(hand) != joined.all) return !joined.all;
  return joined.all;
}

}  // namespace overtrick::bidding
