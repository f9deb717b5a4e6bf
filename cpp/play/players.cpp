#include "play/players.hpp"

#include <algorithm>
#include <cassert>

#include "core/runs.hpp"

namespace overtrick::play {
namespace {

constexpr double kNegligible = 0.04;  // beside the likeliest sound card, a chance not worth solving for
constexpr double kLikely = 0.2;       // and one that a player might well take
constexpr double kKeepsToPlan = 0.8;

}  // namespace

std::vector<Habit> habits_by_run(const Scene& scene, const Hands& dealt, Cards others,
                                 std::optional<Card> planned) {
  const Cards legal = scene.position_in(dealt).legal_cards();
  if (run_of(lowest(legal), legal, others) == legal)
    return {{planned.value_or(scene.place() ? lowest(legal) : highest(legal)), 1}};
  std::vector<Habit> runs;
  if (planned) runs.push_back({*planned, kKeepsToPlan});
  for (Habit habit : habits_of(scene, dealt[scene.turn()], dealt[seat_after(scene.turn(), 2)])) {
    if (planned) habit.chance *= 1 - kKeepsToPlan;
    const Cards run = run_of(habit.card, legal, others);
    const auto found =
        std::ranges::find_if(runs, [&](const Habit& other) { return run & bit_of(other.card); });
    if (found == runs.end()) {
      runs.push_back(habit);
    } else {
      found->chance += habit.chance;
    }
  }
  std::ranges::sort(runs, {}, [](const Habit& habit) { return std::pair(-habit.chance, habit.card); });
  return runs;
}

Reply reply_of(Prover& prover, const Scene& scene, const Hands& dealt, int tricks, bool conceals,
               std::optional<Card> planned) {
  const Position position = scene.position_in(dealt);
  const Cards legal = position.legal_cards(), others = all_cards(position.hands_before_trick()) & ~legal;
  const std::vector<Habit> runs = habits_by_run(scene, dealt, others, planned);
  if (runs.size() == 1) return {runs};
  if (tricks > 0) prover.begin(position);
  const Cards low =
      conceals && scene.follows(suit_of(lowest(legal))) ? run_of(lowest(legal), legal, others) : 0;
  Reply reply;
  double sound = 0, unsound = 0;
  for (const Habit& habit : runs) {
    const double share = reply.sound.empty() ? 1 : habit.chance / reply.sound[0].chance;
    const bool is_low = low & bit_of(habit.card),
               is_last_hope = reply.sound.empty() && &habit == &runs.back();
    if (share < kNegligible && !is_low) continue;
    if (is_last_hope || tricks == 0 || card_takes(prover, position, habit.card, tricks)) {
      sound += habit.chance;
      if (share >= kLikely || is_low) reply.sound.push_back(habit);
    } else {
      unsound += habit.chance * odds_of_slip(scene);
    }
  }
  assert(!reply.sound.empty());
  reply.slip = unsound > 0 ? unsound / (sound + unsound) : 0;
  return reply;
}

}  // namespace overtrick::play
