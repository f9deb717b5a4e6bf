#include "bidding/shown.hpp"

#include <cmath>
#include <limits>

#include "bidding/holdings.hpp"
#include "core/errors.hpp"

namespace overtrick::bidding {
namespace {

// Numbers of hands: to aim for by rule and by judgement, to be content with, to make do with, and to try.
constexpr int kPlenty = 128, kWanted = 56, kEnough = 32, kFewest = 12, kMostTries = 128;

constexpr float kNever = std::numeric_limits<float>::infinity();
constexpr float kFailsEarlier = 100;  // ranks a hand behind all that keep to the earlier calls

using Ranked = std::vector<std::pair<float, Cards>>;

void fill_up(std::vector<Cards>& hands, Ranked near_misses) {
  if (hands.size() >= kFewest) return;
  std::ranges::sort(near_misses);
  for (const auto& [regret, hand] : near_misses)
    if (hands.size() < kFewest && regret < kNever) hands.push_back(hand);
}

// A little beyond what these hands hold.
Limits around(const std::vector<Cards>& hands) {
  if (hands.size() < kFewest / 2) return {};
  const Profile seen(hands);
  Limits limits{seen.floor - 1, seen.ceiling + 1};
  for (Suit suit = 0; suit < kSuits; ++suit)
    limits.shortest[suit] = seen.sure[suit] - 1, limits.longest[suit] = seen.most[suit] + 1;
  return limits;
}

}  // namespace

float Route::regret(const Counted& hand) const {
  for (const auto& [test, gives_call] : rules)
    if (test->holds(hand)) return gives_call ? 0 : kNever;
  return judge ? judge->regret(hand, call) : kNever;
}

Shown::Shown(std::shared_ptr<const Shown> earlier, Route route, Cells cells, std::uint64_t seed)
    : earlier_(std::move(earlier)),
      route_(std::move(route)),
      judged_(route_.judge || (earlier_ && earlier_->judged_)),
      hands_(find_hands(cells, seed)),
      profile_(hands_) {}

bool Shown::fits_earlier(const Counted& hand) const {
  for (const Shown* call = earlier_.get(); call; call = call->earlier_.get())
    if (call->route_.regret(hand) > 0) return false;
  return true;
}

std::vector<Cards> Shown::find_hands(Cells cells, std::uint64_t seed) const {
  std::vector<Cards> found;
  Ranked near_misses;
  Random random(seed, 0);
  const auto try_new = [&](const Limits& limits, int count) {
    for (const Cards hand : draw_hands(cells, limits, count, random)) {
      const Counted counted(hand);
      const float regret = route_.regret(counted);
      if (regret == 0 && fits_earlier(counted))
        found.push_back(hand);
      else
        near_misses.emplace_back(regret + kFailsEarlier, hand);
    }
  };
  if (!judged_) {
    try_new({}, kPlenty);
    if (found.size() < kEnough) try_new({}, 3 * kPlenty);
  } else {
    const std::size_t inherited = earlier_ ? earlier_->hands_.size() : 0;
    for (std::size_t index = 0; index < inherited && found.size() < kWanted; ++index) {
      const Cards hand = earlier_->hands_[index];
      if (const float regret = route_.regret(Counted(hand)); regret == 0)
        found.push_back(hand);
      else if (regret < kNever)
        near_misses.emplace_back(regret, hand);
    }
    for (int tried = 0; found.size() < kEnough && tried < kMostTries; tried += kWanted) {
      std::vector<Cards> likely = found;
      fill_up(likely, near_misses);
      try_new(around(likely), kWanted);
    }
    if (found.empty() && near_misses.empty()) try_new({}, kWanted);
  }
  // Drawn in order of points, but the next call looks only at as many as it needs.
  for (std::size_t count = found.size(); count > 1; --count)
    std::swap(found[count - 1], found[random.below(static_cast<unsigned>(count))]);
  if (found.empty() &&
      std::ranges::all_of(near_misses, [](const auto& miss) { return miss.first == kNever; }))
    for (const auto& [regret, hand] : near_misses) found.push_back(hand);
  fill_up(found, std::move(near_misses));
  if (found.empty()) throw BadInput("no hand lies in the cells");
  return found;
}

}  // namespace overtrick::bidding
