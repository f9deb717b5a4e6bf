// The patterns kept under one key. A short chain is a run of blocks; a long one forks on the owner of one
// card.
#pragma once

#include "search/kernel/lines.hpp"

namespace overtrick::OVERTRICK_PATH {

class Chains {
 public:
  // The most lines that one more pattern can take, however it makes a chain grow or fork.
  static constexpr std::size_t kLinesForOne = 8 * Lines::kLongestRun;

  explicit Chains(std::size_t capacity) : lines_(capacity) {}

  Lines& lines() { return lines_; }
  const Lines& lines() const { return lines_; }

  // What the first pattern that fits says. Newest first: those come from the part of the tree being searched.
  OVERTRICK_INLINE Verdict find(const Chain& chain, const Trick& trick, Goal goal) {
    if (chain.size == Chain::kForked) [[unlikely]] {
      return find_under(lines_[chain.start].fork, trick, goal);
    }
    const Matcher matcher = matcher_for(trick, goal);
    const Line* const first = &lines_[chain.start];
    for (const Line* line = first + blocks_for(chain.size); line != first;) {
      const Block& block = (--line)->block;
      if (const unsigned answers = block.answering(matcher))
        return block.get(highest_card(answers)).verdict_for(trick);
    }
    return Verdict::unknown();
  }

  OVERTRICK_INLINE void add(Chain& root, Pattern pattern) {
    Chain* chain = &root;
    if (root.size == Chain::kForked) {
      count_pattern(lines_[root.start].fork);
      do {
        Fork& fork = lines_[chain->start].fork;
        chain = &fork.by_owner[fork.branch_for(pattern)];
      } while (chain->size == Chain::kForked);
    }
    append(*chain, pattern);
    if (chain->size >= kForkAt && std::has_single_bit(chain->size)) [[unlikely]] {
      try_to_fork(*chain);
    }
  }

  template <class Visitor>
  void visit(Chain chain, const Visitor& visitor) const {
    if (chain.size == Chain::kForked) {
      for (const Chain& branch : lines_[chain.start].fork.by_owner) visit(branch, visitor);
    } else {
      for (unsigned index = 0; index < chain.size; ++index) visitor(pattern_at(chain, index));
    }
  }

 private:
  static constexpr unsigned kForkAt = 32;
  // A chain that no card divides starts again at this size.
  static constexpr unsigned kLongest = Block::kSize * Lines::kLongestRun;
  // A key with this many patterns gets a shortlist, with a block for every so many.
  static constexpr unsigned kShortlistFrom = 64, kPatternsToABlock = 8;

  static unsigned blocks_for(unsigned patterns) { return (patterns + Block::kSize - 1) / Block::kSize; }
  Pattern pattern_at(Chain chain, unsigned index) const {
    return lines_[chain.start + index / Block::kSize].block.get(index % Block::kSize);
  }

  // Freak deals put thousands of patterns under a key. Most probes want one that a position with the same top
  // cards has just found, so those are tried first.
  OVERTRICK_NOINLINE Verdict find_under(const Fork& root, const Trick& trick, Goal goal) {
    const Matcher matcher = matcher_for(trick, goal);
    Block* recent = nullptr;
    if (root.shortlist) {
      constexpr Cards kTopCards = 0xc000 * kEachLane;
      const Cards tops = (trick.summary.owners[0] & kTopCards) + ((trick.summary.owners[1] & kTopCards) >> 8);
      recent = &lines_[root.shortlist + (hashed(tops + goal) >> (64 - root.shortlist_bits))].block;
      if (const unsigned answers = recent->answering(matcher))
        return recent->get(lowest_card(answers)).verdict_for(trick);
    }
    const Pattern found = find_in_forks(root, matcher, {trick.summary.owners[0], trick.summary.owners[1]});
    if (!found.first) return Verdict::unknown();
    if (recent) {
      for (unsigned index = Block::kSize - 1; index > 0; --index) recent->set(index, recent->get(index - 1));
      recent->set(0, found);
    }
    return found.verdict_for(trick);
  }

