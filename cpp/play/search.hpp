// The play to the end of the deal, for a seat that cannot see the hidden cards. Solving each layout apart
// takes every later guess to be right, which is known as strategy fusion. Here one card must serve for all
// the layouts that the play so far has not told apart, and the other players are those of players.hpp.
#pragma once

#include <optional>
#include <span>

#include "play/players.hpp"

namespace overtrick::play {

using Worth =
    std::array<double, kRanks + 1>;  // to the side, of each number of tricks from here; never falling

// One layout, part of the way down a line of play. The line follows sound cards, and notes how likely a slip
// was at each: that is far steadier than drawing the slips.
struct World {
  static constexpr int kMostSlips = 2;

  const Hands* dealt;
  int number;
  double weight;  // in the seat's choices; with none, the world only shows how they turn out
  Scene scene;
  int tricks;   // all that the side will have taken since the search began, if nobody errs from here
  int won = 0;  // those of them already taken
  // The chances that slips have changed `tricks` by each number from -kMostSlips up.
  std::array<float, 2 * kMostSlips + 1> slips{0, 0, 1, 0, 0};
  // No slip undoes a trick that was over before it. These are the bounds at the first slip each way.
  int least = kRanks, most = 0;

  Position position() const { return scene.position_in(*dealt); }
};

using Worlds = std::vector<World>;

// Branch and bound over the seat's own cards. The double-dummy tricks of a set of worlds bound what any line
// can win in them, and the card with the best bound is tried first; of equals, the most usual. Each other
// card tried is a detour, and few are allowed.
class Search {
 public:
  // The seat is the one to play in `record`. Worlds that together weigh less than `too_few` are too few to
  // choose a card by.
  Search(Prover& prover, const Record& record, const Worth& worth, double too_few);

  // The same worlds, in any order, after `card` and as much of the best line found as enough of them share.
  // `effort` bounds the detours. It is counted in the solver's nodes, not timed, so the answer repeats.
  Worlds line_after(Worlds worlds, Card card, double effort);

  // Plays on alone to the last trick, with the model standing for the seat too.
  void finish(World& world);

 private:
  struct Branch {
    Worlds worlds;
    double loss;  // by which its bound falls short
  };

  double total(const Worlds& worlds) const;
  bool has_effort() const;
  void play(World& world, Card card) const;
  Reply reply_in(World& world, bool conceals);

  // Each gives nothing, unless the line is worth more than `to_beat`.
  std::optional<Worlds> follow(Worlds worlds, int detours, double to_beat);
  std::optional<Worlds> follow_each(std::vector<Worlds> groups, int detours, double to_beat);
  std::optional<Worlds> choose(Worlds worlds, int detours, double to_beat);
  // Nothing, unless it loses less than `most`.
  std::optional<Branch> branch(const Worlds& worlds, Card card, double most);
  // Another player's card is played in each world, and those that then look alike to the seat are grouped.
  std::vector<Worlds> reply(Worlds worlds);
  int look_of(const World& world, Card card) const;

  Prover& prover_;
  const Worth& worth_;
  Seat seat_;
  unsigned own_seats_;
  Cards seen_ = 0, small_ = 0;
  double too_few_, all_weight_ = 0, effort_ends_ = 0;
};

}  // namespace overtrick::play
