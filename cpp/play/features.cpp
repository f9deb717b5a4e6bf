#include "play/features.hpp"

#include <algorithm>

#include "core/runs.hpp"

namespace overtrick::play {
namespace {

Fact is(bool fact) { return {fact, 2}; }
Fact count_of(Cards cards, int most) { return {std::popcount(cards), most + 1}; }

template <class Enum>
Fact one_of(Enum value) {
  return {static_cast<int>(value), static_cast<int>(Enum::kCount)};
}

// A seat counted from the one to play, after a value for nobody.
Fact whose(const Scene& scene, Seat seat) { return {seat < 0 ? 0 : 1 + ((seat - scene.turn()) & 3), 5}; }

// Dummy, the defender before dummy, declarer, the defender after dummy, or the opening leader.
Fact role_of(const Scene& scene) { return {scene.gone ? (scene.dummy_seat() - scene.turn()) & 3 : 4, 5}; }

// Declarer's side, a defender with dummy on his left, or any other.
Fact side_of(const Scene& scene) { return {!scene.defends() ? 0 : role_of(scene).value == 1 ? 1 : 2, 3}; }

Cards dummys_cards(const Scene& scene) { return scene.gone ? scene.dummy & ~scene.gone : 0; }

// What the table knows that a seat may still hold.
Cards may_hold(const Scene& scene, Seat seat) {
  if (scene.gone && seat == scene.dummy_seat()) return dummys_cards(scene);
  return kPack & ~scene.gone & ~scene.barred[seat] & ~dummys_cards(scene);
}

int tricks_to_make(const Scene& scene) { return scene.calls.level + 6 - scene.declarer_tricks; }

}  // namespace

TableFeatures features_of_table(const Scene& scene) {
  const Fact role = role_of(scene), declares = is(!scene.defends()), place{scene.place(), 4};
  const Fact has_trumps = is(scene.trumps());
  const int left = scene.tricks_left(), to_beat = left - tricks_to_make(scene) + 1;
  const Cards dummy = dummys_cards(scene);
  TableFeatures found;
  found.add({role, place, has_trumps});
  found.add({{left - 2, 12}, declares});
  found.add({{to_beat, 7}, declares, is(scene.place())});
  found.add({{tricks_to_make(scene), 8}, declares});
  found.add({{scene.calls.level - 1, 7}, has_trumps, is(scene.calls.is_doubled), is(scene.gone)});
  found.add(
      {count_of(dummy & scene.trumps(), 5), {std::popcount(scene.gone & scene.trumps()) / 3, 4}, declares});
  found.add({{high_card_points(scene.gone ? scene.dummy : 0) / 3, 7}, declares});
  found.add({whose(scene, scene.last_leader), whose(scene, scene.table.leader), declares});
  for (int steps = 0; steps < kSeats; ++steps) {
    const Calls::Player& player = scene.calls.players[seat_after(scene.turn(), steps)];
    found.add({one_of(player.entry), is(player.bids_notrump), is(player.actions > 1), declares});
  }
  const Card led = scene.place() ? scene.table.trick[0] : 0;
  const Card best = scene.place() ? scene.table.trick[scene.table.winning_place()] : 0;
  const Cards higher = scene.place() ? kPack & above(best) & ~scene.gone : 0;
  found.add({place, is(scene.partner_is_winning()), is(suit_of(best) != suit_of(led)), count_of(higher, 3)});
  const Cards next = may_hold(scene, seat_after(scene.turn())), follows = next & lane(suit_of(led));
  const int threat = !((follows ? follows : next) & scene.beating()) ? 0 : follows ? 1 : 2;
  found.add({{threat, 3}, place, side_of(scene), is(scene.partner_is_winning())});
  return found;
}

HandFeatures features_of_hand(const Scene& scene, Cards hand, Cards other) {
  const Fact declares = is(!scene.defends());
  const Cards held = hand & ~scene.gone, partners = scene.defends() ? 0 : other & ~scene.gone;
  int winners = 0, trumps_out = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const SuitInHand cards(scene, suit, hand, other);
    winners += cards.winners();
    if (suit == scene.table.strain) trumps_out = cards.cards_out() + 1;
  }
  const int needed =
      scene.defends() ? scene.tricks_left() - tricks_to_make(scene) + 1 : tricks_to_make(scene);
  HandFeatures found;
  found.add({count_of(held & scene.trumps(), 6), count_of(partners & scene.trumps(), 4), declares});
  found.add({{trumps_out, 8}, declares});
  found.add({{needed - winners + 1, 8}, declares, is(scene.trumps())});
  found.add({{scene.tricks_left() - winners, 7}, declares});
  found.add({{high_card_points(held) / 2, 9}, declares});
  found.add({{high_card_points(hand) / 3, 7}, is(scene.gone), declares});
  return found;
}

SuitInHand::SuitInHand(const Scene& scene, Suit suit, Cards hand, Cards other)
    : scene_(scene), suit_(suit), side_(side_of(scene)) {
  const Cards unplayed = kPack & lane(suit) & ~scene.gone;
  held_ = hand & unplayed;
  beside_ = (scene.defends() ? dummys_cards(scene) : other) & unplayed;
  tabled_ = scene.tabled() & lane(suit);
  unseen_ = unplayed & ~held_ & ~beside_;
  kind_ = {!scene.trumps() ? 0 : suit == scene.table.strain ? 2 : 1, 3};
  // A lead; second, third or fourth hand following; a discard; a ruff.
  act_ = {!scene.place() || scene.follows(suit) ? scene.place() : suit == scene.table.strain ? 5 : 4, 6};
}

