// Compiles the kernel for the path that the including file describes:
//
//   OVERTRICK_PATH          its namespace
//   OVERTRICK_VECTOR_BITS   0, 128 or 256
//   OVERTRICK_TARGET        the instructions to turn on, if any
#pragma once

#include "search/kernel/prelude.hpp"

#define OVERTRICK_PRAGMA(text) _Pragma(#text)
#define OVERTRICK_EXPANDED_PRAGMA(text) OVERTRICK_PRAGMA(text)

// A pragma, not a compiler flag: with a flag, the linker could keep this file's copy of a standard-library
// function for every path.
#if defined(OVERTRICK_TARGET) && defined(__clang__)
OVERTRICK_EXPANDED_PRAGMA(clang attribute push(__attribute__((target(OVERTRICK_TARGET))),
                                               apply_to = function))
#elif defined(OVERTRICK_TARGET)
#pragma GCC push_options
OVERTRICK_EXPANDED_PRAGMA(GCC target(OVERTRICK_TARGET))
#endif

#include "search/kernel/deal_prover.hpp"

namespace overtrick::OVERTRICK_PATH {

std::unique_ptr<Prover> new_prover(std::size_t memory, Heartbeat heartbeat) {
  return std::unique_ptr<Prover>(new DealProver<Search<>>(memory, fitted_network(), std::move(heartbeat)));
}

}  // namespace overtrick::OVERTRICK_PATH

#if defined(OVERTRICK_TARGET) && defined(__clang__)
#pragma clang attribute pop
#elif defined(OVERTRICK_TARGET)
#pragma GCC pop_options
#endif
