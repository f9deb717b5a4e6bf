#include "core/scores.hpp"

#include <algorithm>

namespace overtrick::scoring {
namespace {

// The least difference that earns each further IMP.
constexpr std::array kImpSteps = {20,  50,  90,   130,  170,  220,  270,  320,  370,  430,  500,  600,
                                  750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000};
constexpr int kPartScoreBonus = 50;

int penalty(int down, int doubles, bool vulnerable, bool old_penalties) {
  if (!doubles) return down * (vulnerable ? 100 : 50);
  if (vulnerable) return doubles * (300 * down - 100);
  const int beyond_third = old_penalties ? 0 : std::max(down - 3, 0);
  return doubles * (200 * down - 100 + 100 * beyond_third);
}

int slam_bonus(int level, bool vulnerable) { return std::max(level - 5, 0) * (vulnerable ? 750 : 500); }

}  // namespace

Points points(Contract contract, int tricks, bool vulnerable, bool old_penalties) {
  const auto [level, strain, doubles] = contract;
  const int over = tricks - contract.tricks_needed();
  if (level == 0) return {};
  if (over < 0) return {.undertricks = penalty(-over, doubles, vulnerable, old_penalties)};
  const int each = strain < 2 ? 20 : 30;
  return {
      .contract = (each * level + 10 * (strain == kNotrump)) << doubles,
      .overtricks = over * (doubles ? (vulnerable ? 200 : 100) * doubles : each),
      .doubled = 50 * (old_penalties ? std::min(doubles, 1) : doubles),
      .slam = slam_bonus(level, vulnerable),
  };
}

int score(Contract contract, int tricks, bool vulnerable) {
  const Points parts = points(contract, tricks, vulnerable);
  if (!parts.contract) return -parts.undertricks;
  const int bonus = parts.contract >= kGame ? game_bonus(vulnerable) : kPartScoreBonus;
  return parts.contract + parts.overtricks + parts.doubled + parts.slam + bonus;
}

int imps(std::int64_t difference) {
  const int points =
      static_cast<int>(std::clamp<std::int64_t>(difference, -kImpSteps.back(), kImpSteps.back()));
  int count = 0;
  for (const int step : kImpSteps) count += (points >= step) - (points <= -step);
  return count;
}

}  // namespace overtrick::scoring
