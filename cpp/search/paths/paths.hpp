// The search is compiled once for each kind of CPU, each time in a namespace of its own.
#pragma once

#include "search/prover.hpp"

// The tuned paths need GCC or Clang. GCC does not align the stack for AVX on Windows, so there only Clang
// will do.
// In its Visual Studio form, Clang declares the instructions for them from version 19.
#if defined(__GNUC__) || __clang_major__ >= 19
#if defined(__x86_64__) || defined(__aarch64__) || defined(__wasm_simd128__)
#define OVERTRICK_HAS_VECTOR128_PATH
#endif
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define OVERTRICK_HAS_X86_V3_PATH
#endif
#endif

// A WebAssembly module is downloaded, and cannot choose as it runs: it has one path.
#ifndef __wasm_simd128__
#define OVERTRICK_HAS_BASELINE_PATH
#endif

namespace overtrick {

namespace baseline {
std::unique_ptr<Prover> new_prover(std::size_t memory, Heartbeat heartbeat);
}
namespace vector128 {
std::unique_ptr<Prover> new_prover(std::size_t memory, Heartbeat heartbeat);
}
namespace x86_v3 {
std::unique_ptr<Prover> new_prover(std::size_t memory, Heartbeat heartbeat);
}

}  // namespace overtrick
