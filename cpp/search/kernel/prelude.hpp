// All that the kernel takes from outside. A path includes this before it turns on its CPU's instructions, so
// that shared code is never compiled with them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <climits>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#if OVERTRICK_VECTOR_BITS && defined(__x86_64__)
#include <immintrin.h>
#elif OVERTRICK_VECTOR_BITS && defined(__aarch64__)
#include <arm_neon.h>
#elif OVERTRICK_VECTOR_BITS
#include <wasm_simd128.h>
#endif

#include "search/network.hpp"
#include "search/prover.hpp"
#include "search/reserved.hpp"
#include "search/team.hpp"

#ifdef _MSC_VER
#define OVERTRICK_INLINE __forceinline
#define OVERTRICK_NOINLINE __declspec(noinline)
#else
#define OVERTRICK_INLINE [[gnu::always_inline]] inline
#define OVERTRICK_NOINLINE [[gnu::noinline]]
#endif

// An invariant that test builds check, and that other builds let the compiler rely on.
#ifndef NDEBUG
#define OVERTRICK_ASSUME(condition) assert(condition)
#elif defined(_MSC_VER)
#define OVERTRICK_ASSUME(condition) __assume(condition)
#else
#define OVERTRICK_ASSUME(condition) ((condition) ? void() : __builtin_unreachable())
#endif
