#include "batch/crew.hpp"

#include <algorithm>

namespace overtrick {
namespace {

// Being open to a team costs a few percent, so only a call's last jobs are: this many for each worker.
constexpr std::size_t kSharedJobs = 3;

struct FinishedByAnother {};

}  // namespace

void Crew::begin(std::size_t jobs, bool together) {
  jobs_ = jobs, started_ = 0, done_ = 0;
  first_shared_ = jobs - std::min(jobs, together && workers_.size() > 1 ? kSharedJobs * workers_.size() : 0);
  for (Worker& worker : workers_) {
    worker.joined = nullptr;
    if (worker.own) worker.own->finished = true;
  }
}

bool Crew::take_turn(std::size_t number, Prover& prover, const Job& job) {
  Worker& worker = workers_[number];
  std::unique_lock lock(mutex_);
  if (started_ < first_shared_) {
    const std::size_t index = started_++;
    lock.unlock();
    prover.join(nullptr, 0);
    job(prover, index);
    ++done_;
    return true;
  }
  if (started_ < jobs_) {
    // Nobody helps while jobs wait, so this worker's last team is empty.
    if (!worker.own) worker.own = std::make_unique<Shared>();
    worker.joined = worker.own.get();
    worker.own->team.clear();
    worker.own->job = started_++, worker.own->members = 0, worker.own->finished = false;
  } else if (worker.joined = neediest(); !worker.joined) {
    return false;
  }
  const int member = worker.joined->members++;
  lock.unlock();
  work_in_team(worker, member, prover, job);
  return true;
}

void Crew::work_in_team(Worker& worker, int member, Prover& prover, const Job& job) {
  Shared& shared = *worker.joined;
  prover.join(&shared.team, member);
  try {
    job(prover, shared.job);
    if (!shared.finished.exchange(true)) ++done_;
  } catch (const FinishedByAnother&) {
    // Its answer is already stored.
  }
  worker.joined = nullptr;
}

Crew::Shared* Crew::neediest() const {
  Shared* found = nullptr;
  for (const Worker& worker : workers_) {
    Shared* const shared = worker.own.get();
    if (!shared || shared->finished || shared->members == Team::kMostMembers) continue;
    if (!found || shared->members < found->members) found = shared;
  }
  return found;
}

void Crew::check_in(std::size_t worker) const {
  const Shared* const joined = workers_[worker].joined;
  if (joined && joined->finished.load(std::memory_order_relaxed)) throw FinishedByAnother{};
}

}  // namespace overtrick
