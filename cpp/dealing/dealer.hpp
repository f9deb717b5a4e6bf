// Draws deals uniformly from those that fit a request.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "dealing/plan.hpp"
#include "dealing/sampler.hpp"

namespace overtrick::dealing {

using overtrick::Key, overtrick::Source;  // what a caller deals from

// A dealer gives up when one deal has taken this many tries, or this many refusals by the last test.
inline constexpr std::int64_t kMostTries = 30'000'000;
inline constexpr std::int64_t kMostRefusals = 1'000'000;

struct Requirement {
  Condition condition;
  std::string words;  // for errors: "North has 25+ HCP"
};

struct Request {
  Hands known{};  // cards whose holders are given: whole hands, or parts of them
  // Each is weighted or tested whole, so give the parts of an "and" one by one.
  std::vector<Requirement> requirements;
  // If set, a deal that meets the requirements must pass this too.
  std::function<bool(const Hands&)> last_test;
};

// It never changes, so any number of threads may use one. `poll` is called only on the calling thread.
class Dealer {
 public:
  // Throws BadInput if it finds that no deal fits.
  explicit Dealer(Request request, const Poll& poll = {});
  Dealer(const Dealer&) = delete;
  Dealer& operator=(const Dealer&) = delete;

  // Deal number `index` of a source. Throws BadInput if it gives up.
  Hands deal(const Source& source, std::uint64_t index, const Poll& poll = {}) const;

  // Fills `deals` with those numbered from `first`.
  void deal_many(const Source& source, std::uint64_t first, std::span<Hands> deals, int threads,
                 const Poll& poll = {}) const;

  // One try, from stream number `index`: whether `hands` fits everything.
  bool attempt(const Source& source, std::uint64_t index, Hands& hands) const;

  // Of the deals with the known cards, the share from which tries are drawn.
  double share() const { return share_of(*plan_.weights, request_.known); }
  // Roughly how many tries a deal takes, as far as a short trial can see.
  int tries() const { return plan_.tries; }

 private:
  Request request_;
  Plan plan_;  // points into the request
  Sampler sampler_;
};

}  // namespace overtrick::dealing
