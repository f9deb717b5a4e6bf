// The layouts drawn for one choice of card, their weights, and what each card is worth in each.
#pragma once

#include <map>

#include "batch/pool.hpp"
#include "play/belief.hpp"
#include "play/search.hpp"

namespace overtrick::play {

// How a line of play went in one layout. Tricks are the side's, from here.
struct Playout {
  int tricks;                                        // if no other player slips
  std::array<float, kRanks + 1> chances;             // of each number, slips included
  std::array<std::int8_t, kSeats * kRanks> cards{};  // the whole play, from the opening lead
};

// Layouts are numbered as they were added. One that is drawn twice counts twice, and is solved once. Every
// answer is the same on any number of threads, and what an exception cuts short is only left undone.
class Trial {
 public:
  // Throws BadInput unless the hand to play is seen, and has a card.
  explicit Trial(Belief belief);

  // Each is a whole deal, drawn from the belief.
  void add(Pool& pool, std::span<const Hands> layouts, const Progress& progress = {});
  // Finds the double-dummy tricks that each of `cards` leads to in the first `count` layouts.
  void solve(Pool& pool, Cards cards, std::size_t count, const Progress& progress = {});
  // For each of `cards`, lowest first, a playout in each of the first `count` layouts. The line is chosen on
  // the first `choosers` of them, so that the rest give an unflattered measure of it.
  std::vector<std::vector<Playout>> play_out(Pool& pool, Cards cards, std::size_t count, std::size_t choosers,
                                             const Worth& worth, double effort,
                                             const Progress& progress = {});

  std::vector<CardValues> values() const;  // -1 where not solved
  std::vector<double> weights() const;
  std::uint64_t nodes() const { return nodes_; }  // spent on `solve`

 private:
  struct Layout {
    Hands dealt;
    CardValues values;
    double weight = 1;
  };

  const Record& record() const { return belief_.record(); }
  void for_each(Pool& pool, const std::vector<Layout*>& layouts,
                const std::function<void(Prover&, Layout&)>& work, const Progress& progress);

  Belief belief_;
  std::vector<Layout> distinct_;
  std::map<Hands, std::size_t> numbers_;  // in `distinct_`
  std::vector<std::size_t> drawn_;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace overtrick::play
