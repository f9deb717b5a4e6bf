// A network that rates an offer: a weighted sum of its features and of one layer of units that see them all.
#pragma once

#include <span>
#include <vector>

#include "bidding/features.hpp"
#include "bidding/sums.hpp"

namespace overtrick::bidding {

inline constexpr int kOfferUnits = 48;

class Network {
 public:
  using Units = std::array<float, kOfferUnits>;

  // `to_units` has a row for each feature. `by_kind` has one for each kind of offer, laid out as `OfKind`.
  Network(std::span<const float> to_units, std::span<const float> by_kind);

  int kinds() const { return static_cast<int>(by_kind_.size()); }

  // What the units get from the features that all of a hand's offers share.
  Units shared(const Features& features) const {
    Units units{};
    add_rows<kOfferFeatures, kFeatures>(units, features, to_units_);
    return units;
  }

  float rate(const Features& features, Units units, int kind) const {
    const OfKind& weights = by_kind_[kind];
    add_rows<0, kOfferFeatures>(units, features, to_units_);
    for (int unit = 0; unit < kOfferUnits; ++unit)
      units[unit] = at_least_zero(units[unit] + weights.biases[unit]);
    return dot(features, weights.of_features) + dot(units, weights.of_units);
  }

 private:
  struct alignas(kRowAlignment) OfKind {
    Features of_features;
    Units of_units, biases;
  };

  alignas(kRowAlignment) std::array<Units, kFeatures> to_units_;
  std::vector<OfKind> by_kind_;
};

}  // namespace overtrick::bidding
