#include "play/record.hpp"

#include "core/errors.hpp"

namespace overtrick::play {

Record::Record(const Hands& seen, Strain strain, Seat declarer, const std::vector<Card>& played)
    : known_(seen), declarer_(declarer) {
  if (strain < 0 || strain >= kStrains) throw BadInput("a strain is a number from 0 to 4");
  if (declarer < 0 || declarer >= kSeats) throw BadInput("a seat is a number from 0 to 3");
  Cards taken = ~kPack;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    if (seen[seat] && (std::popcount(seen[seat]) != kRanks || (seen[seat] & taken)))
      throw BadInput(seat_name(seat) + "'s hand is not thirteen cards of its own");
    taken |= seen[seat];
    hidden_ |= !seen[seat] << seat;
  }
  now_.strain = strain;
  now_.leader = seat_after(declarer);
  for (const Card card : played) add(card);
  if (!can_share_out(unseen(), {room(0), room(1), room(2), room(3)}, barred_))
    throw BadInput("no deal fits the play: a hidden hand has revoked");
}

void Record::add(Card card) {
  if (card < 0 || card >= 64 || !(bit_of(card) & kPack)) throw BadInput(std::to_string(card) + " is no card");
  const Turn turn{now_.turn(), card};
  const Card led = now_.played() ? now_.trick[0] : card;
  const Cards held = (is_hidden(turn.seat) ? unseen() & ~barred_[turn.seat] : known_[turn.seat]) & ~gone_;
  const Cards following = is_hidden(turn.seat) ? 0 : held & lane(suit_of(led));
  if (!(bit_of(card) & (following ? following : held)))
    throw BadInput(seat_name(turn.seat) + " cannot play " + card_name(card));
  if (suit_of(card) != suit_of(led)) barred_[turn.seat] |= lane(suit_of(led));
  known_[turn.seat] |= bit_of(card);
  gone_ |= bit_of(card);
  now_ = now_.after(card);
  turns_.push_back(turn);
}

Position Record::position_in(const Hands& dealt) const {
  Position position = now_;
  for (Seat seat = 0; seat < kSeats; ++seat) position.hands[seat] = dealt[seat] & ~gone_;
  return position;
}

void Record::check(const Hands& dealt) const {
  validate({dealt});
  for (Seat seat = 0; seat < kSeats; ++seat) {
    const bool fits = std::popcount(dealt[seat]) == kRanks && !(known_[seat] & ~dealt[seat]) &&
                      !(dealt[seat] & ~gone_ & barred_[seat]);
    if (!fits) throw BadInput(seat_name(seat) + "'s hand does not fit the play");
  }
}

// Hall's condition: every group of seats has enough cards open to it.
bool can_share_out(Cards unseen, const std::array<int, kSeats>& room, const Hands& barred) {
  unsigned with_room = 0;
  for (Seat seat = 0; seat < kSeats; ++seat) with_room |= (room[seat] > 0) << seat;
  for (unsigned group = with_room; group; group = (group - 1) & with_room) {
    Cards open = 0;
    int needed = 0;
    for (Seat seat = 0; seat < kSeats; ++seat) {
      if (group >> seat & 1) open |= unseen & ~barred[seat], needed += room[seat];
    }
    if (std::popcount(open) < needed) return false;
  }
  return true;
}

}  // namespace overtrick::play
