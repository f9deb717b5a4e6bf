#include "bidding/profile.hpp"

#include <cassert>
#include <cmath>

#include "bidding/holdings.hpp"

namespace overtrick::bidding {
namespace {

constexpr float kOddHands = 0.07f;

struct Moments {
  int sum = 0, squares = 0;

  void add(int value) { sum += value, squares += value * value; }
  float mean(float count) const { return static_cast<float>(sum) / count; }
  float spread(float count) const {
    return std::sqrt(std::max(0.f, static_cast<float>(squares) / count - mean(count) * mean(count)));
  }
};

// The greatest length that at least `hands` of the hands reach.
int length_reached(const std::array<int, kRanks + 1>& by_length, float hands) {
  int length = kRanks;
  for (int reached = by_length[length]; length > 0 && static_cast<float>(reached) < hands;)
    reached += by_length[--length];
  return length;
}

}  // namespace

Profile::Profile(std::span<const Cards> hands) {
  assert(!hands.empty());
  floor = points_of(hands.front());
  Moments points, all_aces;
  BySuit<Moments> lengths, strengths;
  BySuit<std::array<int, kRanks + 1>> by_length{};
  for (const Cards hand : hands) {
    const int held = points_of(hand), own_aces = aces_of(hand);
    points.add(held), all_aces.add(own_aces);
    floor = std::min(floor, held), ceiling = std::max(ceiling, held),
    most_aces = std::max(most_aces, own_aces);
    int ruffs = 0;
    for (Suit suit = 0; suit < kSuits; ++suit) ruffs += std::max(0, 3 - length_of(hand, suit));
    for (Suit suit = 0; suit < kSuits; ++suit) {
      const Holding holding = holding_of(hand, suit);
      const int cards = length_of(hand, suit);
      lengths[suit].add(cards), ++by_length[suit][cards];
      strengths[suit].add(held + cards + (cards > 2 ? ruffs : 0));
      suit_hcp[suit] += static_cast<float>(points_in(holding));
      shortness[suit] += cards < 2;
      ace[suit] += holding >= kAceBit;
      stopper[suit] += is_stopper(holding, cards);
      key_cards[suit] += static_cast<float>(own_aces + ((holding & kKingBit) != 0));
    }
  }
  const auto count = static_cast<float>(hands.size());
  hcp = points.mean(count), hcp_spread = points.spread(count);
  aces = all_aces.mean(count), aces_spread = all_aces.spread(count);
  for (Suit suit = 0; suit < kSuits; ++suit) {
    length[suit] = lengths[suit].mean(count), length_spread[suit] = lengths[suit].spread(count);
    strength_spread[suit] = strengths[suit].spread(count);
    sure[suit] = length_reached(by_length[suit], (1 - kOddHands) * count);
    most[suit] = length_reached(by_length[suit], kOddHands * count);
    for (auto* total : {&suit_hcp, &shortness, &ace, &stopper, &key_cards}) (*total)[suit] /= count;
  }
}

}  // namespace overtrick::bidding
