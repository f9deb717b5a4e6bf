#include "search/paths/paths.hpp"

#ifdef OVERTRICK_HAS_X86_V3_PATH
#define OVERTRICK_PATH x86_v3
#define OVERTRICK_VECTOR_BITS 256
#define OVERTRICK_TARGET "avx2,bmi,bmi2,lzcnt,popcnt"
#include "search/paths/compile.hpp"
#endif
