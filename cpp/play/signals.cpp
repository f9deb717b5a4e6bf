#include "play/signals.hpp"

#include <algorithm>

#include "core/runs.hpp"

namespace overtrick::play {
namespace {

// A defender who keeps to the agreements still cannot always spare the right card.
constexpr double kTrue = 1.88, kFalse = 0.12, kMiddleHigh = 1.4, kMiddleLow = 0.4;

bool leads_for_ruff(const Scene& scene, Suit suit) {
  const Seat partner = seat_after(scene.turn(), 2);
  if (!scene.trumps() || (scene.barred[partner] & scene.trumps())) return false;
  const bool returns_opening_lead =
      std::popcount(scene.gone) == kSeats && scene.first_leader[suit] == partner;
  return returns_opening_lead || (scene.barred[partner] & lane(suit));
}

// Partner will hold the trick, and dummy would ruff the next round, so he must switch.
bool partner_must_switch(const Scene& scene, Suit suit) {
  const Cards dummy = scene.dummy & ~scene.gone;
  const bool dummy_has_played = seat_after(scene.turn(), 3) == scene.dummy_seat();
  return dummy_has_played && scene.partner_is_winning() && rank_of(scene.table.trick[0]) >= kKing &&
         !(dummy & lane(suit)) && (dummy & scene.trumps());
}

// 2 for the highest card left in the suit, and 1 for the next.
int control_of(const Scene& scene, Suit suit, Cards held) {
  if (!(held & lane(suit))) return 0;
  return std::max(0, 2 - std::popcount(kPack & ~scene.gone & above(highest(held & lane(suit)))));
}

bool likes_the_lead(const Scene& scene, Suit suit, Cards held) {
  const Cards cards = held & lane(suit);
  const Card lead = scene.table.trick[0];
  const bool can_ruff = std::popcount(cards) == 2 && rank_of(lead) >= kKing && scene.partner_is_winning() &&
                        (held & scene.trumps());
  const bool touches_lead = rank_of(lead) >= kTen && rank_of(lead) < kAce && (cards & bit_of(lead - 1));
  return can_ruff || touches_lead || rank_of(highest(cards)) >= kQueen;
}

// Above zero for the higher of the two other side suits.
int preference(const Scene& scene, Suit suit, Cards held) {
  int lower = -1;
  for (Suit other = 0; other < kSuits; ++other) {
    if (other == suit || other == scene.table.strain) continue;
    const bool ruffs = !(held & lane(other)) && (held & scene.trumps());
    const int wish = ruffs ? 3 : control_of(scene, other, held);
    if (lower >= 0) return wish - lower;
    lower = wish;
  }
  return 0;
}

}  // namespace

Topic topic_of(const Scene& scene, Suit suit) {
  if (!scene.defends() || suit == scene.table.strain) return Topic::kNothing;
  if (!scene.place()) return leads_for_ruff(scene, suit) ? Topic::kSuitPreference : Topic::kNothing;
  if (scene.played[scene.turn()] & lane(suit)) return Topic::kNothing;
  if (!scene.follows(suit)) return Topic::kAttitude;
  if (scene.place() != 2) return Topic::kCount;
  return partner_must_switch(scene, suit) ? Topic::kSuitPreference : Topic::kAttitude;
}

bool rests_on_suit(const Scene& scene, Topic topic, Suit suit) {
  return topic == Topic::kCount || (topic == Topic::kAttitude && !(scene.follows(suit) && scene.trumps()));
}

Signal signal_from(const Scene& scene, Topic topic, Suit suit, Cards hand) {
  const Cards held = hand & ~scene.gone;
  Cards spots = held & below(kLaneBits * suit + kTen);
  // Third and fourth hand who can beat the opponents' card are trying to win, not to tell.
  if (scene.place() > 1 && !scene.partner_is_winning()) spots &= ~scene.beating();
  if (topic == Topic::kNothing || std::popcount(spots) < 2) return {};
  if (topic == Topic::kCount) return {spots, std::popcount(held & lane(suit)) % 2 == 0};
  if (topic == Topic::kAttitude)
    return {spots,
            scene.follows(suit) ? likes_the_lead(scene, suit, held) : control_of(scene, suit, held) > 0};
  return {spots, preference(scene, suit, held) > 0};
}

double odds_of_signal(const Scene& scene, Topic topic, Card card, Cards hand, bool upside_down) {
  const Signal signal = signal_from(scene, topic, suit_of(card), hand);
  if (!(signal.spots & bit_of(card))) return 1;
  const bool wants_high = signal.is_high(topic, upside_down);
  if (card == lowest(signal.spots)) return wants_high ? kFalse : kTrue;
  if (card == highest(signal.spots)) return wants_high ? kTrue : kFalse;
  return wants_high ? kMiddleHigh : kMiddleLow;
}

}  // namespace overtrick::play
