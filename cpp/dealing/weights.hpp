// Counts the deals that fit some conditions, suit by suit, and draws by those counts.
#pragma once

#include <array>
#include <vector>

#include "dealing/automaton.hpp"
#include "dealing/splits.hpp"

namespace overtrick::dealing {

// A graph with a layer for each suit. A node is the room left in each place and the state of each condition's
// automaton; a path is a split of each suit; a node's weight is the number of ways to finish the deal from
// it. Cards that no condition looks at are in no split, and fill whatever room is left.
class Weights {
 public:
  // Throws OverBudget.
  Weights(const Hands& known, const Conditions& conditions, Budget& budget);

  // How many deals hold the known cards and fit the conditions.
  Weight deals() const { return deals_; }
  // The seats with a place of their own.
  Seats seats() const { return seats_; }
  const Runs& runs(Suit suit) const { return layers_[suit].runs; }

  // A split of each suit, with its chance among those deals. There must be some.
  std::array<const Split*, kSuits> draw(Random& random) const;

 private:
  // The splits that lead from each node to the same next one.
  struct Move {
    std::vector<Split> splits;
    std::vector<std::uint32_t> ways_up_to;
  };
  struct Edge {
    int move, next;
  };
  struct Layer {
    Runs runs;
    std::vector<Move> moves;
    std::vector<Edge> edges;
    std::vector<Weight> weight_up_to;     // for each edge, among its node's
    std::vector<std::size_t> first_edge;  // for each node, and one more
  };
  using Node = std::array<std::uint64_t, 2>;
  using Effects = std::vector<std::vector<std::int64_t>>;

  Effects gather_moves(Suit suit, const std::vector<Split>& splits, const std::vector<Automaton>& automata);
  std::vector<Node> link(Suit suit, const std::vector<Node>& nodes, const Effects& effects,
                         const std::vector<Automaton>& automata, Budget& budget);
  std::vector<Weight> weigh(Suit suit, const std::vector<Weight>& next_weights);

  Seats seats_ = 0;
  std::array<Layer, kSuits> layers_;
  Weight deals_ = 0;
};

// Of the deals that hold the `known` cards, the share that `weights` counts.
double share_of(const Weights& weights, const Hands& known);

}  // namespace overtrick::dealing
