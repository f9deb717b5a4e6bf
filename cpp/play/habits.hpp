// How good players choose a card, as chances fitted to their play. They say what a card tells of the cards
// beside it, and they play the other seats when a line is tried out.
#pragma once

#include "play/traits.hpp"

namespace overtrick::play {

// The odds of playing a card, against the others that are legal.
double odds_of(const SuitInHand& suit, Card card);
// Added up over the cards held.
double odds_of(const SuitInHand& suit);

struct Habit {
  Card card;
  double chance;
};

// Each legal card, the likeliest first. `hand` is the one to play and `other` its partner's, which counts
// only for declarer's side; both as dealt.
std::vector<Habit> habits_of(const Scene& scene, Cards hand, Cards other);

// What is left of a card's odds when it would lose a trick double dummy.
double odds_of_slip(bool defends);

// The chance that a seat dealt `holding` in the suit of the card played would play that card from the suit.
double chance_of_card(const Record& record, const Turn& turn, Cards holding);

// For a discard: the chance, relative to having none, that a seat dealt these trumps would not ruff.
double chance_of_not_ruffing(const Record& record, const Turn& turn, Cards trumps);

// How much a holding invites the opening lead, whatever the auction.
double lead_appeal(Cards holding, Suit suit, Strain strain);

}  // namespace overtrick::play
