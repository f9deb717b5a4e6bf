#include "play/scene.hpp"

#include "core/runs.hpp"

namespace overtrick::play {

Scene Scene::at_start(const Record& record, const Calls& calls) {
  return {{{}, record.strain(), seat_after(record.declarer())},
          record.declarer(),
          record.known(record.dummy()),
          calls};
}

Scene Scene::now(const Record& record, const Calls& calls) {
  Scene scene = at_start(record, calls);
  for (const Turn& turn : record.turns()) scene = scene.after(turn.card);
  return scene;
}

Scene Scene::after(Card card) const {
  Scene next = *this;
  const Suit led = suit_of(place() ? table.trick[0] : card);
  next.table = table.after(card);
  next.gone |= bit_of(card);
  next.played[turn()] |= bit_of(card);
  if (suit_of(card) != led) next.barred[turn()] |= lane(led);
  if (first_leader[led] < 0) next.first_leader[led] = turn();
  InSuit& seen = next.history[turn()][suit_of(card)];
  if (seen.how == First::kNone) {
    seen.how = !place() ? First::kLed : suit_of(card) == led ? First::kFollowed : First::kThrown;
    seen.first_rank = static_cast<std::int8_t>(rank_of(card));
  }
  seen.discards += suit_of(card) != led;
  next.order[std::popcount(gone)] = static_cast<std::int8_t>(card);
  if (!next.place()) {
    next.last_led = led, next.last_leader = table.leader;
    ++next.rounds[led];
    next.declarer_tricks += same_side(next.table.leader, declarer);
  }
  return next;
}

Position Scene::position_in(const Hands& dealt) const {
  Position position = table;
  for (Seat seat = 0; seat < kSeats; ++seat) position.hands[seat] = dealt[seat] & ~gone;
  return position;
}

Cards Scene::tabled() const {
  Cards cards = 0;
  for (int index = 0; index < place(); ++index) cards |= bit_of(table.trick[index]);
  return cards;
}

Cards Scene::beating() const {
  if (!place()) return 0;
  const Card best = table.trick[table.winning_place()];
  return above(best) | (trumps() & ~lane(suit_of(best)));
}

}  // namespace overtrick::play
