// A search's dealings with its team, if it has one.
#pragma once

#include "search/kernel/trick.hpp"

namespace overtrick::OVERTRICK_PATH {

class Teammate {
 public:
  void join(Team* team, int member) {
    team_ = team, member_ = member, read_ = 0;
    shares_from_ = team ? kSharesFrom : kNever;
    splits_from_ = team ? kSplitsFrom : kNever;
    given_.clear();
  }

  bool has_team() const { return team_; }
  int member() const { return member_; }

  bool shares(const Trick& trick) const { return trick.left >= shares_from_; }
  OVERTRICK_NOINLINE void give(Finding finding) {
    finding.member = static_cast<std::uint8_t>(member_);
    given_.push_back(finding);
  }

  template <class Memory>
  void exchange(Memory& table) {
    team_->exchange(member_, given_, read_, taken_);
    table.take_in(taken_);
    taken_.clear();
  }

  // Whether members share out the leads to this trick.
  bool splits(const Trick& trick) const { return trick.left >= splits_from_; }
  bool is_searching(const Trick& trick, Cards lead) const { return team_->is_marked(hash_of(trick, lead)); }
  void set_searching(const Trick& trick, Cards lead, bool searching) {
    team_->mark(hash_of(trick, lead), searching);
  }

  // The next discard or ruff to try. Members start from different suits.
  Cards next_spare(Cards untried) const {
    const int turn = kLaneBits * member_;
    return std::rotl(lowest_bit(std::rotr(untried, turn)), turn);
  }

 private:
  // With fewer tricks left, it is quicker to prove a thing again than to pass it on, or to ask who is at
  // work.
  static constexpr int kSharesFrom = 5, kSplitsFrom = 9;
  static constexpr int kNever = kRanks + 1;

  static std::uint64_t hash_of(const Trick& trick, Cards lead) {
    return hashed(std::rotl(hashed(trick.live), 32) + kLaneBits * lowest_card(lead) + trick.target);
  }

  Team* team_ = nullptr;
  int member_ = 0, shares_from_ = kNever, splits_from_ = kNever;
  std::uint64_t read_ = 0;
  std::vector<Finding> given_, taken_;
};

}  // namespace overtrick::OVERTRICK_PATH
