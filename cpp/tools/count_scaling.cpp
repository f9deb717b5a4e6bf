// How far one question would spread over more cores than this machine has, found by counting nodes.
//   count_scaling DEALS SEED WORKERS...
// The workers take turns, and the one that has searched least goes next, as if each had a core of its own.
// The answer is the nodes of one worker alone over those of the busiest. It leaves out the cost of passing
// findings on.
#include <algorithm>
#include <condition_variable>
#include <cstdio>
#include <string>
#include <thread>

#include "batch/crew.hpp"
#include "search/solver.hpp"
#include "tools/random_positions.hpp"

namespace overtrick {
namespace {

class TakingTurns {
 public:
  explicit TakingTurns(std::size_t workers)
      : crew_(workers), clocks_(workers), starts_(workers), turns_(workers) {
    for (std::size_t worker = 0; worker < workers; ++worker) {
      provers_.push_back(make_prover(cpu_paths().back(), kDefaultMemory, [this, worker] {
        wait_for_turn(worker, nodes_of(worker));
        crew_.check_in(worker);
      }));
    }
  }

  // The nodes of the busiest worker.
  std::uint64_t run(std::size_t jobs, const Crew::Job& job) {
    crew_.begin(jobs, true);
    std::ranges::fill(clocks_, 0);
    for (std::size_t worker = 0; worker < provers_.size(); ++worker)
      starts_[worker] = provers_[worker]->nodes();
    std::vector<std::thread> threads;
    for (std::size_t worker = 0; worker < provers_.size(); ++worker) {
      threads.emplace_back([&, worker] {
        provers_[worker]->forget();
        do wait_for_turn(worker, nodes_of(worker));
        while (crew_.take_turn(worker, *provers_[worker], job));
        wait_for_turn(worker, kLeft);
      });
    }
    for (std::thread& thread : threads) thread.join();
    std::uint64_t most = 0;
    for (std::size_t worker = 0; worker < provers_.size(); ++worker) most = std::max(most, nodes_of(worker));
    return most;
  }

 private:
  static constexpr std::uint64_t kLeft = UINT64_MAX;

  std::uint64_t nodes_of(std::size_t worker) const { return provers_[worker]->nodes() - starts_[worker]; }
  std::size_t furthest_behind() const { return std::ranges::min_element(clocks_) - clocks_.begin(); }

  void wait_for_turn(std::size_t worker, std::uint64_t clock) {
    std::unique_lock lock(mutex_);
    clocks_[worker] = clock;
    turns_[furthest_behind()].notify_one();
    turns_[worker].wait(lock, [&] { return clock == kLeft || furthest_behind() == worker; });
  }

  Crew crew_;
  std::vector<std::unique_ptr<Prover>> provers_;
  std::vector<std::uint64_t> clocks_, starts_;
  std::vector<std::condition_variable> turns_;
  std::mutex mutex_;
};

struct Counts {
  double table = 0, leads = 0, contract = 0;
};

Counts count_nodes(std::size_t workers, int deals, std::uint64_t seed) {
  TakingTurns team(workers);
  RandomPositions random(seed);
  Counts counts;
  for (int deal = 0; deal < deals; ++deal) {
    const Position position = random.ending(kRanks);
    counts.table += team.run(kStrains, [&](Prover& prover, std::size_t job) {
      strain_row(prover, position.hands, kNotrump - static_cast<Strain>(job));
    });
    counts.leads += team.run(1, [&](Prover& prover, std::size_t) { card_values(prover, position); });
    counts.contract += team.run(1, [&](Prover& prover, std::size_t) { most_tricks(prover, position); });
  }
  return counts;
}

}  // namespace
}  // namespace overtrick

int main(int count, char** arguments) {
  if (count < 4) return std::fputs("usage: count_scaling DEALS SEED WORKERS...\n", stderr), 2;
  const auto counted = [&](std::size_t workers) {
    return overtrick::count_nodes(workers, std::stoi(arguments[1]), std::stoull(arguments[2]));
  };
  const overtrick::Counts alone = counted(1);
  std::puts("workers  a table  every lead  a contract");
  for (int index = 3; index < count; ++index) {
    const overtrick::Counts together = counted(std::stoul(arguments[index]));
    std::printf("%7s %8.2f %11.2f %11.2f\n", arguments[index], alone.table / together.table,
                alone.leads / together.leads, alone.contract / together.contract);
  }
}
