// The table's memory, handed out in cache lines.
#pragma once

#include "search/kernel/pattern.hpp"

namespace overtrick::OVERTRICK_PATH {

// The patterns kept under one key, or in one branch of a fork.
struct Chain {
  static constexpr std::uint16_t kForked = 0xffff;
  std::uint32_t start;  // a line's number
  std::uint16_t size;   // in patterns
  std::uint8_t lead;    // the place of the lead that last won under the key; here, as there is room
};

// A long chain, divided by the owner of one card.
struct Fork {
  static constexpr int kAnyOwner = kSeats;
  std::array<Chain, kSeats + 1> by_owner;
  int slot;
  // Only in the first fork under a key: how many patterns it has, and a run of blocks with those found
  // lately.
  std::uint32_t patterns, shortlist, shortlist_bits;

  int branch_for(Pattern pattern) const {
    return pattern.fixed() >> slot & 1 ? pattern.owner(slot) : kAnyOwner;
  }
};

union Line {
  Block block;
  Fork fork;
  std::uint32_t next_free;
};

class Lines {
 public:
  static constexpr unsigned kLongestRun = 256;

  explicit Lines(std::size_t capacity) : capacity_(capacity), lines_(capacity) {}

  void clear() {
    used_ = 1;
    free_ = {};
  }

  Line& operator[](std::size_t number) const { return lines_[number]; }
  std::size_t used() const { return used_; }
  std::size_t left() const { return capacity_ - used_; }

  // For good.
  void* take(std::size_t lines) { return &lines_[(used_ += lines) - lines]; }

  // Runs have a power of two of lines, and freed ones wait in a list for each size.
  std::uint32_t take_run(unsigned lines) {
    assert(std::has_single_bit(lines) && lines <= kLongestRun && lines <= left());
    std::uint32_t& head = free_[lowest_card(lines)];
    const std::uint32_t start = head ? head : static_cast<std::uint32_t>(used_);
    if (head) {
      head = lines_[head].next_free;
    } else {
      used_ += lines;
    }
    return start;
  }

  void free_run(std::uint32_t start, unsigned lines) {
    std::uint32_t& head = free_[lowest_card(lines)];
    lines_[start].next_free = head;
    head = start;
  }

 private:
  std::size_t capacity_;
  std::size_t used_ = 1;  // line 0 stands for none
  std::array<std::uint32_t, std::bit_width(kLongestRun)> free_{};
  Reserved<Line> lines_;
};

}  // namespace overtrick::OVERTRICK_PATH
