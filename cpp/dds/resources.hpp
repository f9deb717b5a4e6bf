// The settings and the idle solvers: the only global state in Overtrick's C++, as this interface has no
// handles. It is all atomic, so a fork leaves no lock held, and calls that meet do not wait for each other.
#pragma once

#include "batch/pool.hpp"

namespace overtrick::dds {

void check_thread(int thread);

// Lends the prover kept for that thread's number, or a new one if it is in use.
void with_prover(int thread, const std::function<void(Prover&)>& work);
void with_pool(const std::function<void(Pool&)>& work);

}  // namespace overtrick::dds
