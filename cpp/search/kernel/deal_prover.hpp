// The search as a `Prover`: it turns positions into the search's own terms, and decides what is kept between
// them.
#pragma once

#include "search/kernel/grid_choice.hpp"
#include "search/kernel/search.hpp"

namespace overtrick::OVERTRICK_PATH {

template <class Search>
class DealProver final : public Prover {
 public:
  DealProver(std::size_t memory, const Network& network, Heartbeat heartbeat)
      : search_(grid_, memory - SuitMemo::kBytes - 2 * Team::kBytes, network, std::move(heartbeat)) {}

  void begin(const Position& position) override {
    unsigned changed = changed_hands(position);
    if (!is_worth_keeping_table(position.strain, changed)) {
      search_.forget(position.tricks_left());
      grids_.forget();
      changed = 0;
    }
    previous_ = position;
    swapped_suit_ = position.strain == kNotrump ? kTrumpSuit : position.strain;
    Hands hands = position.hands_before_trick();
    for (Cards& hand : hands) hand = swap_trumps(hand);
    grids_.lay_out(grid_, hands, position.strain != kNotrump, changed);
    grid_.deal(hands);
    search_.begin(hands);
  }

  void forget() override { previous_ = {}; }

  bool can_take(const Position& position, int target) override {
    if (target <= 0 || target > position.tricks_left()) return target <= 0;
    Proof proof;
    return prove(position, target, proof);
  }

  // `can_take`, for a target from 1 to the tricks left. At the start of a trick, `proof` is the answer's.
  bool prove(const Position& position, int target, Proof& proof) {
    const int left = position.tricks_left(), played = position.played();
    const bool leaders_turn = played % 2 == 0;
    std::array<Cards, 3> on_table{};
    for (int role = 0; role < played; ++role) on_table[role] = swap_trumps(bit_of(position.trick[role]));
    const Goal goal = goal_of(position.leader, leaders_turn ? target : left - target + 1);
    const Cards live = swap_trumps(all_cards(position.hands_before_trick()));
    return search_.answer(live, left, goal, std::span(on_table).first(played), proof) == leaders_turn;
  }

  void join(Team* team, int member) override {
    if (team) forget();  // so that all its members lay out the same grid
    search_.join(team, member);
  }

  int member() const override { return search_.member(); }
  std::uint64_t nodes() const override { return search_.nodes(); }
  std::size_t memory_used() const override { return search_.memory_used(); }

  const Grid& grid() const { return grid_; }
  Search& search() { return search_; }

 private:
  static constexpr std::size_t kKeptBytes = std::size_t{8} << 20;

  // A bit for each seat whose hand is neither a later nor an earlier form of its hand in the last position.
  unsigned changed_hands(const Position& next) const {
    const Hands before = previous_.hands_before_trick();
    unsigned changed = 0;
    for (Seat seat = 0; seat < kSeats; ++seat) {
      const bool is_later = !(next.hands[seat] & ~before[seat]);
      const bool is_earlier = !(previous_.hands[seat] & ~next.hands[seat]);
      changed |= unsigned{!before[seat] || !(is_later || is_earlier)} << seat;
    }
    return changed;
  }

  // Patterns are true of any deal on their grid, but only a close relative meets them often enough to pay for
  // a fuller cache.
  bool is_worth_keeping_table(Strain strain, unsigned changed) const {
    return strain == previous_.strain && count(changed) <= 2 && search_.memory_used() <= kKeptBytes &&
           !grids_.is_full();
  }

  Cards swap_trumps(Cards cards) const {
    const Cards difference = holding(cards, swapped_suit_) ^ holding(cards, kTrumpSuit);
    return cards ^ difference << kLaneBits * swapped_suit_ ^ difference << kLaneBits * kTrumpSuit;
  }

  Position previous_;
  Suit swapped_suit_ = kTrumpSuit;
  GridChoice grids_;
  Grid grid_;
  Search search_;
};

}  // namespace overtrick::OVERTRICK_PATH
