#include "play/layouts.hpp"

#include <cassert>
#include <cmath>

#include "core/random.hpp"
#include "core/runs.hpp"

namespace overtrick::play {
namespace {

// Steps for each card that can move. Fewer leave successive layouts alike.
constexpr int kStepsToSettle = 40, kStepsBetween = 20;

// The Metropolis walk: swap two unseen cards, and keep the swap with the odds of the new deal to the old.
// Rejection would never end on a long auction; a walk costs the same whatever was shown.
class Walk {
 public:
  Walk(const Belief& belief, std::uint64_t seed, std::uint64_t number, const std::optional<Hands>& start)
      : belief_(belief), random_(seed, number) {
    dealt_ = start ? *start : random_deal();
    for (Seat seat = 0; seat < kSeats; ++seat) {
      for (Cards rest = dealt_[seat] & record().unseen(); rest; rest &= rest - 1) {
        if (has_choice_of_seat(lowest(rest))) slots_.push_back({lowest(rest), seat});
      }
    }
    for (Seat seat = 0; seat < kSeats; ++seat)
      weights_[seat] = record().is_hidden(seat) ? belief.seat_weight(seat, dealt_[seat]) : 1;
    joint_ = belief.joint_weight(dealt_);
    // Heeding the weights by degrees keeps the walk from settling on the first foothill.
    for (const double heed : {0.4, 0.7, 1.0}) go(kStepsToSettle, heed);
  }

  const Hands& next() {
    go(kStepsBetween, 1);
    return dealt_;
  }

 private:
  struct Slot {
    Card card;
    Seat seat;
  };

  const Record& record() const { return belief_.record(); }

  Hands random_deal() {
    Hands dealt;
    std::array<int, kSeats> room;
    Hands barred;
    for (Seat seat = 0; seat < kSeats; ++seat)
      dealt[seat] = record().known(seat), room[seat] = record().room(seat),
      barred[seat] = record().barred(seat);
    for (Cards rest = record().unseen(); rest;) {
      const Card card = lowest(rest);
      rest ^= bit_of(card);
      const auto is_open = [&](Seat seat) { return room[seat] && !(barred[seat] & bit_of(card)); };
      Seat seat = random_.below(kSeats);
      for (;; seat = seat_after(seat)) {
        if (!is_open(seat)) continue;
        --room[seat];
        if (can_share_out(rest, room, barred)) break;
        ++room[seat];
      }
      dealt[seat] |= bit_of(card);
    }
    assert(all_cards(dealt) == kPack);
    return dealt;
  }

  bool has_choice_of_seat(Card card) const {
    int seats = 0;
    for (Seat seat = 0; seat < kSeats; ++seat)
      seats += record().room(seat) && !(record().barred(seat) & bit_of(card));
    return seats > 1;
  }

  void go(int steps_per_card, double heed) {
    const auto slots = static_cast<unsigned>(slots_.size());
    for (unsigned steps = steps_per_card * slots; steps > 0; --steps) {
      Slot& one = slots_[random_.below(slots)];
      try_swap(one, slots_[random_.below(slots)], heed);
    }
  }

  void try_swap(Slot& one, Slot& other, double heed) {
    const bool is_barred =
        (record().barred(one.seat) & bit_of(other.card)) || (record().barred(other.seat) & bit_of(one.card));
    if (one.seat == other.seat || is_barred) return;
    Hands swapped = dealt_;
    for (const Seat seat : {one.seat, other.seat}) swapped[seat] ^= bit_of(one.card) | bit_of(other.card);
    const double first = belief_.seat_weight(one.seat, swapped[one.seat]);
    const double second = belief_.seat_weight(other.seat, swapped[other.seat]);
    const double joint = belief_.joint_weight(swapped);
    const double odds = first * second * joint / (weights_[one.seat] * weights_[other.seat] * joint_);
    if (odds < 1 && random_.piece() >= 65536 * (heed == 1 ? odds : std::pow(odds, heed))) return;
    dealt_ = swapped;
    weights_[one.seat] = first, weights_[other.seat] = second, joint_ = joint;
    std::swap(one.card, other.card);
  }

  const Belief& belief_;
  Random random_;
  Hands dealt_{};
  std::vector<Slot> slots_;
  std::array<double, kSeats> weights_{};
  double joint_ = 1;
};

}  // namespace

void draw_layouts(const Belief& belief, std::uint64_t seed, std::uint64_t number,
                  const std::optional<Hands>& start, std::span<Hands> layouts) {
  if (start) belief.record().check(*start);
  Walk walk(belief, seed, number, start);
  for (Hands& layout : layouts) layout = walk.next();
}

}  // namespace overtrick::play
