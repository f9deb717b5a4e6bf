// The table's memory, handed out in runs of patterns.
#pragma once

#include "search/kernel/bits.hpp"

namespace overtrick::OVERTRICK_PATH {

class Arena {
 public:
  static constexpr unsigned kLongestRun = 1024;

  explicit Arena(std::size_t capacity) : capacity_(capacity), patterns_(capacity) {}

  void clear() {
    used_ = 1;
    free_ = {};
  }

  Pattern* at(std::size_t number) const { return &patterns_[number]; }
  std::size_t bytes_used() const { return used_ * sizeof(Pattern); }
  std::size_t left() const { return capacity_ - used_; }

  // How much of what is left `take` uses for so many bytes.
  static std::size_t room_for(std::size_t bytes) { return bytes / sizeof(Pattern) + 1 + kToAlign; }

  // For good, and from the start of a cache line.
  void* take(std::size_t bytes) {
    assert(room_for(bytes) <= left());
    const std::size_t start = (used_ + kToAlign - 1) / kToAlign * kToAlign;
    used_ += room_for(bytes);
    return at(start);
  }

  // Runs have a power of two of patterns, and freed ones wait in a list for each size.
  std::uint32_t take_run(unsigned size) {
    assert(std::has_single_bit(size) && size <= kLongestRun && size <= left());
    std::uint32_t& head = free_[lowest_card(size)];
    const std::uint32_t start = head ? head : static_cast<std::uint32_t>(used_);
    if (head) {
      head = next_free(head);
    } else {
      used_ += size;
    }
    return start;
  }

  void free_run(std::uint32_t start, unsigned size) {
    std::uint32_t& head = free_[lowest_card(size)];
    next_free(start) = head;
    head = start;
  }

 private:
  static constexpr std::size_t kToAlign = 8;
  static_assert(kToAlign * sizeof(Pattern) % 64 == 0);

  std::uint32_t& next_free(std::uint32_t start) const { return at(start)->lengths; }

  std::size_t capacity_;
  std::size_t used_ = 1;  // pattern 0 stands for none
  std::array<std::uint32_t, std::bit_width(kLongestRun)> free_{};
  Reserved<Pattern> patterns_;
};

}  // namespace overtrick::OVERTRICK_PATH