  // The pattern that fits, or zeros. Those that leave a fork's card open come first, as they are the more
  // general.
  OVERTRICK_INLINE Pattern find_in_forks(const Fork& root, const Matcher& matcher, Pattern position) const {
    std::array<Chain, kSuits * kRanks> waiting;
    std::size_t waits = 0;
    for (const Fork* fork = &root;;) {
      waiting[waits] = fork->by_owner[position.owner(fork->slot)];
      prefetch(&lines_[waiting[waits++].start]);
      Chain chain = fork->by_owner[Fork::kAnyOwner];
      for (; chain.size != Chain::kForked; chain = waiting[--waits]) {
        for (unsigned index = blocks_for(chain.size); index-- > 0;) {
          const Block& block = lines_[chain.start + index].block;
          if (const unsigned answers = block.answering(matcher)) return block.get(highest_card(answers));
        }
        if (waits == 0) return {};
      }
      fork = &lines_[chain.start].fork;
    }
  }

  OVERTRICK_NOINLINE void count_pattern(Fork& root) {
    const unsigned blocks = ++root.patterns / kPatternsToABlock;
    if (root.patterns < kShortlistFrom || !std::has_single_bit(root.patterns) || blocks > Lines::kLongestRun)
      return;
    if (root.shortlist) lines_.free_run(root.shortlist, 1u << root.shortlist_bits);
    root.shortlist = lines_.take_run(blocks);
    root.shortlist_bits = lowest_card(blocks);
    for (unsigned index = 0; index < blocks; ++index) lines_[root.shortlist + index].block.make_empty();
  }

  OVERTRICK_INLINE void append(Chain& chain, Pattern pattern) {
    const unsigned full = chain.size / Block::kSize, place = chain.size % Block::kSize;
    if (place == 0) {
      if (full == 0) {
        chain.start = lines_.take_run(1);
      } else if (std::has_single_bit(full)) {
        const std::uint32_t start = lines_.take_run(2 * full);
        for (unsigned index = 0; index < full; ++index) lines_[start + index] = lines_[chain.start + index];
        lines_.free_run(chain.start, full);
        chain.start = start;
      }
      lines_[chain.start + full].block.make_empty();
    }
    lines_[chain.start + full].block.set(place, pattern);
    ++chain.size;
  }

  // Forks on the card that leaves a probe the fewest patterns to read, if that saves a quarter of them.
  OVERTRICK_NOINLINE void try_to_fork(Chain& chain) {
    std::array<std::array<std::uint16_t, kSeats>, 64> owners{};
    Cards slots = 0;
    for (unsigned index = 0; index < chain.size; ++index) {
      const Pattern pattern = pattern_at(chain, index);
      slots |= pattern.fixed();
      for (Cards rest = pattern.fixed(); rest; rest &= rest - 1)
        ++owners[lowest_card(rest)][pattern.owner(lowest_card(rest))];
    }
    int most_skipped = chain.size / 4, best_slot = -1;
    for (; slots; slots &= slots - 1) {
      int fixed = 0, squares = 0;
      for (const int patterns : owners[lowest_card(slots)]) fixed += patterns, squares += patterns * patterns;
      const int skipped = fixed - squares / fixed;
      if (skipped > most_skipped) most_skipped = skipped, best_slot = lowest_card(slots);
    }
    if (best_slot >= 0) {
      fork_on(chain, best_slot);
    } else if (chain.size == kLongest) {
      lines_.free_run(chain.start, Lines::kLongestRun);
      chain.size = 0;
    }
  }

  void fork_on(Chain& chain, int slot) {
    Fork fork{{}, slot, chain.size, 0, 0};
    for (unsigned index = 0; index < chain.size; ++index) {
      const Pattern pattern = pattern_at(chain, index);
      append(fork.by_owner[fork.branch_for(pattern)], pattern);
    }
    lines_.free_run(chain.start, chain.size / Block::kSize);
    chain.start = lines_.take_run(1);
    chain.size = Chain::kForked;
    lines_[chain.start].fork = fork;
  }

  Lines lines_;
};

}  // namespace overtrick::OVERTRICK_PATH
