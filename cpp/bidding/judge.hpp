// The choice among natural calls, by expected score.
//
// A call is worth what we expect to score if it ends the auction, plus an allowance for what may follow it: a
// better contract, a close game or slam, the opponents' bidding on. The allowance is a weighted sum of the
// call's features and of a layer of units that see them all. Each kind of call has its own weights.
#pragma once

#include "bidding/test.hpp"

namespace overtrick::bidding {

inline constexpr int kPass = 0, kFirstBid = 3, kBids = 35;  // calls' numbers; the doubles are 1 and 2
inline constexpr int kFeatures = 48, kOfferUnits = 24;
using Features = std::array<float, kFeatures>;  // named, in order, in bidding/fitted.py
using OfferUnits = std::array<float, kOfferUnits>;

struct Weights {
  struct OfKind {
    Features of_features;
    OfferUnits of_units, biases;
  };
  std::array<OfferUnits, kFeatures> to_units;
  std::vector<OfKind> by_kind;  // a row for each kind in each setting
};

// What each result is worth to us, in about IMPs.
class Stakes {
 public:
  // By declaring side (we, they), doubles, bid and tricks. Game starts at `game_levels`, by strain.
  Stakes(std::span<const float> worth, std::array<int, kStrains> game_levels);

  using ByLevel = std::array<float, 8>;
  ByLevel expected(const Chances& chances, bool theirs, int doubles, Strain strain) const;
  bool is_game(int bid) const { return bid / kStrains + 1 >= game_levels_[bid % kStrains]; }

 private:
  // What each further trick adds, and last the worth of the fewest.
  std::array<ByLevel, kTrickCounts + 1> steps_[2][3][kStrains]{};
  std::array<int, kStrains> game_levels_;
};

struct Standing {
  int bid;  // from 0 for one club
  bool ours;
  int doubles;
  bool playable;  // not a forcing or artificial bid, which its side will take further
  bool we_are_vulnerable, they_are_vulnerable;
  bool game_forced;
  int setting;  // added to each offer's kind
};

struct Offer {
  int call;
  int kind;
  Strain strain;  // the one that the call is about; negative for that of the last bid
  bool playable;
  bool below_game;  // and so not playable in a game force
  std::shared_ptr<Test> promise;
};

struct Appraisal {
  int offer;
  float worth;  // if the auction ends there
  Features features;
  float value;
};

class Judge {
 public:
  Judge(std::shared_ptr<const Forecaster> forecaster, std::shared_ptr<const Stakes> stakes,
        std::shared_ptr<const Weights> weights, const Profile& own, Standing standing,
        std::vector<Offer> offers);

  std::vector<Appraisal> appraise(Cards hand) const;  // the offers whose promises the hand keeps
  int best(Cards hand) const;                         // an offer's index, or -1
  float regret(const Counted& hand, int call) const;  // how far behind the best; infinite if not on offer

 private:
  struct Prospects;
  using Kept = std::uint64_t;  // a bit for each offer

  Kept promises_kept(const Counted& hand) const;
  Prospects prospects(Cards hand) const;
  Appraisal appraisal(Cards hand, const Prospects& ahead, int index) const;
  float allowance(const Features& features, int kind) const;

  std::shared_ptr<const Forecaster> forecaster_;
  std::shared_ptr<const Stakes> stakes_;
  std::shared_ptr<const Weights> weights_;
  Profile own_;
  Standing standing_;
  std::vector<Offer> offers_;
};

}  // namespace overtrick::bidding
