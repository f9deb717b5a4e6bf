// All that one seat's calls have shown and denied, and some hands that would have made them.
#pragma once

#include "bidding/cells.hpp"
#include "bidding/judge.hpp"

namespace overtrick::bidding {

// How a hand comes to make one call: the first rule that it fits decides, and after the rules the judge.
struct Route {
  std::vector<std::pair<std::shared_ptr<dealing::Condition>, bool>>
      rules;                           // each with whether it gives this call
  std::shared_ptr<const Judge> judge;  // none if it never gives this call
  int call;

  float regret(
      const Counted& hand) const;  // nought if the hand makes the call; infinite if it is nowhere near
};

class Shown {
 public:
  // `cells` must hold every hand that makes all the calls, and at least one hand. `earlier` may be null.
  Shown(std::shared_ptr<const Shown> earlier, Route route, Cells cells, std::uint64_t seed);

  // Where few hands would make the calls, those that come nearest stand in for them.
  const std::vector<Cards>& hands() const { return hands_; }
  const Profile& profile() const { return profile_; }
  bool fits(Cards hand) const { return route_.regret(Counted(hand)) == 0 && fits_earlier(Counted(hand)); }

 private:
  bool fits_earlier(const Counted& hand) const;
  std::vector<Cards> find_hands(Cells cells, std::uint64_t seed) const;

  std::shared_ptr<const Shown> earlier_;
  Route route_;
  bool judged_;  // this call or an earlier one, which makes a hand slow to test
  std::vector<Cards> hands_;
  Profile profile_;
};

}  // namespace overtrick::bidding
