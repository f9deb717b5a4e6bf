// Deals played at random down to an ending, and every layout that one seat must then allow for.
#pragma once

#include "core/runs.hpp"
#include "play/record.hpp"
#include "tools/random_positions.hpp"

namespace overtrick::play {

struct Ending {
  Hands dealt;
  Record record;
  Seat viewer;  // who plays the next card
};

inline Ending random_ending(RandomPositions& random, int cards_played) {
  Position position = random.ending(kRanks);
  const Hands dealt = position.hands;
  const Seat declarer = seat_after(position.leader, 3), dummy = seat_after(declarer, 2);
  std::vector<Card> played;
  for (; cards_played > 0; --cards_played) {
    played.push_back(random.one_of(position.legal_cards()));
    position = position.after(played.back());
  }
  const Seat viewer = position.turn() == dummy ? declarer : position.turn();
  Hands seen{};
  seen[viewer] = dealt[viewer], seen[dummy] = dealt[dummy];
  return {dealt, Record(seen, position.strain, declarer, played), viewer};
}

inline std::vector<Hands> every_layout(const Record& record) {
  std::vector<Seat> hidden;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    if (record.is_hidden(seat)) hidden.push_back(seat);
  }
  std::vector<Hands> layouts;
  const Cards unseen = record.unseen();
  Cards share = 0;
  do {
    const bool is_barred = (share & record.barred(hidden[0])) || (unseen & ~share & record.barred(hidden[1]));
    if (std::popcount(share) == record.room(hidden[0]) && !is_barred) {
      Hands& dealt =
          layouts.emplace_back(Hands{record.known(0), record.known(1), record.known(2), record.known(3)});
      dealt[hidden[0]] |= share, dealt[hidden[1]] |= unseen & ~share;
    }
    share = (share - unseen) & unseen;
  } while (share);
  return layouts;
}

}  // namespace overtrick::play
