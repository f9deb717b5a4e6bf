#include "dealing/weights.hpp"

#include <bit>
#include <cassert>
#include <limits>
#include <utility>

#include "dealing/numbering.hpp"

namespace overtrick::dealing {
namespace {

// A node's first word has a byte for each place: its room, and a guard bit that taking too much clears.
// The second word has the automata's states as digits.
constexpr std::uint64_t kGuards = 0x80'80'80'80'80;

std::uint64_t packed(const Room& room) {
  std::uint64_t word = kGuards;
  for (int place = 0; place < kPlaces; ++place) word |= static_cast<std::uint64_t>(room[place]) << 8 * place;
  return word;
}

Room unpacked(std::uint64_t word) {
  Room room;
  for (int place = 0; place < kPlaces; ++place) room[place] = word >> 8 * place & 0x7f;
  return room;
}

// The room in each hand of `seats`, and in the others together.
Room room_in(const Hands& known, Seats seats) {
  Room room{};
  for (Seat seat = 0; seat < kSeats; ++seat) {
    room[seats >> seat & 1 ? seat : kPool] += kRanks - std::popcount(known[seat]);
  }
  return room;
}

// What each automaton's state is worth in a node's second word.
std::vector<std::uint64_t> digit_values(const std::vector<Automaton>& automata, Suit suit) {
  std::vector<std::uint64_t> values;
  std::uint64_t value = 1;
  for (const Automaton& automaton : automata) {
    values.push_back(value);
    if (automaton.states_before(suit) > std::numeric_limits<std::uint64_t>::max() / value) throw OverBudget{};
    value *= automaton.states_before(suit);
  }
  return values;
}

// An index, with a chance in proportion to its step in the running totals.
template <class Total>
std::size_t pick(std::span<const Total> up_to, Random& random) {
  assert(!up_to.empty());
  if (up_to.size() == 1) return 0;
  const auto drawn = static_cast<Total>(random.weight_below(up_to.back()));
  return std::ranges::upper_bound(up_to, drawn) - up_to.begin();
}

}  // namespace

Weights::Weights(const Hands& known, const Conditions& conditions, Budget& budget) {
  for (const Condition* condition : conditions) seats_ |= condition->seats();
  const Room room = room_in(known, seats_);
  std::array<std::vector<Split>, kSuits> splits;
  Examples examples;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    layers_[suit].runs = runs_of(suit, ~(known[0] | known[1] | known[2] | known[3]), conditions);
    splits[suit] = splits_of(runs(suit), room, budget);
    for (const Split& split : splits[suit]) examples[suit].push_back(example_of(split, runs(suit), known));
  }
  std::vector<Automaton> automata;
  for (const Condition* condition : conditions) {
    if (!automata.emplace_back(*condition, examples, budget).states_before(0)) return;
  }

  std::vector<Node> nodes = {{packed(room), 0}};
  for (Suit suit = 0; suit < kSuits; ++suit) {
    nodes = link(suit, nodes, gather_moves(suit, splits[suit], automata), automata, budget);
  }
  std::vector<Weight> weights;
  for (const Node& node : nodes) weights.push_back(ways_to_fill(unpacked(node[0])));
  for (Suit suit = kSuits - 1; suit >= 0; --suit) weights = weigh(suit, weights);
  assert(weights.size() == 1);  // the first layer has one node

  Room pooled = room_in(known, ~seats_);
  pooled[kPool] = 0;
  deals_ = weights.front() * ways_to_fill(pooled);
}

