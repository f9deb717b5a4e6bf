#include "play/claims.hpp"

#include <unordered_map>

#include "core/errors.hpp"
#include "core/runs.hpp"

namespace overtrick::play {
namespace {

constexpr int kMostSteps = 1'500'000;

// The worst case is a game of perfect information: the hidden hands share one pool of cards, and may play any
// of it that some deal would still allow.
struct State {
  Position position;  // hidden hands are empty
  Cards pool;
  Hands barred;
  std::array<int, kSeats> room;  // 0 for a visible hand

  Cards live() const { return all_cards(position.hands_before_trick()) | pool; }
};

using Key = std::array<std::uint64_t, 3>;

struct KeyHash {
  std::size_t operator()(const Key& key) const {
    const std::uint64_t mixed = (key[0] * 0x9e37'79b9'7f4a'7c15 ^ key[1]) * 0xbf58'476d'1ce4'e5b9 + key[2];
    return static_cast<std::size_t>(mixed ^ mixed >> 29);
  }
};

class Proof {
 public:
  Proof(const Record& record, Seat claimant) : record_(record), claimant_(claimant) {}

  // Whether `target` tricks are sure. With `in_a_row` they must be the next ones, which is far quicker to
  // show.
  bool takes(const State& state, int target, bool in_a_row) {
    const Position& position = state.position;
    const int left = state.room[position.turn()] + position.tricks_left();
    if (target <= 0 || target > left || --steps_left_ < 0) return target <= 0;
    if (position.played()) return by_any_card(state, target, in_a_row);
    if (!in_a_row && sure_trumps(state) >= target) return true;
    const Key key = key_of(state, target, in_a_row);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    const bool sure = target == left && !in_a_row
                          ? takes(state, target, true)
                          : (!in_a_row && takes(state, target, true)) || by_any_card(state, target, in_a_row);
    return known_[key] = sure;
  }

 private:
  bool is_ours(Seat seat) const {
    return seat == claimant_ || (claimant_ == record_.declarer() && seat == record_.dummy());
  }

  // Each of one hand's top trumps goes to a trick of its own, and each higher trump elsewhere spoils only
  // one.
  int sure_trumps(const State& state) const {
    const Position& position = state.position;
    if (position.strain == kNotrump) return 0;
    Cards against = state.pool;
    for (Seat seat = 0; seat < kSeats; ++seat) against |= is_ours(seat) ? 0 : position.hands[seat];
    int most = 0;
    for (Seat seat = 0; seat < kSeats; ++seat) {
      for (Cards rest = is_ours(seat) ? position.hands[seat] & lane(position.strain) : 0; rest;
           rest &= rest - 1)
        most = std::max(most, std::popcount(rest) - std::popcount(against & above(lowest(rest))));
    }
    return most;
  }

  // Only the order of the cards counts: each suit is its owners from the lowest card up, after a 1.
  Key key_of(const State& state, int target, bool in_a_row) const {
    Key key{0, 0, static_cast<std::uint64_t>((target * kSeats + state.position.leader) * 2 + in_a_row)};
    for (Suit suit = 0; suit < kSuits; ++suit) {
      std::uint64_t owners = 1;
      for (Cards rest = state.live() & lane(suit); rest; rest &= rest - 1) {
        const Cards card = bit_of(lowest(rest));
        owners = owners * 4 + (card & state.pool ? 0 : card & state.position.hands[record_.dummy()] ? 1 : 2);
      }
      key[suit / 2] |= owners << 32 * (suit % 2);
      for (const Cards barred : state.barred) key[2] = key[2] * 2 + ((barred & state.pool & lane(suit)) != 0);
    }
    return key;
  }

