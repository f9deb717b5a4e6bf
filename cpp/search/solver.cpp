#include "search/solver.hpp"

#include <algorithm>

#include "search/estimate.hpp"

namespace overtrick {
namespace {

// The highest target in [0, most] that is `reachable`. Steps from the guess, as targets far from the answer
// are cheap and the two beside it must be settled anyway.
template <class Question>
int highest_target(int guess, int most, Question reachable) {
  int least = 0;
  while (least < most) {
    const int target = std::clamp(guess, least + 1, most);
    if (reachable(target)) {
      least = target;
    } else {
      most = target - 1;
    }
  }
  return least;
}

// Whether `card` and the lower `other` are of one suit, with no unplayed or tabled card between them.
bool are_equals(const Position& position, Card card, Card other) {
  const Cards between = bit_of(card) - bit_of(other + 1);
  return suit_of(card) == suit_of(other) && !(between & all_cards(position.hands_before_trick()));
}

}  // namespace

int position_value(Prover& prover, const Position& position, int guess) {
  return highest_target(guess, position.tricks_left(),
                        [&](int target) { return prover.can_take(position, target); });
}

bool card_takes(Prover& prover, const Position& position, Card card, int target) {
  const Position next = position.after(card);
  const bool completes_trick = position.played() == 3;
  if (completes_trick && same_side(next.leader, position.turn())) return prover.can_take(next, target - 1);
  return !prover.can_take(next, next.tricks_left() - target + 1);
}

int card_value(Prover& prover, const Position& position, Card card, int guess, int most) {
  return highest_target(guess, std::min(most, position.tricks_left()),
                        [&](int target) { return card_takes(prover, position, card, target); });
}

bool can_take(Prover& prover, const Position& position, int target) {
  prover.begin(position);
  return prover.can_take(position, target);
}

int most_tricks(Prover& prover, const Position& position) {
  prover.begin(position);
  return position_value(prover, position, estimate_tricks(position));
}

CardValues card_values(Prover& prover, const Position& position) {
  prover.begin(position);
  // Half of a team goes straight to the cards, while the other half finds the best that any can do.
  const bool skips_best = prover.member() % 2;
  int value = estimate_tricks(position);
  if (!skips_best) value = position_value(prover, position, value);
  const int best = skips_best ? position.tricks_left() : value;
  CardValues values;
  values.fill(-1);
  Card previous = kNoCard;
  // Members of a team start on different suits: clubs, hearts, diamonds, spades.
  const int turn = kLaneBits * (2 * prover.member() + prover.member() / 2);
  for (Cards rest = std::rotr(position.legal_cards(), turn); rest; rest &= rest - 1) {
    const Card card = (std::countr_zero(rest) + turn) % 64;
    if (previous == kNoCard || !are_equals(position, card, previous)) {
      const int guess = skips_best || suit_of(card) == suit_of(previous) ? value : best;
      value = card_value(prover, position, card, guess, best);
    }
    values[card_number(card)] = static_cast<std::int8_t>(value);
    previous = card;
  }
  return values;
}

std::vector<Card> optimal_line(Prover& prover, Position position) {
  std::vector<Card> line;
  int value = most_tricks(prover, position);
  while (position.tricks_left() > 0) {
    Cards rest = position.legal_cards();
    while (!card_takes(prover, position, std::countr_zero(rest), value)) rest &= rest - 1;
    line.push_back(std::countr_zero(rest));
    const Position next = position.after(line.back());
    value = same_side(next.turn(), position.turn()) ? value - 1 : next.tricks_left() - value;
    position = next;
  }
  return line;
}

StrainRow strain_row(Prover& prover, const Hands& hands, Strain strain) {
  Position position{hands, strain};
  const int tricks = position.tricks_left();
  prover.begin(position);
  StrainRow row;
  // Members of a team start from different leaders.
  const Seat first = -prover.member() & 3;
  position.leader = first;
  int guess = estimate_tricks(position);
  for (const int turn : {0, 2, 1, 3}) {
    position.leader = first ^ turn;
    const int defence = position_value(prover, position, turn == 1 ? tricks - guess : guess);
    row[seat_after(position.leader, 3)] = static_cast<std::int8_t>(tricks - defence);
    guess = defence;
  }
  return row;
}

}  // namespace overtrick
