// What one contract's result is worth (Law 77), and a difference in IMPs (Law 78).
#pragma once

#include <cstdint>

#include "core/cards.hpp"

namespace overtrick::scoring {

inline constexpr int kBook = 6;
inline constexpr int kLevels = 7;
inline constexpr int kGame = 100;

struct Contract {
  int level = 0;  // 0 if the deal is passed out
  Strain strain = kNotrump;
  int doubles = 0;  // 0, 1 or 2

  constexpr int tricks_needed() const { return level + kBook; }
  bool operator==(const Contract&) const = default;
};

// The parts that every form of the game shares. The defenders score `undertricks`, and declarer the rest.
struct Points {
  int contract = 0, overtricks = 0, doubled = 0, slam = 0, undertricks = 0;
};

// `old_penalties` are those from before 1987.
Points points(Contract contract, int tricks, bool vulnerable, bool old_penalties = false);
constexpr int game_bonus(bool vulnerable) { return vulnerable ? 500 : 300; }

// Declarer's duplicate score for taking `tricks` in all.
int score(Contract contract, int tricks, bool vulnerable);

// With the sign of the difference.
int imps(std::int64_t difference);

}  // namespace overtrick::scoring
