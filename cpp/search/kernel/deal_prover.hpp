// The search as a `Prover`: it turns positions into the search's own terms, and decides what is kept between
// them.
#pragma once

#include "search/kernel/search.hpp"

namespace overtrick::OVERTRICK_PATH {

template <class Search>
class DealProver final : public Prover {
 public:
  DealProver(std::size_t memory, const Network& network, Heartbeat heartbeat)
      : search_(memory - SuitMemo::kBytes - 2 * Team::kBytes, network, std::move(heartbeat)) {}

  void begin(const Position& position) override {
    if (!is_worth_keeping_table(position)) search_.forget(position.tricks_left());
    previous_ = position;
    swapped_suit_ = position.strain == kNotrump ? kTrumpSuit : position.strain;
    Hands hands = position.hands_before_trick();
    for (Cards& hand : hands) hand = swap_trumps(hand);
    search_.begin(hands, position.strain != kNotrump);
  }

  void forget() override { previous_ = {}; }

  Answer can_take(const Position& position, int target) override {
    const int left = position.tricks_left(), played = position.played();
    if (target <= 0 || target > left) return {target <= 0, 0};
    const bool leaders_turn = played % 2 == 0;
    std::array<Cards, 3> on_table{};
    for (int role = 0; role < played; ++role) on_table[role] = swap_trumps(bit_of(position.trick[role]));
    const Verdict verdict =
        search_.answer(swap_trumps(all_cards(position.hands_before_trick())), left,
                       goal_of(position.leader, leaders_turn ? target : left - target + 1),
                       std::span(on_table).first(played));
    return {verdict.is_yes() == leaders_turn, swap_trumps(verdict.decisive())};
  }

  void join(Team* team, int member) override { search_.join(team, member); }
  int member() const override { return search_.member(); }
  std::uint64_t nodes() const override { return search_.nodes(); }
  std::size_t memory_used() const override { return search_.memory_used(); }

  Search& search() { return search_; }

 private:
  static constexpr std::size_t kKeptBytes = std::size_t{8} << 20;

  // Patterns are true of any deal, but only a close relative meets them often enough to pay for a fuller
  // cache.
  bool is_worth_keeping_table(const Position& next) const {
    const Hands before = previous_.hands_before_trick();
    int shared_hands = 0;
    for (Seat seat = 0; seat < kSeats; ++seat) {
      const bool is_later = !(next.hands[seat] & ~before[seat]);
      const bool is_earlier = !(previous_.hands[seat] & ~next.hands[seat]);
      shared_hands += before[seat] && (is_later || is_earlier);
    }
    return next.strain == previous_.strain && shared_hands >= 2 && search_.memory_used() <= kKeptBytes;
  }

  Cards swap_trumps(Cards cards) const {
    const Cards difference = holding(cards, swapped_suit_) ^ holding(cards, kTrumpSuit);
    return cards ^ difference << kLaneBits * swapped_suit_ ^ difference << kLaneBits * kTrumpSuit;
  }

  Position previous_;
  Suit swapped_suit_ = kTrumpSuit;
  Search search_;
};

}  // namespace overtrick::OVERTRICK_PATH
