// A line of play for one seat, declarer or a defender, that never looks at hidden cards.
//
// The line is a rule: at each turn, draw layouts that fit what the seat has seen, and play the card that
// reaches its goal on most of them double dummy. It is tried out on whole deals that the rule is not shown,
// so a guess is got wrong as often as it would be at the table. The other seats play by good players' habits,
// and now and then lose a trick.
#pragma once

#include <map>
#include <span>

#include "batch/pool.hpp"
#include "play/belief.hpp"

namespace overtrick::play {

// How a line starts. What is left open, the rule chooses.
struct Opening {
  Card card = kNoCard;  // to play now
  Suit suit = -1;       // to lead at the first chance
};

struct Playout {
  std::vector<Card> cards;  // from now until the goal was reached, or out of reach
  bool succeeds;
};

class Planner {
 public:
  // The seat is the one to play, after the opening lead. Its side `needs` so many more tricks. Another
  // seat's card that would lose a trick keeps `slip_odds` of its odds.
  Planner(Belief belief, int needs, double slip_odds, std::uint64_t seed);

  // The rule's choices are kept until many more deals meet them, and are the same on any number of threads.
  // `progress` counts cards, up to 52 for each layout.
  std::vector<Playout> play_out(Pool& pool, std::span<const Hands> layouts, Opening opening,
                                const Progress& progress = {});

  // How many choices the rule has had to make: a measure of the work that does not depend on the machine.
  std::size_t choices_made() const { return chosen_.size(); }

 private:
  struct Table;
  struct Choice {
    Card card = kNoCard;
    std::size_t walks = 0;  // of the sampler, on which it rests
  };
  using Sighting = std::vector<int>;  // the play so far, with small cards not told apart

  bool is_ours(Seat seat) const { return ours_ >> seat & 1; }
  Cards options_at(const Table& table) const;
  Sighting sighting_at(const Table& table) const;
  Card choose(Prover& prover, std::span<const Table* const> alike, std::size_t walks) const;
  void play_on(Prover& prover, Table& table, Card card) const;
  void play(Table& table, Card card) const;

  Belief belief_;
  Seat seat_;
  unsigned ours_;  // the seats whose cards it chooses
  Hands seen_{};
  int needs_;
  double slip_odds_;
  std::uint64_t seed_;
  std::map<Sighting, Choice> chosen_;
};

}  // namespace overtrick::play
