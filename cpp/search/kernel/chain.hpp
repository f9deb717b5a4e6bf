// The patterns kept under one key, in a run with the latest to be of use at its end. Most probes then read
// only a few, and the oldest can go when the chain is full.
#pragma once

#include "search/kernel/arena.hpp"
#include "search/kernel/pattern.hpp"

namespace overtrick::OVERTRICK_PATH {

class Chain {
 public:
  std::span<Pattern> patterns(const Arena& arena) const { return {arena.at(start_), size_}; }

  // The latest pattern that fits, if any.
  OVERTRICK_INLINE const Pattern* find(const Arena& arena, const Matcher& matcher) const {
    Pattern *const first = arena.at(start_), *const end = first + size_;
    for (Pattern* pattern = end; pattern != first;) {
      if (!matcher.fits(*--pattern)) continue;
      return end - pattern > kNearTheEnd ? moved_to_end(pattern, end) : pattern;
    }
    return nullptr;
  }

  OVERTRICK_INLINE Pattern& add(Arena& arena) {
    if (size_ == 0) {
      start_ = arena.take_run(1);
    } else if (std::has_single_bit(size_)) {
      make_room(arena);
    }
    return arena.at(start_)[size_++];
  }

 private:
  std::uint32_t start_ = 0;
  std::uint16_t size_ = 0;

 public:
  // These belong to the key, and are here as there is room.
  std::uint8_t lead = kRanked;  // the place of the lead that last won
  std::uint8_t left = 0;        // tricks

 private:
  static constexpr int kNearTheEnd = 16;

  // A chain is no longer than it pays to read: proving a pattern again costs about twice as much for each
  // trick.
  unsigned longest() const { return std::clamp(1u << left, 16u, Arena::kLongestRun); }

  OVERTRICK_NOINLINE static const Pattern* moved_to_end(Pattern* pattern, Pattern* end) {
    const Pattern moved = *pattern;
    std::copy(pattern + 1, end, pattern);
    return &(end[-1] = moved);
  }

  OVERTRICK_INLINE void make_room(Arena& arena) {
    const std::span<Pattern> old = patterns(arena);
    if (size_ == longest()) {
      std::copy(old.begin() + size_ / 4, old.end(), old.begin());
      size_ -= size_ / 4;
    } else {
      const std::uint32_t start = arena.take_run(2 * size_);
      for (std::size_t index = 0; index < old.size(); ++index) arena.at(start)[index] = old[index];
      arena.free_run(start_, size_);
      start_ = start;
    }
  }
};

}  // namespace overtrick::OVERTRICK_PATH
