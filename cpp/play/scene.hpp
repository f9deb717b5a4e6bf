// All that the whole table knows when a card is due, dummy's cards included.
#pragma once

#include "play/calls.hpp"
#include "play/record.hpp"

namespace overtrick::play {

// A seat's first card in a suit.
enum class First : std::uint8_t { kNone, kLed, kFollowed, kThrown };

struct Scene {
  Position table;  // without hands
  Seat declarer;
  Cards dummy;  // as dealt
  Calls calls{};
  Cards gone = 0;
  Hands played{}, barred{};          // by seat: its cards played, and the suits that it has shown out of
  std::array<int, kSuits> rounds{};  // before this trick
  std::array<Seat, kSuits> first_leader{-1, -1, -1, -1};
  int declarer_tricks = 0;
  struct InSuit {
    First how = First::kNone;
    std::int8_t first_rank = 0, discards = 0;
  };
  std::array<std::array<InSuit, kSuits>, kSeats> history{};
  Suit last_led = -1;  // to the trick before this one
  Seat last_leader = -1;
  std::array<std::int8_t, kSeats * kRanks> order{};  // the cards played

  // Before the opening lead, and now.
  static Scene at_start(const Record& record, const Calls& calls = {});
  static Scene now(const Record& record, const Calls& calls = {});

  Scene after(Card card) const;
  Position position_in(const Hands& dealt) const;

  Seat turn() const { return table.turn(); }
  Seat dummy_seat() const { return seat_after(declarer, 2); }
  int place() const { return table.played(); }
  int tricks_left() const { return kRanks - std::popcount(gone) / kSeats; }
  bool defends() const { return !same_side(turn(), declarer); }
  Cards tabled() const;
  Cards trumps() const { return table.strain == kNotrump ? 0 : lane(table.strain); }
  bool follows(Suit suit) const { return place() && suit_of(table.trick[0]) == suit; }
  bool partner_is_winning() const { return place() > 1 && table.winning_place() == place() - 2; }
  // The cards that would now be winning the trick; none, for a lead.
  Cards beating() const;
};

}  // namespace overtrick::play
