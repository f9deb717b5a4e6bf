#include "play/players.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "play/appraisal.hpp"
#include "play/runs.hpp"
#include "search/estimate.hpp"

namespace overtrick::play {
namespace {

constexpr double kNegligible = 0.03;  // a chance too small to be worth solving for

std::vector<Habit> habits_in(const Scene& scene, const Hands& dealt) {
  return habits_of(scene, dealt[scene.turn()], dealt[seat_after(scene.turn(), 2)]);
}

Cards run_in(const Position& position, Card card) {
  const Cards legal = position.legal_cards();
  return run_of(card, legal, all_cards(position.hands_before_trick()) & ~legal);
}

// One habit for each run of equal cards, with the chance of them all.
std::vector<Habit> habits_by_run(const Scene& scene, const Hands& dealt, const Position& position) {
  std::vector<Habit> runs;
  for (const Habit& habit : habits_in(scene, dealt)) {
    const Cards run = run_in(position, habit.card);
    const auto found =
        std::ranges::find_if(runs, [&](const Habit& other) { return run & bit_of(other.card); });
    if (found == runs.end()) {
      runs.push_back(habit);
    } else {
      found->chance += habit.chance;
    }
  }
  std::ranges::stable_sort(runs, std::greater{}, &Habit::chance);
  return runs;
}

// `total` is all that `seat`'s side takes from `scene` on, double dummy; `won` counts those already taken.
double worth_of_slips(Prover& prover, Scene scene, const Hands& dealt, Seat seat, int total, int won,
                      const Worth& worth) {
  double sum = 0;
  while (scene.tricks_left() > 1) {
    const Position position = scene.position_in(dealt);
    const bool is_ours = same_side(scene.turn(), seat);
    const int tricks = is_ours ? total - won : scene.tricks_left() - (total - won);
    if (tricks == 0 && scene.tricks_left() < 3) break;
    const std::vector<Habit> runs = habits_by_run(scene, dealt, position);
    Card next = kNoCard;
    double sound = 0, unsound = 0;
    for (const Habit& habit : runs) {
      if (next != kNoCard && habit.chance < kNegligible) break;
      const bool is_last_hope = next == kNoCard && &habit == &runs.back();
      if (is_last_hope || card_takes(prover, position, habit.card, tricks)) {
        sound += habit.chance;
        if (next == kNoCard) next = habit.card;
      } else {
        unsound += habit.chance * odds_of_slip(scene.defends());
      }
    }
    if (unsound > 0) sum += unsound / (sound + unsound) * (worth[total + (is_ours ? -1 : 1)] - worth[total]);
    scene = scene.after(next);
    won += !scene.place() && same_side(scene.turn(), seat);
  }
  return sum;
}

}  // namespace

Played play_by_habit(Prover& prover, const Scene& scene, const Hands& dealt, int tricks, double slip_odds,
                     dealing::Random& random) {
  const Position position = scene.position_in(dealt);
  std::vector<Habit> habits = habits_in(scene, dealt);
  // A defender does not drop an honour, or put one up in second seat, for nothing: that would end every
  // guess.
  const Card low = lowest(position.legal_cards());
  const bool follows = scene.defends() && scene.follows(suit_of(low));
  Cards unsound = 0;
  for (;;) {
    double total = 0;
    for (const Habit& habit : habits) total += habit.chance;
    double mark = total * random.piece() / 65536;
    const auto drawn = std::find_if(habits.begin(), habits.end() - 1,
                                    [&](const Habit& habit) { return (mark -= habit.chance) < 0; });
    const Card card = drawn->card;
    if (unsound & bit_of(card)) return {card, false};
    const bool is_master = !(kPack & ~dealt[scene.turn()] & ~scene.gone & above(card));
    const bool is_needless = follows && card != low && rank_of(card) >= kTen &&
                             (!(scene.beating() & bit_of(card)) || (scene.place() == 1 && !is_master));
    if (is_needless && card_takes(prover, position, low, tricks)) return {low, true};
    const Cards run = run_in(position, card);
    if ((run | unsound) == position.legal_cards() || card_takes(prover, position, card, tricks))
      return {card, true};
    if (random.piece() < 65536 * slip_odds) return {card, false};
    // Drawing again with its odds cut comes to the same as drawing until a card is accepted.
    unsound |= run;
    for (Habit& habit : habits) habit.chance *= run & bit_of(habit.card) ? slip_odds : 1;
  }
}

std::vector<double> foresee_slips(Pool& pool, const Record& record, const Calls& calls,
                                  std::span<const Hands> layouts, std::span<const Card> cards,
                                  const Worth& worth, const Progress& progress) {
  for (const Card card : cards) {
    if (card < 0 || card >= 64) throw BadInput(std::to_string(card) + " is no card");
    check_choice(record, layouts, bit_of(card));
  }
  std::vector<double> found(layouts.size() * cards.size());
  const Scene now = Scene::now(record, calls);
  const auto foresee = [&](Prover& prover, std::size_t row) {
    const Position position = now.position_in(layouts[row]);
    prover.begin(position);
    int total = estimate_tricks(position);
    for (std::size_t index = 0; index < cards.size(); ++index) {
      total = card_value(prover, position, cards[index], total);
      Scene next = now.after(cards[index]);
      next.dummy = layouts[row][record.dummy()];
      const int won = !next.place() && same_side(next.turn(), now.turn());
      found[row * cards.size() + index] =
          worth_of_slips(prover, next, layouts[row], now.turn(), total, won, worth);
    }
  };
  pool.run(layouts.size(), foresee, progress);
  return found;
}

}  // namespace overtrick::play
