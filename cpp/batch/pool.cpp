#include "batch/pool.hpp"

#include <algorithm>
#include <future>
#include <system_error>

#include "batch/crew.hpp"
#include "core/errors.hpp"

namespace overtrick {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kReportEvery{25};

// Unwinds a worker after another has failed.
struct Stopped {};

}  // namespace

struct Pool::Call {
  std::size_t count;
  const Job& job;
  const Progress& progress;
  bool together;
  Clock::time_point next_report = Clock::now() + kReportEvery;
  std::atomic<bool> stopping = false;
  std::exception_ptr failure = nullptr;

  // Worker 0 is the calling thread.
  void check_in(std::size_t worker_number, const Crew& crew) {
    if (stopping) throw Stopped{};
    if (worker_number != 0 || !progress || Clock::now() < next_report) return;
    progress(crew.done());
    next_report = Clock::now() + kReportEvery;
  }

  template <class Step>
  void keeping_first_failure(Step step) {
    try {
      step();
    } catch (...) {
      if (!stopping.exchange(true)) failure = std::current_exception();
    }
  }
};

Pool::Pool(int threads, std::size_t memory, std::string path) : memory_(memory), path_(std::move(path)) {
  if (threads < 1 || threads > kMaxThreads) {
    throw BadInput("threads must be from 1 to " + std::to_string(kMaxThreads) + ", not " +
                   std::to_string(threads));
  }
  workers_.resize(threads);
  crew_ = std::make_unique<Crew>(threads);
  add_prover(0);
}

Pool::~Pool() = default;

void Pool::add_prover(std::size_t worker_number) {
  workers_[worker_number].prover = make_prover(path_, memory_, [this, worker_number] {
    call_.load()->check_in(worker_number, *crew_);
    crew_->check_in(worker_number);
  });
}

void Pool::work(Call& call, std::size_t worker_number) {
  call.keeping_first_failure([&] {
    Worker& worker = workers_[worker_number];
    if (!worker.prover) add_prover(worker_number);
    worker.prover->forget();
    for (bool worked = true; worked;) {
      call.check_in(worker_number, *crew_);
      const std::uint64_t nodes_before = worker.prover->nodes();
      worked = crew_->take_turn(worker_number, *worker.prover, call.job);
      worker.nodes += worker.prover->nodes() - nodes_before;
      if (worked) worker.memory_used = std::max(worker.memory_used, worker.prover->memory_used());
    }
  });
}

void Pool::run(std::size_t count, const Job& job, const Progress& progress) {
  Call call{count, job, progress, false};
  run_call(call, count);
}

void Pool::run_together(std::size_t count, const Job& job, const Progress& progress) {
  Call call{count, job, progress, true};
  run_call(call, count * Crew::kWorkersForAJob);
}

void Pool::run_call(Call& call, std::size_t most_workers) {
  if (Call* idle = nullptr; !call_.compare_exchange_strong(idle, &call)) {
    throw BadInput("this pool is busy with another call");
  }
  for (Worker& worker : workers_) worker.nodes = worker.memory_used = 0;
  std::vector<std::future<void>> others;
  call.keeping_first_failure([&] {
    crew_->begin(call.count, call.together);
    try {
      others.reserve(workers_.size());
      for (std::size_t number = 1; number < std::min(workers_.size(), most_workers); ++number) {
        others.push_back(std::async(std::launch::async, [this, &call, number] { work(call, number); }));
      }
    } catch (const std::system_error&) {
      // The system has no more threads to give; those already started do all the jobs.
    }
    work(call, 0);
    for (const auto& other : others) {
      while (other.wait_for(kReportEvery) == std::future_status::timeout) call.check_in(0, *crew_);
    }
    if (call.progress && !call.stopping) call.progress(call.count);
  });
  others.clear();
  call_ = nullptr;
  if (call.failure) std::rethrow_exception(call.failure);
}

std::uint64_t Pool::nodes() const {
  std::uint64_t total = 0;
  for (const Worker& worker : workers_) total += worker.nodes;
  return total;
}

std::size_t Pool::memory_used() const {
  std::size_t total = 0;
  for (const Worker& worker : workers_) total += worker.memory_used;
  return total;
}

}  // namespace overtrick
