// What one seat has seen of a deal: some hands, and the cards played.
#pragma once

#include <vector>

#include "core/position.hpp"

namespace overtrick::play {

struct Turn {
  Seat seat;
  Card card;
};

class Record {
 public:
  // `seen` has the visible hands as dealt, and 0 for the others. Throws BadInput unless some deal fits.
  Record(const Hands& seen, Strain strain, Seat declarer, const std::vector<Card>& played);

  Strain strain() const { return now_.strain; }
  Seat declarer() const { return declarer_; }
  Seat dummy() const { return seat_after(declarer_, 2); }
  Seat turn() const { return now_.turn(); }
  int tricks_left() const { return kRanks - static_cast<int>(turns_.size()) / kSeats; }
  const std::vector<Turn>& turns() const { return turns_; }

  bool is_hidden(Seat seat) const { return hidden_ >> seat & 1; }
  // The cards known to have been dealt to a seat.
  Cards known(Seat seat) const { return known_[seat]; }
  Cards unseen() const { return kPack & ~all_cards(known_); }
  // The suits that a seat has shown out of.
  Cards barred(Seat seat) const { return barred_[seat]; }
  int room(Seat seat) const { return kRanks - std::popcount(known_[seat]); }

  Position position_in(const Hands& dealt) const;
  // Throws BadInput unless this is a whole deal that fits.
  void check(const Hands& dealt) const;

 private:
  void add(Card card);

  Hands known_, barred_{};
  unsigned hidden_ = 0;
  Seat declarer_;
  Position now_;  // without hands
  Cards gone_ = 0;
  std::vector<Turn> turns_;
};

// Whether the `unseen` cards can fill each seat's `room` with none from the suits that it is `barred` from.
bool can_share_out(Cards unseen, const std::array<int, kSeats>& room, const Hands& barred);

}  // namespace overtrick::play
