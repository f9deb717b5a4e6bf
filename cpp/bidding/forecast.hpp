// The tricks that each side would take in each strain, foreseen from one hand and the other seats' profiles.
//
// A small network, fitted by tools/fit_bidding.py. It first looks at one suit at a time: what the hand holds
// there gives four banks of units, which what has been heard of the suit then scales and shifts. The banks
// are for the suit as trumps, as a side suit, and two for no trumps. A strain's head adds up the banks that
// concern it, and gives the chance of each number of tricks.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bidding/profile.hpp"
#include "bidding/sums.hpp"

namespace overtrick::bidding {

inline constexpr int kHeldInputs = 12, kHeardInputs = 21, kHandInputs = 6;
inline constexpr int kBank = 16, kSuitUnits = 4 * kBank, kHeadInputs = 2 * kBank + kHandInputs,
                     kHiddenUnits = 32;
inline constexpr int kFewestTricks = 2, kTrickCounts = kRanks + 1 - kFewestTricks;

// Of at least two tricks, and so on to thirteen: if we declare, and then if they do.
using Chances = std::array<float, 2 * kTrickCounts>;
using Forecast = std::array<Chances, kStrains>;

class TrickModel {
 public:
  explicit TrickModel(std::span<const float> weights);  // in the order of `Layers`

 private:
  friend class Forecaster;
  using SuitUnits = std::array<float, kSuitUnits>;

  // Its output layer sees both the inputs and the hidden units.
  template <std::size_t kInputs, std::size_t kOutputs>
  struct Encoder {
    Layer<kInputs, kHiddenUnits> hidden;
    Layer<kInputs + kHiddenUnits, kOutputs> output;

    std::array<float, kOutputs> operator()(const std::array<float, kInputs>& inputs) const {
      std::array<float, kInputs + kHiddenUnits> both;
      std::ranges::copy(hidden.units(inputs), std::ranges::copy(inputs, both.begin()).out);
      return output.sums(both);
    }
  };
  struct Head {
    Layer<kHeadInputs, kHiddenUnits> hidden;
    Layer<kHiddenUnits, 2 * kTrickCounts> output;
  };
  struct Layers {
    Encoder<kHeldInputs, kSuitUnits> held;
    Encoder<kHeardInputs, 2 * kSuitUnits> heard;  // gains beyond one, and then shifts
    Head in_suit, in_notrump;
  };

  Layers layers_;
  std::vector<SuitUnits> by_holding_;  // what `held` gives, by a holding's length and its five top cards
};

// The opponents' longest suit, the cards that they probably hold in it, and the spread of their points.
struct Opposition {
  Suit suit = 0;
  float cards = 0, doubt = 0;
  float left_hcp = 0, right_hcp = 0;
};

class Forecaster {
 public:
  Forecaster(std::shared_ptr<const TrickModel> model, const Profile& partner, const Profile& left,
             const Profile& right);

  // For the strains from `first` to `last`; the others are left as they were.
  void forecast(Cards hand, Forecast& chances, Strain first = 0, Strain last = kNotrump) const;
  float our_tricks(Cards hand, Strain strain) const;
  std::vector<float> inputs(Cards hand) const;  // for fitting: each suit's, and then the whole hand's
  const Profile& partner() const { return partner_; }
  const Opposition& opposition() const { return opposition_; }

 private:
  std::array<float, kHandInputs> hand_inputs(Cards hand) const;

  std::shared_ptr<const TrickModel> model_;
  Profile partner_;
  float their_hcp_;
  Opposition opposition_;
  std::array<std::array<float, kHeardInputs>, kSuits> heard_;
  std::array<std::array<float, 2 * kSuitUnits>, kSuits> from_heard_;
};

}  // namespace overtrick::bidding
