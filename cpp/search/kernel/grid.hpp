// Where each fact that a proof may rest on has its bit.
//
// A hand's cards in a suit fill its slots from the highest down: slot 1, slot 2 and so on. An empty slot
// counts as lower than any card. Two slots of one suit in different hands are a pair. A suit has at most 64
// pairs, so they are the cells of one word. Here North and East have two slots, and South and West one:
//
//              South 1   East 1   East 2   West 1
//   North 1       0        1        2        3
//   North 2       4        5        6        7
//   South 1                8        9       10
//   East 1                                  11
//   East 2                                  12
//
// In a suit's order, a cell is set where the slot of its row is higher than that of its column. A slot's
// cells become the next slot's by two shifts: its column moves by one, and its row by the row's width.
//
// Each slot of a side suit also has a bit in its side's word of lengths, which is set where the slot is full:
//
//   ... | South's diamonds | North's diamonds | South's clubs | North's clubs |     slot 1 is the lowest bit
#pragma once

#include "search/kernel/bits.hpp"

namespace overtrick::OVERTRICK_PATH {

using Pairs = std::uint64_t;
using Lengths = std::uint32_t;
inline constexpr int kLengthBits = 28;

// How many slots each seat has: by suit, and then by seat.
using SuitCapacities = std::array<std::uint8_t, kSeats>;
using Capacities = std::array<SuitCapacities, kSuits>;

inline bool has_room_for_pairs(const SuitCapacities& slots) {
  const auto [north, east, south, west] = slots;
  return north * (east + south + west) + east * (south + west) + south * west <= 64;
}

// One cache line. "Hand" means one seat's slots in this suit.
struct alignas(64) Slot {
  Pairs cells;
  Pairs hand, columns;         // the cells of the whole hand, and those of them that are its columns
  Pairs others;                // all but the cells of this slot and the lower ones of its hand
  Pairs in_columns, in_rows;   // the cells of those slots, but for the hand's last
  Lengths from_here, of_hand;  // the length bits of this slot and the lower ones, and of the whole hand
  std::uint8_t width, suit;
  std::uint8_t dealt;  // the card that filled the slot when the search began

  // Moves what concerns this slot and the lower ones one slot down, as when its card is taken back.
  OVERTRICK_INLINE Pairs made_room(Pairs pairs) const {
    return (pairs & others) | (pairs & in_columns) << 1 | (pairs & in_rows) << width;
  }
  // Cells of this hand, moved to the next slot up or down. There must be one.
  OVERTRICK_INLINE Pairs raised(Pairs own) const { return (own & columns) >> 1 | (own & ~columns) >> width; }
  OVERTRICK_INLINE Pairs lowered(Pairs own) const { return (own & columns) << 1 | (own & ~columns) << width; }
  // Of the hand's cells, those set here are the ones in which its slot is the higher.
  OVERTRICK_INLINE Pairs wins(Pairs order) const { return order ^ columns; }
  // The length bits of the hand's first so many slots, and of the rest.
  OVERTRICK_INLINE Lengths up_to(int length) const { return of_hand & ~(of_hand << length); }
  OVERTRICK_INLINE Lengths beyond(int length) const { return of_hand & of_hand << length; }
};

class Grid {
 public:
  static constexpr int kMostNumbers = 256;

  // Grids that serve one table have different numbers. Trumps, if there are any, are the top lane.
  void lay_out(const Capacities& capacities, bool has_trumps, int number) {
    assert(number >= 0 && number < kMostNumbers);
    number_ = number;
    if (capacities == capacities_ && has_trumps == has_trumps_) return;
    capacities_ = capacities, has_trumps_ = has_trumps;
    for (Suit suit = 0; suit < kSuits; ++suit) lay_out_pairs(suit);
    for (const Seat side : {0, 1}) lay_out_lengths(side);
  }

  void deal(const Hands& hands) {
    for (Seat seat = 0; seat < kSeats; ++seat) {
      for (Cards rest = hands[seat]; rest; rest &= rest - 1) {
        const Card card = lowest_card(rest);
        assert(count(rest & lane_of(card)) <= capacities_[suit_of(card)][seat]);
        slots_[number_of(seat, suit_of(card)) + count(rest & lane_of(card))].dealt =
            static_cast<std::uint8_t>(card);
      }
    }
  }