// Each move's effect: the automata's symbols, then the room that it takes.
Weights::Effects Weights::gather_moves(Suit suit, const std::vector<Split>& splits,
                                       const std::vector<Automaton>& automata) {
  Layer& layer = layers_[suit];
  Numbering<std::vector<std::int64_t>> effects;
  std::vector<std::int64_t> effect(automata.size() + 1);
  for (std::size_t number = 0; number < splits.size(); ++number) {
    const Split& split = splits[number];
    for (std::size_t i = 0; i < automata.size(); ++i) effect[i] = automata[i].symbol(suit, number);
    effect.back() = 0;
    if (std::ranges::count(effect, Automaton::kDead)) continue;
    for (int at = 0; at < layer.runs.size; ++at) effect.back() += std::int64_t{1} << 8 * split.places[at];
    const int move_number = effects.number(effect);
    layer.moves.resize(effects.size());
    Move& move = layer.moves[move_number];
    move.ways_up_to.push_back(split.ways + (move.splits.empty() ? 0 : move.ways_up_to.back()));
    move.splits.push_back(split);
  }
  return effects.values();
}

// Adds the edges that leave `nodes`, and gives the nodes that they reach.
std::vector<Weights::Node> Weights::link(Suit suit, const std::vector<Node>& nodes, const Effects& effects,
                                         const std::vector<Automaton>& automata, Budget& budget) {
  Layer& layer = layers_[suit];
  const auto before = digit_values(automata, suit), after = digit_values(automata, suit + 1);
  std::vector<const int*> rows(automata.size());
  Numbering<Node> reached;
  const auto follow = [&](const Node& node, int move) {
    const auto& effect = effects[move];
    Node next = {node[0] - effect.back(), 0};
    if (~next[0] & kGuards) return;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const int state = rows[i][effect[i]];
      if (state == Automaton::kDead) return;
      next[1] += state * after[i];
    }
    layer.edges.push_back({move, reached.number(next, budget)});
  };
  budget.spend(std::ssize(nodes) * std::ssize(effects));
  for (const Node& node : nodes) {
    budget.spend(Budget::kLookUp);
    layer.first_edge.push_back(layer.edges.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i] =
          automata[i].row(suit, static_cast<int>(node[1] / before[i] % automata[i].states_before(suit)));
    }
    for (int move = 0; move < std::ssize(effects); ++move) follow(node, move);
  }
  layer.first_edge.push_back(layer.edges.size());
  return reached.values();
}

// The weights of a layer's nodes. Edges that lead to no deal are dropped.
std::vector<Weight> Weights::weigh(Suit suit, const std::vector<Weight>& next_weights) {
  Layer& layer = layers_[suit];
  std::vector<Weight> weights(layer.first_edge.size() - 1);
  std::vector<Edge> kept;
  for (std::size_t node = 0; node < weights.size(); ++node) {
    const std::size_t first = std::exchange(layer.first_edge[node], kept.size());
    for (std::size_t at = first; at < layer.first_edge[node + 1]; ++at) {
      const Edge edge = layer.edges[at];
      if (!next_weights[edge.next]) continue;
      weights[node] += layer.moves[edge.move].ways_up_to.back() * next_weights[edge.next];
      kept.push_back(edge);
      layer.weight_up_to.push_back(weights[node]);
    }
  }
  layer.first_edge.back() = kept.size();
  layer.edges = std::move(kept);
  return weights;
}

std::array<const Split*, kSuits> Weights::draw(Random& random) const {
  assert(deals_);
  std::array<const Split*, kSuits> splits;
  int node = 0;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const Layer& layer = layers_[suit];
    const std::size_t first = layer.first_edge[node], count = layer.first_edge[node + 1] - first;
    const Edge edge = layer.edges[first + pick(std::span(layer.weight_up_to).subspan(first, count), random)];
    const Move& move = layer.moves[edge.move];
    splits[suit] = &move.splits[pick(std::span(move.ways_up_to), random)];
    node = edge.next;
  }
  return splits;
}

double share_of(const Weights& weights, const Hands& known) {
  const auto rounded = [](Weight deals) {
    return static_cast<double>(static_cast<std::uint64_t>(deals >> 64)) * 0x1p64 +
           static_cast<double>(static_cast<std::uint64_t>(deals));
  };
  return rounded(weights.deals()) / rounded(ways_to_fill(room_in(known, (1u << kSeats) - 1)));
}

}  // namespace overtrick::dealing
