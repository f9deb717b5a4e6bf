#include "play/traits.hpp"

#include <algorithm>

#include "play/runs.hpp"

namespace overtrick::play {
namespace {

enum Act : unsigned { kOpeningLead, kLead, kSecond, kThird, kFourth, kDiscard, kRuff, kActs };

unsigned count_to(int most, Cards cards) {
  return static_cast<unsigned>(std::min(std::popcount(cards), most));
}

unsigned act_of(const Scene& scene, Suit suit) {
  if (!scene.place()) return scene.gone ? kLead : kOpeningLead;
  if (scene.follows(suit)) return kLead + static_cast<unsigned>(scene.place());
  return suit == scene.table.strain ? kRuff : kDiscard;
}

// Up to 20 bits of facts, each given with its width.
class Row {
 public:
  Row operator()(unsigned fact, int width = 1) const {
    Row longer = *this;
    longer.facts_ = facts_ << width | fact;
    return longer;
  }
  Trait facts() const { return facts_; }

 private:
  Trait facts_ = 0;
};

}  // namespace

SuitInHand::SuitInHand(const Scene& scene, Suit suit, Cards hand, Cards other) : scene_(scene) {
  const Seat seat = scene.turn();
  const Cards unplayed = kPack & lane(suit) & ~scene.gone;
  held_ = hand & unplayed;
  beside_ = scene.gone ? (scene.defends() ? scene.dummy : other) & unplayed : 0;
  live_ = unplayed | (scene.tabled() & lane(suit));
  rivals_ = live_ & ~held_ & (scene.defends() ? kPack : ~beside_ & ~scene.played[seat_after(seat, 2)]);
  beating_ = held_ & scene.beating();
  act_ = act_of(scene, suit) + (scene.defends() ? 0u : kActs);
  kind_ = !scene.trumps() ? 0 : suit == scene.table.strain ? 2 : 1;
  // Against a slam in no trumps, length counts for nothing.
  if (!scene.trumps() && scene.calls.is_slam && act_ == kOpeningLead) kind_ = 3;
  length_ = count_to(6, held_);
  beside_length_ = count_to(4, beside_);
  head_ = head_of(held_, 5);
  beside_head_ = head_of(beside_, 3);

  const Seat first = scene.first_leader[suit];
  const unsigned led_by = first < 0 ? 0 : first == seat ? 1 : same_side(first, seat) ? 2 : 3;
  history_ = Row()(static_cast<unsigned>(std::min(scene.rounds[suit], 2)), 2)(led_by, 2).facts();
  const Cards led = lane(scene.place() ? suit_of(scene.table.trick[0]) : suit);
  const auto is_void = [&](int steps) {
    const Seat one = seat_after(seat, steps);
    const bool is_seen = one == scene.dummy_seat() && scene.gone;
    const Cards may_hold = ~scene.gone & (is_seen ? scene.dummy : kPack & ~scene.barred[one]);
    return !(may_hold & led) && (!scene.trumps() || (may_hold & scene.trumps()));
  };
  voids_ = Row()(is_void(1))(is_void(2))(is_void(3)).facts();
  trick_ = 0;
  if (scene.place()) {
    const Card best = scene.table.trick[scene.table.winning_place()];
    const Cards unseen_above = kPack & ~scene.gone & above(best) & ~held_ & ~beside_;
    trick_ = Row()(scene.partner_is_winning())(count_to(2, unseen_above), 2)(rank_of(best) >= kTen).facts();
  }
  const auto bid = [&](int steps) { return (scene.calls.bidders[suit] >> seat_after(seat, steps) & 1) != 0; };
  bidders_ = scene.rounds[suit] ? 0 : Row()(bid(0))(bid(1))(bid(2))(bid(3)).facts();
  // The spare cards, beyond those that keep the highest one guarded: from too few to two.
  const int over_top = held_ ? std::popcount(rivals_ & above(highest(held_))) : 0;
  guard_ = static_cast<unsigned>(std::clamp(std::popcount(held_) - over_top, 0, 3));
}

// A bit for each of the suit's highest live cards, set if it is among `cards`.
unsigned SuitInHand::head_of(Cards cards, int count) const {
  unsigned head = 0;
  for (Cards rest = live_; count--; rest &= ~std::bit_floor(rest))
    head = head << 1 | ((cards & std::bit_floor(rest)) != 0);
  return head;
}

Traits SuitInHand::traits_of(Card card) const {
  const Cards run = run_of(card, held_, live_ & ~held_);
  const unsigned in_run = Row()((run & above(card)) != 0)((run & below(card)) != 0).facts();
  const unsigned rank = static_cast<unsigned>(std::max(rank_of(card) - kNine + 1, 0));
  const unsigned standing = count_to(3, rivals_ & above(card));
  const unsigned from_top = count_to(4, held_ & above(card)), from_bottom = count_to(2, held_ & below(card));
  const bool is_lowest = run & bit_of(lowest(held_)), is_honour = rank_of(card) >= kTen;
  const bool is_master = standing == 0, is_top = run & bit_of(highest(held_));
  const unsigned role = Row()(is_top)(is_lowest).facts();
  const unsigned wins = !(beating_ & bit_of(card)) ? 0 : run & bit_of(lowest(beating_)) ? 1 : 2;
  const unsigned dummy_at = static_cast<unsigned>(scene_.dummy_seat() - scene_.turn()) & 3;
  const unsigned stage = static_cast<unsigned>(scene_.tricks_left() - 2) / 3 & 3;
  const unsigned theirs = count_to(6, rivals_ & ~beside_ & ~scene_.gone);
  const unsigned against_beside =
      static_cast<unsigned>(std::clamp(std::popcount(held_) - std::popcount(beside_), -1, 2) + 1);
  // Whether it does as much as the highest card, against the cards that are still to come from hidden hands.
  const Cards as_high = run_of(highest(held_), held_, rivals_ & ~beside_ & ~scene_.gone);
  const unsigned does_as_much = !(as_high & bit_of(card)) ? 0 : run & bit_of(lowest(as_high)) ? 1 : 2;

  const std::array<Row, kTraitsOfCard> rows = {
      Row()(kind_, 2)(length_, 3)(suit_of(card) >= 2 && act_ == kOpeningLead),
      Row()(rank, 3)(in_run, 2)(is_lowest),
      Row()(kind_, 2)(standing, 2)(wins, 2)(trick_ >> 3)(is_lowest),
      Row()(from_top, 3)(from_bottom, 2)(length_, 3)(is_honour)(kind_ == 3),
      Row()(kind_, 2)(head_ >> 1, 4)(is_honour ? std::min(from_top, 2u) : 3, 2)(length_ > 2),
      Row()(kind_, 2)(history_, 4)(is_master)(is_lowest)(scene_.calls.is_slam && act_ == kOpeningLead),
      Row()(dummy_at, 2)(beside_length_, 3)(count_to(2, beside_ & above(card)), 2)(is_master)(is_lowest),
      Row()(trick_, 4)(wins, 2)(standing, 2)(in_run != 0),
      Row()(kind_, 2)(voids_, 3)(is_master)(wins != 0)(static_cast<unsigned>(scene_.place()), 2)(trick_ >> 3),
      Row()(stage, 2)(kind_, 2)(is_master)(is_lowest),
      Row()(guard_, 2)(std::min(length_, 5u), 3)(against_beside, 2)(is_lowest)(kind_ == 3),
      Row()(dummy_at, 2)(head_ >> 2, 3)(beside_head_, 3)(role, 2),
      Row()(kind_, 2)(theirs, 3)(against_beside, 2)(is_master),
      Row()(kind_, 2)(scene_.place() ? 0 : bidders_, 4)(is_master),
      Row()(does_as_much, 2)(dummy_at, 2)(wins, 2)(trick_ >> 3)(is_honour),
  };
  Traits traits;
  for (unsigned row = 0; row < rows.size(); ++row)
    traits[row] = (row + 1) << 24 | act_ << 20 | rows[row].facts();
  return traits;
}

}  // namespace overtrick::play
