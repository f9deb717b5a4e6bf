// Workers that share out numbered jobs. Threads live only during a call, so a pool survives a fork.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "search/prover.hpp"

namespace overtrick {

// Called on the calling thread, many times a second, with the number of jobs done. It may throw to stop the
// work.
using Progress = std::function<void(std::size_t)>;

class Crew;

class Pool {
 public:
  using Job = std::function<void(Prover&, std::size_t)>;
  static constexpr int kMaxThreads = 1024;

  // `memory` bounds each worker's prover.
  Pool(int threads, std::size_t memory, std::string path);
  ~Pool();

  // Runs jobs 0 to count - 1, starting them in that order. One call at a time.
  void run(std::size_t count, const Job& job, const Progress& progress = {});

  // The same, but once every job has been started, idle workers join those still running. So several may run
  // a job at once and come to its end together, and the others are stopped by an exception. A job must ask
  // the same questions whoever runs it, all about one deal and strain.
  void run_together(std::size_t count, const Job& job, const Progress& progress = {});

  std::uint64_t nodes() const;      // of the last call
  std::size_t memory_used() const;  // each worker's peak in the last call, added up

 private:
  struct Call;
  struct Worker {
    std::unique_ptr<Prover> prover;
    std::uint64_t nodes = 0;
    std::size_t memory_used = 0;
  };

  void run_call(Call& call, std::size_t most_workers);
  void work(Call& call, std::size_t worker_number);
  void add_prover(std::size_t worker_number);

  std::size_t memory_;
  std::string path_;
  std::vector<Worker> workers_;
  std::unique_ptr<Crew> crew_;
  std::atomic<Call*> call_ = nullptr;
};

}  // namespace overtrick