int SuitInHand::winners() const {
  const Cards ours = scene_.defends() ? held_ : held_ | beside_;
  const Cards theirs = (unseen_ | beside_) & ~ours;
  const int longest = std::max(std::popcount(held_), std::popcount(ours & beside_));
  const int tops = std::popcount(theirs ? ours & above(highest(theirs)) : ours);
  return tops >= std::popcount(theirs) ? longest : std::min(tops, longest);
}

SuitFeatures SuitInHand::features() const {
  const Seat seat = scene_.turn();
  const Fact declares = is(!scene_.defends()), is_new = is(!scene_.rounds[suit_]);
  const Fact length = count_of(held_, 7), is_opening = is(!scene_.gone);
  // Who has each of the highest cards still in play, from the top.
  std::array<Fact, 8> owners;
  Cards rest = held_ | beside_ | tabled_ | unseen_;
  for (Fact& owner : owners) {
    const Cards card = std::bit_floor(rest);
    owner = {card & held_ ? 0 : card & beside_ ? 1 : card & unseen_ ? 2 : 3, 4};
    rest ^= card;
  }
  const auto honours = [&](Cards cards) {
    return Fact{static_cast<int>(cards >> (kLaneBits * suit_ + kTen)), 32};
  };
  const auto is_out = [&](int steps) {
    return is(!(may_hold(scene_, seat_after(seat, steps)) & lane(suit_)));
  };
  const auto ruffs = [&](int steps) {
    return is(is_out(steps).value && (may_hold(scene_, seat_after(seat, steps)) & scene_.trumps()));
  };
  SuitFeatures found;
  found.add({owners[0], owners[1], owners[2], side_});
  found.add({owners[3], owners[4], side_});
  found.add({owners[5], owners[6], owners[7]});
  found.add({honours(held_), is_opening});
  found.add({honours(beside_)});
  found.add({length, count_of(beside_, 6), declares});
  found.add({length, kind_, is_opening});
  found.add({count_of(unseen_, 9), kind_, declares});
  found.add({count_of(held_ | (scene_.played[seat] & lane(suit_)), 6), declares});
  found.add({{winners(), 6}, kind_, declares});
  found.add({act_, role_of(scene_), kind_});
  found.add({{scene_.rounds[suit_], 4}, whose(scene_, scene_.first_leader[suit_]), declares});
  found.add({whose(scene_, scene_.last_led == suit_ ? scene_.last_leader : -1), declares, kind_});
  found.add({is_out(1), is_out(2), is_out(3), side_});
  found.add({ruffs(1), ruffs(2), ruffs(3), side_});
  found.add({is(suit_ >= 2), kind_, is_opening});
  for (int steps = 0; steps < kSeats; ++steps) {
    const Scene::InSuit& seen = scene_.history[seat_after(seat, steps)][suit_];
    const int height = (seen.first_rank > 2) + (seen.first_rank > 5) + (seen.first_rank >= kTen);
    found.add({{static_cast<int>(seen.how), 4}, {height, 4}, declares});
    const Calls::InSuit& named = scene_.calls.players[seat_after(seat, steps)].suits[suit_];
    found.add({one_of(named.bid), is(named.repeats), declares});
  }
  const auto discards = [&](int steps) {
    return Fact{scene_.history[seat_after(seat, steps)][suit_].discards, 3};
  };
  found.add({discards(0), discards(2), declares});
  const auto doubles = [&](int steps) {
    return is(scene_.calls.players[seat_after(seat, steps)].suits[suit_].doubles);
  };
  found.add({doubles(0), doubles(1), doubles(2), doubles(3), is_new});
  return found;
}

CardFeatures SuitInHand::features_of(Card card) const {
  const Cards over = above(card), under = below(card), beating = held_ & scene_.beating();
  const Cards run = run_of(card, held_, beside_ | tabled_ | unseen_);
  const Fact declares = is(!scene_.defends()), is_honour = is(rank_of(card) >= kTen);
  const Fact length = count_of(held_, 6), leads = is(!scene_.place());
  const Fact wins{!(beating & bit_of(card)) ? 0 : run & bit_of(lowest(beating)) ? 1 : 2, 3};
  // The cards between this one's run and the next that the hand holds.
  const Cards lower = held_ & under & ~run, higher = held_ & over & ~run;
  const Cards gap_below = lower ? under & above(highest(lower)) : under;
  const Cards gap_above = higher ? over & below(lowest(higher)) : over;
  CardFeatures found;
  found.add({{rank_of(card), kRanks}, leads, declares});
  found.add({is(run & over), is(run & under), is_honour, act_, declares});
  found.add({count_of(held_ & over, 5), length, leads, declares});
  found.add({count_of(held_ & under, 3), act_, declares});
  found.add({count_of(unseen_ & over, 4), count_of(beside_ & over, 2), side_, leads});
  found.add({wins, act_, is(scene_.partner_is_winning()), declares});
  found.add({count_of(unseen_ & gap_below, 2), is(beside_ & gap_below), is(lower), side_});
  found.add({count_of(unseen_ & gap_above, 2), is(beside_ & gap_above), is(higher), side_});
  found.add({count_of(beside_ & under, 2), count_of(unseen_ & under, 3), side_});
  found.add({count_of(tabled_ & over, 2), is(tabled_ & gap_below), act_});
  const Cards next_up = over & (beside_ | tabled_ | unseen_);
  const Cards nearest = next_up & -next_up;
  found.add({{nearest & beside_ ? 0 : nearest & unseen_ ? 1 : 2, 3}, is(unseen_ & over), act_, side_});
  return found;
}

}  // namespace overtrick::play
