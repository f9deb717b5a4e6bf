// The choice among natural calls, by expected score and by what experts do.
//
// A call's score is what we expect if it ends the auction, plus an allowance for what may follow it: a better
// contract, a close game or slam, the opponents' bidding on. Its habit is the logarithm of the odds that an
// expert would choose it. Its value is the score less a charge that grows with its rarity among experts.
#pragma once

#include "bidding/forecast.hpp"
#include "bidding/holdings.hpp"
#include "bidding/network.hpp"
#include "dealing/condition.hpp"

namespace overtrick::bidding {

inline constexpr int kPass = 0, kFirstBid = 3, kBids = 35;  // calls' numbers; the doubles are 1 and 2

// The IMPs that a call must gain to make up for being unlike an expert's.
struct Anchor {
  float slope;         // for each unit of habit by which it trails the commonest offer
  float odd, steeper;  // beyond `odd` units, each costs this much more
  float silence;       // for passing their bid
  float silent_slope;  // more for each unit, for passing their bid or ours below game
};

struct Weights {
  Network allowance, habit;
  Anchor anchor;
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

// What the bidder remembers of the auction.
struct Standing {
  int bid = 0;  // from 0 for one club
  int doubles = 0;
  bool ours = false;
  bool playable = true;  // not a forcing or artificial bid, which its side will take further
  bool we_are_vulnerable = false, they_are_vulnerable = false;
  bool forced = false, game_forced = false, they_are_game_forced = false;
  bool we_opened = false, passed_hand = false, partner_passed_hand = false;
  bool values_shown = false;  // this hand has limited itself
  bool partner_jumped = false, partner_bid_notrump = false, right_passed = false;
  int own_actions = 0, partners_actions = 0;  // calls other than passes
  int partners_call = -1;                     // his latest, if any
  Strain trumps = -1;                         // if agreed
  unsigned our_suits = 0, their_suits = 0;    // a bit for each
  int setting = 0;                            // added to each offer's kind
};

struct Offer {
  int call;
  int kind;
  Strain strain;  // the one that the call is about; negative for that of the last bid
  bool playable;
  bool below_game;  // and so not playable in a game force
  bool from_table;
  float anchoring;  // how far experts' habit binds it, from nought to one
  std::shared_ptr<dealing::Condition> promise;
};

struct Appraisal {
  int offer;
  float worth;  // if the auction ends there
  float score, habit, value;
  Features features;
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
  static constexpr float kNone = -100;  // the worth of a contract that can no longer be bid

  // One hand's expected scores. The arrays by bid hold the best that can be had from that bid upwards.
  struct Prospects {
    Forecast chances;
    std::array<Stakes::ByLevel, kStrains> plain, doubled;
    std::array<float, 3> standing;  // by doubles
    std::array<float, kBids + 1> part_score, game, slam, theirs;
    std::array<int, kBids + 1> their_bid;
    std::array<float, kBids + kStrains> in_strain;
    std::array<float, kSuits> length;
    float shortest;
  };
  using Kept = std::uint64_t;  // a bit for each offer

  Kept promises_kept(const Counted& hand) const;
  Prospects prospects(Cards hand) const;
  std::vector<Appraisal> appraise(Cards hand, Kept kept) const;
  int bid_after(const Offer& offer) const {
    return offer.call >= kFirstBid ? offer.call - kFirstBid : standing_.bid;
  }

  // In features.cpp. `describe_scores` gives the offer's worth.
  Features auction_features() const;
  void describe_hand(Cards hand, const Prospects& ahead, Features& features) const;
  float describe_scores(const Prospects& ahead, const Offer& offer, Features& features) const;
  void describe_cards(Cards hand, const Prospects& ahead, const Offer& offer, Features& features) const;

  std::shared_ptr<const Forecaster> forecaster_;
  std::shared_ptr<const Stakes> stakes_;
  std::shared_ptr<const Weights> weights_;
  Profile own_;
  Standing standing_;
  std::vector<Offer> offers_;
  Features of_auction_;
};

}  // namespace overtrick::bidding