  bool by_any_card(const State& state, int target, bool in_a_row) {
    const Seat seat = state.position.turn();
    const bool ours = is_ours(seat);
    const Cards held =
        record_.is_hidden(seat) ? state.pool & ~state.barred[seat] : state.position.legal_cards();
    Cards cards = one_of_each_run(held, state.live() & ~held);
    if (!ours && in_a_row && claimant_ == record_.declarer()) {
      cards &= ~wasteful(state.position, cards);
    } else if (record_.is_hidden(seat)) {
      cards = record_.is_hidden(record_.dummy()) ? held : rivalling(held, state.live() & ~held);
    }
    while (cards) {
      const Card card = ours && !state.position.played() ? best_lead(state, cards) : lowest(cards);
      cards ^= bit_of(card);
      State next = state;
      if (play(next, card) && goes_on(next, target, in_a_row) == ours) return ours;
    }
    return !ours;
  }

  // Touching cards of the pool are not quite equals, as the other hidden hand may play above or below. One
  // from the middle leaves it both ways open.
  static Cards rivalling(Cards held, Cards others) {
    Cards cards = 0;
    while (held) {
      const Cards run = run_of(lowest(held), held, others);
      cards |= std::popcount(run) > 2 ? bit_of(lowest(run & (run - 1))) : run;
      held ^= run;
    }
    return cards;
  }

  // Defenders who must not win any trick have no use for an exit card, so they throw the lowest of a suit.
  static Cards wasteful(const Position& position, Cards cards) {
    Cards found = 0;
    for (Suit suit = 0; suit < kSuits && position.played(); ++suit) {
      const Cards in_suit = cards & lane(suit);
      if (suit != position.strain && suit != suit_of(position.trick[0])) found |= in_suit & (in_suit - 1);
    }
    return found;
  }

  // Winners first, and trumps first among them.
  static Card best_lead(const State& state, Cards cards) {
    Cards winners = 0;
    for (Cards rest = cards; rest; rest &= rest - 1) {
      if (!(state.pool & above(lowest(rest)))) winners |= bit_of(lowest(rest));
    }
    const Cards trumps = state.position.strain == kNotrump ? 0 : lane(state.position.strain);
    if ((state.pool & trumps) && (winners & trumps)) return highest(winners & trumps);
    return highest(winners ? winners : cards);
  }

  // False if no deal lets a hidden hand play that card.
  bool play(State& state, Card card) const {
    const Position before = state.position;
    const Seat seat = before.turn();
    state.position = before.after(card);
    if (!record_.is_hidden(seat)) return true;
    if (before.played() && suit_of(card) != suit_of(before.trick[0]))
      state.barred[seat] |= lane(suit_of(before.trick[0]));
    state.pool ^= bit_of(card);
    --state.room[seat];
    return can_share_out(state.pool, state.room, state.barred);
  }

  bool goes_on(const State& state, int target, bool in_a_row) {
    if (state.position.played()) return takes(state, target, in_a_row);
    if (same_side(state.position.leader, claimant_)) return takes(state, target - 1, in_a_row);
    return !in_a_row && takes(state, target, false);
  }

  const Record& record_;
  Seat claimant_;
  int steps_left_ = kMostSteps;
  std::unordered_map<Key, bool, KeyHash> known_;
};

}  // namespace

int sure_tricks(const Record& record, Seat claimant) {
  if (claimant < 0 || claimant >= kSeats || record.is_hidden(claimant))
    throw BadInput("a claimant must see his hand");
  State state{{}, record.unseen(), {}, {}};
  Hands known;
  for (Seat seat = 0; seat < kSeats; ++seat) {
    known[seat] = record.known(seat), state.barred[seat] = record.barred(seat),
    state.room[seat] = record.room(seat);
    if (!record.is_hidden(seat) && seat != claimant && seat != record.dummy())
      throw BadInput("a claimant sees only his hand and dummy");
  }
  if (claimant == record.dummy() || (claimant == record.declarer() && record.is_hidden(record.dummy())))
    throw BadInput("the declaring side claims from declarer's seat, once dummy is faced");
  state.position = record.position_in(known);
  int sure = 0;
  for (const bool in_a_row : {true, false}) {
    for (Proof proof(record, claimant); proof.takes(state, sure + 1, in_a_row);) ++sure;
  }
  return sure;
}

}  // namespace overtrick::play
