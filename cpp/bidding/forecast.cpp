#include "bidding/forecast.hpp"

#include <cassert>
#include <cmath>
#include <cstring>
#include <numeric>

#include "bidding/holdings.hpp"
#include "core/errors.hpp"

namespace overtrick::bidding {
namespace {

constexpr int kTopCards = 32;  // the ways to hold the ace down to the ten

float from_average(float hcp) { return (hcp - 10) / 4; }

std::array<float, kHeldInputs> held_inputs(Holding honours, int length) {
  const std::array<int, kHeldInputs> counts{length - 3,
                                            length < 1,
                                            length < 2,
                                            length < 3,
                                            std::max(0, length - 4),
                                            std::max(0, length - 6),
                                            !!(honours & kAceBit),
                                            !!(honours & kKingBit),
                                            !!(honours & kQueenBit),
                                            !!(honours & kJackBit),
                                            !!(honours & kTenBit),
                                            is_stopper(honours, length)};
  std::array<float, kHeldInputs> inputs;
  std::ranges::copy(counts, inputs.begin());
  return inputs;
}

std::array<float, kHeardInputs> heard_inputs(Suit suit, const Profile& partner, const Profile& left,
                                             const Profile& right) {
  return {partner.length[suit] - 3,       partner.length_spread[suit] - 1,
          partner.suit_hcp[suit] / 2 - 1, 2 * partner.shortness[suit],
          2 * partner.ace[suit],          2 * partner.stopper[suit] - 1,
          partner.key_cards[suit] - 1,    partner.strength_spread[suit] / 2 - 1,
          from_average(partner.hcp),      partner.hcp_spread / 2 - 1,
          2 * partner.aces_spread - 1,    left.length[suit] - 3,
          left.length_spread[suit] - 1,   left.suit_hcp[suit] / 2 - 1,
          from_average(left.hcp),         left.hcp_spread / 2 - 1,
          right.length[suit] - 3,         right.length_spread[suit] - 1,
          right.suit_hcp[suit] / 2 - 1,   from_average(right.hcp),
          right.hcp_spread / 2 - 1};
}

// The logistic function, with (1 + x / 64) to the 64th for the exponential.
inline float logistic(float value) {
  float odds_against = 1 + std::abs(value) / 64;
  for (int squarings = 0; squarings < 6; ++squarings) odds_against *= odds_against;
  return 0.5f + std::copysign(0.5f - 1 / (1 + odds_against), value);
}

}  // namespace

TrickModel::TrickModel(std::span<const float> weights) : by_holding_((kRanks + 1) * kTopCards) {
  if (weights.size_bytes() != sizeof layers_) throw BadInput("the trick model has the wrong size");
  std::memcpy(&layers_, weights.data(), sizeof layers_);
  for (int kind = 0; kind < (kRanks + 1) * kTopCards; ++kind)
    by_holding_[kind] = layers_.held(held_inputs(kind % kTopCards * kTenBit, kind / kTopCards));
}

Forecaster::Forecaster(std::shared_ptr<const TrickModel> model, const Profile& partner, const Profile& left,
                       const Profile& right)
    : model_(std::move(model)), partner_(partner), their_hcp_((left.hcp + right.hcp) / 2) {
  for (Suit suit = 0; suit < kSuits; ++suit) {
    heard_[suit] = heard_inputs(suit, partner, left, right);
    from_heard_[suit] = model_->layers_.heard(heard_[suit]);
    if (const float cards = left.length[suit] + right.length[suit]; cards > opposition_.cards)
      opposition_ = {suit, cards, (left.hcp_spread + right.hcp_spread) / 2, left.hcp, right.hcp};
  }
}

std::array<float, kHandInputs> Forecaster::hand_inputs(Cards hand) const {
  return {from_average(static_cast<float>(points_of(hand))),
          static_cast<float>(aces_of(hand) - 1),
          from_average(partner_.hcp),
          partner_.aces - 1,
          partner_.hcp_spread / 2 - 1,
          from_average(their_hcp_)};
}

OVERTRICK_WIDE void Forecaster::forecast(Cards hand, Forecast& chances, Strain first, Strain last) const {
  assert(0 <= first && first <= last && last < kStrains);
  std::array<TrickModel::SuitUnits, kSuits> units;
  TrickModel::SuitUnits total{};
  for (Suit suit = 0; suit < kSuits; ++suit) {
    const auto& held =
        model_->by_holding_[kTopCards * length_of(hand, suit) + holding_of(hand, suit) / kTenBit];
    const auto& heard = from_heard_[suit];
    for (int unit = 0; unit < kSuitUnits; ++unit)
      total[unit] += units[suit][unit] =
          at_least_zero(held[unit] * (1 + heard[unit]) + heard[kSuitUnits + unit]);
  }
  const auto whole = hand_inputs(hand);
  for (Strain strain = first; strain <= last; ++strain) {
    std::array<float, kHeadInputs> inputs;
    if (strain == kNotrump) {
      std::copy_n(total.begin() + 2 * kBank, 2 * kBank, inputs.begin());
    } else {
      std::copy_n(units[strain].begin(), kBank, inputs.begin());
      for (int unit = kBank; unit < 2 * kBank; ++unit) inputs[unit] = total[unit] - units[strain][unit];
    }
    std::ranges::copy(whole, inputs.begin() + 2 * kBank);
    const auto& head = strain == kNotrump ? model_->layers_.in_notrump : model_->layers_.in_suit;
    Chances output = head.output.sums(head.hidden.units(inputs));
    for (float& chance : output) chance = logistic(chance);
    chances[strain] = output;
  }
}

float Forecaster::our_tricks(Cards hand, Strain strain) const {
  Forecast chances;
  forecast(hand, chances, strain, strain);
  return std::accumulate(chances[strain].begin(), chances[strain].begin() + kTrickCounts,
                         kFewestTricks - 1.f);
}

std::vector<float> Forecaster::inputs(Cards hand) const {
  std::vector<float> all;
  for (Suit suit = 0; suit < kSuits; ++suit) {
    std::ranges::copy(held_inputs(holding_of(hand, suit), length_of(hand, suit)), std::back_inserter(all));
    std::ranges::copy(heard_[suit], std::back_inserter(all));
  }
  std::ranges::copy(hand_inputs(hand), std::back_inserter(all));
  return all;
}

}  // namespace overtrick::bidding
