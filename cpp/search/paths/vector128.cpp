#include "search/paths/paths.hpp"

#ifdef OVERTRICK_HAS_VECTOR128_PATH
#define OVERTRICK_PATH vector128
#define OVERTRICK_VECTOR_BITS 128
#ifdef __x86_64__
#define OVERTRICK_TARGET "sse4.2,popcnt"
#endif
#include "search/paths/compile.hpp"
#endif
