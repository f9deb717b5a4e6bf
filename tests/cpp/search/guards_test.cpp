// The bounds on a leader who needs every trick, against a search that knows no bounds and no patterns.
#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

#include "redealing.hpp"
#include "search/solver.hpp"

using namespace overtrick;
using namespace overtrick::tested;

namespace {

class EveryTrick {
 public:
  explicit EveryTrick(Seat runner) : runner_(runner) {}

  bool is_won(const Position& position) {
    const bool starts = position.played() == 0, runners_turn = same_side(position.turn(), runner_);
    if (starts && (!runners_turn || position.tricks_left() == 0)) return runners_turn;
    const std::pair key(all_cards(position.hands), position.leader);
    if (starts && (won_.contains(key) || lost_.contains(key))) return won_.contains(key);
    bool won = !runners_turn;
    for (Cards rest = position.legal_cards(); rest && won != runners_turn; rest &= rest - 1)
      won = is_won(position.after(std::countr_zero(rest)));
    if (starts) (won ? won_ : lost_).insert(key);
    return won;
  }

 private:
  Seat runner_;
  std::set<std::pair<Cards, Seat>> won_, lost_;
};

// Gives the leader's side most of the high cards, so that squeezes and ruffing finesses come up.
Position strengthened(Position position, RandomPositions& random) {
  for (int swaps = random.below(6 * position.tricks_left()); swaps > 0; --swaps) {
    Cards& ours = position.hands[seat_after(position.leader, 2 * random.below(2))];
    Cards& theirs = position.hands[seat_after(position.leader, 1 + 2 * random.below(2))];
    const Card high = random.one_of(theirs);
    const Cards lower = ours & lane(suit_of(high)) & (bit_of(high) - 1);
    if (!lower) continue;
    const Cards both = bit_of(high) | bit_of(random.one_of(lower));
    ours ^= both, theirs ^= both;
  }
  return position;
}

Position ending_of(std::array<const char*, kSeats> hands, Strain strain) {
  Position position{{}, strain};
  for (Seat seat = 0; seat < kSeats; ++seat) {
    Suit suit = 3;
    for (const char letter : std::string_view(hands[seat])) {
      if (letter == '.') {
        --suit;
      } else {
        position.hands[seat] |=
            bit_of(kLaneBits * suit + static_cast<int>(std::string_view("23456789TJQKA").find(letter)));
      }
    }
  }
  validate(position);
  return position;
}

}  // namespace

TEST_CASE(
    "a leader who is refused every trick without a search cannot have them, whatever its proof allows") {
  const char* const asked = std::getenv("OVERTRICK_TEST_ROUNDS");
  const int rounds = asked ? std::atoi(asked) : 6000;
  const auto prover = open_prover();
  RandomPositions random(7);
  int refused = 0;
  for (int round = 0; round < rounds; ++round) {
    CAPTURE(round);
    const int cards = 2 + round % 4;
    const Position position =
        in_spades_or_notrump(strengthened(round % 3 ? random.ending(cards) : random.freak(cards), random));
    // The leader's side is dealt more cards first, so that it has slots to spare.
    Position dealt = position;
    for (int extra = 0; extra < 8; ++extra)
      dealt.hands[seat_after(dealt.leader, 2 * extra)] |=
          bit_of(random.one_of(kPack & ~all_cards(dealt.hands)));
    prover->forget();
    prover->begin(dealt);
    const std::uint64_t before = prover->nodes();
    Proof proof;
    if (prover->prove(position, cards, proof) || prover->nodes() > before + 1) continue;
    ++refused;
    REQUIRE(!EveryTrick(position.leader).is_won(position));
    const ProofClass alike(prover->grid(), position, proof, position.leader);
    REQUIRE(!EveryTrick(position.leader).is_won(alike.another(random)));
  }
  CHECK(refused > rounds / 3);
}

TEST_CASE(
    "counting winners sees a sure loser at once, and does not overlook a squeeze or a ruffing finesse") {
  const auto prover = make_prover(cpu_paths().back(), kMinMemory);
  CHECK(!can_take(*prover, ending_of({"AK2.A..", "..432.4", "43.2..3", "QJT.3.."}, kNotrump), 4));
  CHECK(prover->nodes() == 1);
  CHECK(can_take(*prover, ending_of({"2.2..A", "KQ.A..", "AJ.K..", "..432."}, kNotrump), 3));
  CHECK(can_take(*prover, ending_of({".KQ.A.", ".A3.4.", "A..32.", ".42.5."}, 3), 3));
}
