// The kernel for a program that looks inside it, such as a test or the fitting tool. Define OVERTRICK_PATH
// first.
#pragma once

#if defined(__AVX2__) && defined(__BMI2__)  // only sooner: every path visits the same nodes
#define OVERTRICK_VECTOR_BITS 256
#else
#define OVERTRICK_VECTOR_BITS 0
#endif
#include "search/kernel/prelude.hpp"
// The kernel comes after its prelude.
#include "search/kernel/deal_prover.hpp"
