#include "dealing/dealer.hpp"

#include <atomic>
#include <cassert>
#include <chrono>
#include <future>

#include "core/errors.hpp"

namespace overtrick::dealing {
namespace {

constexpr int kTriesBetweenPolls = 256;
constexpr std::size_t kTriesForThread = 50'000;  // fewer do not pay for starting one

std::string contradiction(const Request& request, const Conditions& conditions) {
  std::string words;
  for (const Requirement& requirement : request.requirements) {
    if (!std::ranges::count(conditions, &requirement.condition)) continue;
    words += (words.empty() ? "" : " and ") + requirement.words;
  }
  return "no deal fits: it cannot be that " + words +
         (request.known == Hands{} ? "" : ", with the cards given");
}

Plan checked_plan(const Request& request, const Poll& poll) {
  check_known(request.known);
  Conditions conditions;
  for (const Requirement& requirement : request.requirements) conditions.push_back(&requirement.condition);
  Plan plan = make_plan(request.known, conditions, poll);
  if (!plan.weights->deals()) throw BadInput(contradiction(request, plan.weighted));
  return plan;
}

// Runs `work` on each of `threads` new threads, and polls meanwhile. The first exception stops them all.
void run_on_threads(std::size_t threads, const std::function<void(const Poll&)>& work, const Poll& poll) {
  struct Stopped {};
  std::atomic<bool> stop = false;
  const auto work_until_stopped = [&] {
    try {
      work([&] {
        if (stop) throw Stopped{};
      });
    } catch (const Stopped&) {
    } catch (...) {
      stop = true;
      throw;
    }
  };
  std::vector<std::future<void>> workers;  // each waits for its thread when destroyed
  try {
    while (workers.size() < threads) workers.push_back(std::async(std::launch::async, work_until_stopped));
    for (auto& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (poll) poll();
      }
      worker.get();
    }
  } catch (...) {
    stop = true;
    throw;
  }
}

}  // namespace

Dealer::Dealer(Request request, const Poll& poll)
    : request_(std::move(request)),
      plan_(checked_plan(request_, poll)),
      sampler_(request_.known, plan_.weights, plan_.tested) {}

Hands Dealer::deal(const Source& source, std::uint64_t index, const Poll& poll) const {
  Random random(source, index);
  Hands hands;
  std::int64_t tries = 0;
  for (std::int64_t refusals = 0; tries < kMostTries && refusals < kMostRefusals;) {
    if (++tries % kTriesBetweenPolls == 0 && poll) poll();
    if (!sampler_.attempt(random, hands)) continue;
    // The weighted conditions are never tested, as the draw alone must meet them.
    assert(std::ranges::all_of(plan_.weighted, [&](const Condition* met) { return met->holds(hands); }));
    if (!request_.last_test || request_.last_test(hands)) return hands;
    ++refusals;
  }
  throw BadInput(
      "no deal fitted in " + std::to_string(tries) +
      " tries: the constraints are impossible, or too rare for what the dealer can weight exactly");
}

bool Dealer::attempt(const Source& source, std::uint64_t index, Hands& hands) const {
  Random random(source, index);
  return sampler_.attempt(random, hands) && (!request_.last_test || request_.last_test(hands));
}

void Dealer::deal_many(const Source& source, std::uint64_t first, std::span<Hands> deals, int threads,
                       const Poll& poll) const {
  const std::size_t batch = std::max(1, 4 * kTriesBetweenPolls / plan_.tries);
  std::atomic<std::size_t> taken = 0;
  const auto work = [&](const Poll& check) {
    for (std::size_t start; (start = taken.fetch_add(batch)) < deals.size();) {
      if (check) check();
      const std::size_t end = std::min(start + batch, deals.size());
      for (std::size_t at = start; at < end; ++at) deals[at] = deal(source, first + at, check);
    }
  };
  const auto useful =
      std::min<std::size_t>(std::max(threads, 1), deals.size() * plan_.tries / kTriesForThread);
  useful > 1 ? run_on_threads(useful, work, poll) : work(poll);
}

}  // namespace overtrick::dealing
