// The settings and the idle solvers: the only global state in Overtrick's C++, as most of this interface has
// no handles. It is all atomic, so a fork leaves no lock held, and calls that meet do not wait for each
// other.
#pragma once

#include "batch/pool.hpp"

namespace overtrick::dds {

// One who comes back for what a prover has learned: a thread index, or a context. Only so many provers are
// kept, for the clients that called last, so any number of clients keep to bounded memory.
struct Client {
  std::uint64_t number;
  std::atomic<int> megabytes = 0;  // the most for its prover; unless it is positive, the library's setting
};

Client thread_client(int thread);
Client new_client();
Client& context_client(void* context);

// Lends the prover kept for that client, or a new one if it is in use.
void with_prover(const Client& client, const std::function<void(Prover&)>& work);
void free_prover(const Client& client);

inline constexpr int kThreadsAsSet = 0;

// Unless `most_threads` is positive, the pool has as many as the library is set to.
void with_pool(int most_threads, const std::function<void(Pool&)>& work);

}  // namespace overtrick::dds
