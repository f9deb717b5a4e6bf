// The play to the end of the deal, for a seat that cannot see the hidden cards. Solving each layout apart
// takes every later guess to be right, which is known as strategy fusion. Here one card must serve for all
// the layouts that the play so far has not told apart, and the other players are those of players.hpp.
#pragma once

#include <map>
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
  double risk = 0;  // what the side's own slips are expected to have cost

  Position position() const { return scene.position_in(*dealt); }
};

using Worlds = std::vector<World>;

// The seat's card at each point of a line, as the largest group of worlds to reach it chose. A point leaves
// out the hidden hands' cards, so that smaller groups can follow a line which they could not have found.
struct Point {
  Cards in_view, beating;
  int turn, led, trumps_out;

  auto operator<=>(const Point&) const = default;
};
using Plan = std::map<Point, Card>;

// The double-dummy tricks of a set of worlds bound what any line can win in them. So the plain choice is the
// card with the best bound; of equals, the planned or most usual. That puts off every guess. Where the effort
// allows, the seat therefore rehearses each card to the end, with plain choices after it, and takes the one
// that does best.
class Search {
 public:
  // The seat is the one to play in `record`. Worlds that together weigh less than `too_few` are too few to
  // choose a card by. `line_after` adds to the plan; `finish` only reads it.
  Search(Prover& prover, const Record& record, const Worth& worth, double too_few, Plan& plan);

  // The same worlds, in any order, after `card` and as much of the best line found as enough of them share.
  // `effort` bounds the rehearsals at each choice, and `cost` is about what one takes for each world from
  // here. Both are in the solver's nodes, not in time, so the answer repeats.
  Worlds line_after(Worlds worlds, Card card, double effort, double cost);

  // Plays on alone to the last trick, with the model standing for the seat too.
  void finish(World& world);

 private:
  enum class Manner { kCareful, kPlain, kRehearsal };
  struct Branch {
    Card card;
    Worlds worlds;
    double loss;  // by which its bound falls short
  };

  double total(const Worlds& worlds) const;
  double spent() const { return static_cast<double>(prover_.nodes()) + model_cost_; }
  void play(World& world, Card card) const;
  Point point_of(const Scene& scene) const;
  std::optional<Card> planned(const Scene& scene) const;
  Reply reply_in(World& world, bool conceals);

  // Each gives nothing, unless the line is worth more than `to_beat`.
  std::optional<Worlds> follow(Worlds worlds, Manner manner, double to_beat);
  std::optional<Worlds> follow_each(std::vector<Worlds> groups, Manner manner, double to_beat);
  std::optional<Worlds> choose(Worlds worlds, Manner manner, double to_beat);
  // Each gives nothing, unless it loses less than `most`.
  std::optional<Branch> branch(const Worlds& worlds, Card card, double most);
  std::optional<Branch> plain_branch(Worlds worlds, std::span<const Habit> runs, double most);
  // The card that does best; `plain`, unless another clearly betters it.
  // `manner` becomes plain once there is nothing left to gain.
  Card rehearse(const Worlds& all, std::span<const Habit> runs, Card plain, Manner& manner);
  // Another player's card is played in each world, and those that then look alike to the seat are grouped.
  std::vector<Worlds> reply(Worlds worlds);
  int look_of(const World& world, Card card) const;

  Prover& prover_;
  const Worth& worth_;
  Plan& plan_;
  Seat seat_;
  unsigned own_seats_;
  Cards seen_ = 0, small_ = 0;
  double too_few_;
  double effort_ = 0, cost_ = 0, model_cost_ = 0;
  int tricks_at_start_ = 0;
};

}  // namespace overtrick::play
