// Which worker does which job. Once every job has been started, idle workers may join those still running.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "search/prover.hpp"
#include "search/team.hpp"

namespace overtrick {

class Crew {
 public:
  using Job = std::function<void(Prover&, std::size_t)>;
  // A call starts no more threads than this for each of its jobs: more would cost as much as they bring.
  static constexpr std::size_t kWorkersForAJob = 8;

  explicit Crew(std::size_t workers) : workers_(workers) {}

  // Only while nobody is working.
  void begin(std::size_t jobs, bool together);

  // Runs the next job, or else helps with one that is running. False if there was nothing to do.
  bool take_turn(std::size_t worker, Prover& prover, const Job& job);

  // For the worker's heartbeat. Ends its turn if somebody else has finished the job.
  void check_in(std::size_t worker) const;

  std::size_t done() const { return done_; }

 private:
  // A job that others may join.
  struct Shared {
    Team team;
    std::size_t job = 0;
    int members = 0;
    std::atomic<bool> finished = true;
  };

  struct Worker {
    std::unique_ptr<Shared> own;
    Shared* joined = nullptr;
  };

  void work_in_team(Worker& worker, int member, Prover& prover, const Job& job);
  Shared* neediest() const;

  std::vector<Worker> workers_;
  std::size_t jobs_ = 0, first_shared_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::mutex mutex_;  // over `started_`, and each worker's `own` with its job and members
  std::size_t started_ = 0;
};

}  // namespace overtrick
