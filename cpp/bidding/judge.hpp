// The choice among natural calls, by expected score.
//
// A call is worth what we expect to score if it ends the auction, plus a weighted sum of what may follow it:
// a better contract, a close game or slam, the opponents' bidding on. Each kind of call has its own weights.
#pragma once

#include "bidding/test.hpp"

namespace overtrick::bidding {

inline constexpr int kPass = 0, kFirstBid = 3, kBids = 35;  // calls' numbers; the doubles are 1 and 2
inline constexpr int kFeatures = 30;
using Features = std::array<float, kFeatures>;  // named, in order, in bidding/fitted.py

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
};

struct Offer {
  int call;
  int kind;
  Strain strain;  // the one that the call is about
  bool playable;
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
        std::shared_ptr<const std::vector<Features>> weights, const Profile& own, Standing standing,
        std::vector<Offer> offers);

  std::vector<Appraisal> appraise(Cards hand) const;  // the offers whose promises the hand keeps
  int best(Cards hand) const;                         // an offer's index, or -1
  float regret(Cards hand, int call) const;           // how far behind the best; infinite if not on offer

 private:
  struct Prospects;
  using Kept = std::uint64_t;  // a bit for each offer

  Kept promises_kept(Cards hand) const;
  Prospects prospects(Cards hand) const;
  Appraisal appraisal(Cards hand, const Prospects& ahead, int index) const;

  std::shared_ptr<const Forecaster> forecaster_;
  std::shared_ptr<const Stakes> stakes_;
  std::shared_ptr<const std::vector<Features>> weights_;
  Profile own_;
  Standing standing_;
  std::vector<Offer> offers_;
};

}  // namespace overtrick::bidding