  // A hand's slots, from a slot 0 to one past its capacity. Those two have no cells and no length bit.
  const Slot* slots(Seat seat, Suit suit) const { return numbered(number_of(seat, suit)); }
  static std::size_t number_of(Seat seat, Suit suit) { return (kSuits * seat + suit) * kSlotsOfHand; }
  const Slot* numbered(std::size_t number) const { return &slots_[number]; }

  bool has_trumps() const { return has_trumps_; }
  // The cells between the two sides. North-South have their rows.
  Pairs across(Suit suit) const { return across_[suit]; }
  // The length bits of all a seat's slots, and of its first in each suit.
  Lengths lengths_of(Seat seat) const { return lengths_of_[seat]; }
  Lengths first_slots(Seat seat) const { return first_slots_[seat]; }

  // A suit's part in the key of the proofs that `side` succeeds. The four parts add up to this, in four bits
  // each, times an odd number; so the key is exact, and its top bits are a hash:
  //
  //   odd places                 the side's eight lengths
  //   places 10, 12 and 14       the other side's two lengths in trumps
  //   places 2 and 4; bit 3      the grid's number; the side. That leaves the lowest three bits free.
  std::uint64_t key_part(std::uint64_t lengths_by_seat, Suit suit, Seat side) const {
    const std::uint64_t exact = has_trumps_ && suit == kTrumpSuit ? 0xffff : 0x0f0f << 4 * side;
    const std::uint64_t tag = (number_ / 16 << 16) + (number_ % 16 << 8) + 8 * side;
    return hashed(std::rotr((lengths_by_seat & exact) << kLaneBits * suit, 4 * side + 4) +
                  (suit == 0 ? tag : 0));
  }

 private:
  static constexpr int kSlotsOfHand = kRanks + 2;
  static constexpr std::array<Seat, kSeats> kSeatsByRow = {0, 2, 1, 3};

  void lay_out_pairs(Suit suit) {
    const SuitCapacities& capacities = capacities_[suit];
    assert(has_room_for_pairs(capacities));
    int width = capacities[0] + capacities[1] + capacities[2] + capacities[3], used = 0;
    Pairs column = 0;  // the next slot's, in the rows so far
    for (const Seat seat : kSeatsByRow) {
      const int last = capacities[seat];
      width -= last;
      Slot* const slots = &slots_[number_of(seat, suit)];
      Pairs hand = 0, columns = 0, row_starts = 0;
      for (int slot = 1; slot <= last; ++slot, column <<= 1, used += width) {
        const Pairs start = width ? bit_of(used) : 0;
        hand |= slots[slot].cells = column | ((start << width) - start);
        columns |= column, row_starts |= start;
      }
      slots[last + 1].cells = 0;
      Pairs from_here = hand;
      for (Slot& slot : std::span(slots + 1, last + 1)) {
        const Pairs moving = from_here & ~slots[last].cells;
        slot.hand = hand, slot.columns = columns, slot.others = ~from_here;
        slot.in_columns = moving & columns, slot.in_rows = moving & ~columns;
        slot.width = static_cast<std::uint8_t>(width), slot.suit = static_cast<std::uint8_t>(suit);
        from_here ^= slot.cells;
      }
      column |= row_starts;
      if (seat == kSeatsByRow[1]) across_[suit] = column * (bit_of(width) - 1);
    }
  }

  void lay_out_lengths(Seat side) {
    lengths_of_[side] = lengths_of_[side + 2] = first_slots_[side] = first_slots_[side + 2] = 0;
    int used = 0;
    for (Suit suit = 0; suit < kSuits; ++suit) {
      for (const Seat seat : {side, side + 2}) {
        const int last = capacities_[suit][seat], bits = has_trumps_ && suit == kTrumpSuit ? 0 : last;
        const Lengths of_hand = ((Lengths{1} << bits) - 1) << used;
        for (int slot = 1; slot <= last + 1; ++slot) {
          Slot& laid_out = slots_[number_of(seat, suit) + slot];
          laid_out.of_hand = of_hand, laid_out.from_here = laid_out.beyond(slot - 1);
        }
        lengths_of_[seat] |= of_hand, first_slots_[seat] |= lowest_bit(of_hand);
        used += bits;
      }
    }
    assert(used <= kLengthBits);
  }

  std::array<Slot, kSeats * kSuits * kSlotsOfHand> slots_{};
  std::array<Pairs, kSuits> across_{};
  std::array<Lengths, kSeats> lengths_of_{}, first_slots_{};
  Capacities capacities_{};
  bool has_trumps_ = false;
  int number_ = 0;
};

}  // namespace overtrick::OVERTRICK_PATH
