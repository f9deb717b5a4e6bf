#include "core/par.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/position.hpp"

namespace overtrick::scoring {
namespace {

using Bid = int;  // from 0 for 1C to 34 for 7NT
constexpr int kBids = kLevels * kStrains;

// Whatever fails is doubled.
constexpr Contract final_contract(Bid bid, int tricks) {
  const int level = bid / kStrains + 1;
  return {level, bid % kStrains, tricks < level + kBook};
}

// Declarer's scores, by vulnerability, bid and tricks.
using Scores = std::array<std::array<std::array<std::int16_t, kRanks + 1>, kBids>, 2>;

Scores all_scores() {
  Scores scores;
  for (const bool vulnerable : {false, true}) {
    for (Bid bid = 0; bid < kBids; ++bid) {
      for (int tricks = 0; tricks <= kRanks; ++tricks) {
        scores[vulnerable][bid][tricks] =
            static_cast<std::int16_t>(score(final_contract(bid, tricks), tricks, vulnerable));
      }
    }
  }
  return scores;
}

const Scores& scores() {
  static const Scores known = all_scores();
  return known;
}

// The side that can make the highest bid owns the deal. It picks a contract, and the others pass or
// sacrifice.
class Contest {
 public:
  Contest(const Table& table, Seat dealer, Vulnerability vulnerability, Turns turns)
      : table_(table), dealer_(dealer), vulnerability_(vulnerability), turns_(turns) {
    for (const int turn : turns == Turns::kBySeat ? std::array{0, 1, 2, 3} : std::array{0, 2, 1, 3}) {
      const Seat seat = seat_after(dealer, turn);
      for (Strain strain = 0; strain < kStrains; ++strain) {
        const Bid highest = highest_made(strain, seat);
        if (highest > highest_) highest_ = highest, owner_ = seat;
      }
    }
    // A lower bid in a strain never scores more, and never leaves the opponents a dearer way out.
    for (const Seat seat : {owner_, seat_after(owner_, 2)}) {
      for (Strain strain = 0; strain < kStrains; ++strain) {
        const Bid bid = highest_made(strain, seat);
        if (bid >= 0 && declarers_score(bid, seat) > gain_) gain_ = std::max(gain_, gain_from(bid, seat));
      }
    }
  }

  int north_south_score() const { return same_side(owner_, 0) ? gain_ : -gain_; }

  std::vector<ParContract> contracts() const {
    std::array<unsigned, kBids> declarers{};
    bool is_first = true, is_sacrificed = false;
    each_making_bid([&](Bid bid, Seat seat) {
      if (is_sacrificed || gain_from(bid, seat) != gain_) return;
      is_sacrificed = is_first && declarers_score(bid, seat) != gain_;
      is_first = false;
      each_end(bid, seat, [&](int gain, Bid last, Seat declarer) {
        if (gain == gain_) declarers[last] |= 1u << declarer;
      });
    });
    return lowest_in_each_strain(declarers);
  }

 private:
  int tricks(Bid bid, Seat seat) const { return table_[bid % kStrains][seat]; }
  // Negative if there is none.
  Bid highest_made(Strain strain, Seat seat) const {
    return (table_[strain][seat] - kBook - 1) * kStrains + strain;
  }
  bool makes(Bid bid, Seat seat) const { return tricks(bid, seat) > bid / kStrains + kBook; }

  int declarers_score(Bid bid, Seat seat) const {
    return scores_[is_vulnerable(vulnerability_, seat)][bid][tricks(bid, seat)];
  }

  // The owners' bids from the highest down, and for each the partner who calls first.
  template <class Visit>
  void each_making_bid(Visit visit) const {
    const Seat first = seat_after(dealer_, !same_side(dealer_, owner_));
    for (Bid bid = highest_; bid >= 0; --bid) {
      for (const Seat seat : {first, seat_after(first, 2)}) {
        if (makes(bid, seat)) visit(bid, seat);
      }
    }
  }

  // Where the auction may end after `bid` by `seat`, with the owners' score: there, or in the opponents'
  // hands.
  template <class Visit>
  void each_end(Bid bid, Seat seat, Visit visit) const {
    visit(declarers_score(bid, seat), bid, seat);
    for (const Seat opponent : {seat_after(seat), seat_after(seat, 3)}) {
      const Bid lowest = forestalls(opponent, bid, seat) ? bid : bid + 1;
      for (Bid higher = lowest; higher < std::min(lowest + kStrains, kBids); ++higher) {
        visit(-declarers_score(higher, opponent), higher, opponent);
      }
    }
  }

  int gain_from(Bid bid, Seat seat) const {
    int least = declarers_score(bid, seat);
    each_end(bid, seat, [&](int gain, Bid, Seat) { least = std::min(least, gain); });
    return least;
  }

  // Whether `opponent` can take `bid` itself, before `seat`, or a partner who does as well in it, has had a
  // turn.
  bool forestalls(Seat opponent, Bid bid, Seat seat) const {
    if (turns_ == Turns::kBySide) {
      return same_side(opponent, dealer_) && (makes(bid, opponent) || makes(bid + kStrains, seat));
    }
    for (Seat earlier = dealer_; earlier != opponent; earlier = seat_after(earlier)) {
      if (same_side(earlier, seat) && tricks(bid, earlier) >= tricks(bid, seat)) return false;
    }
    return true;
  }

  std::vector<ParContract> lowest_in_each_strain(const std::array<unsigned, kBids>& declarers) const {
    std::vector<ParContract> found;
    std::array<bool, kStrains> is_listed{};
    for (Bid bid = 0; bid < kBids; ++bid) {
      if (!declarers[bid] || std::exchange(is_listed[bid % kStrains], true)) continue;
      const int taken = tricks(bid, std::countr_zero(declarers[bid]));
      found.push_back({final_contract(bid, taken), declarers[bid], taken});
    }
    return found;
  }

  const Scores& scores_ = scores();
  const Table& table_;
  Seat dealer_;
  Vulnerability vulnerability_;
  Turns turns_;
  Bid highest_ = -1;
  Seat owner_ = 0;
  int gain_ = 0;  // the owners' par score
};

}  // namespace

Par par(const Table& table, Seat dealer, Vulnerability vulnerability, Turns turns) {
  const Contest contest(table, dealer, vulnerability, turns);
  return {contest.north_south_score(), contest.contracts()};
}

int par_score(const Table& table, Seat dealer, Vulnerability vulnerability) {
  return Contest(table, dealer, vulnerability, Turns::kBySeat).north_south_score();
}

}  // namespace overtrick::scoring
