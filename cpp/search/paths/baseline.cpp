#include "search/paths/paths.hpp"

#ifdef OVERTRICK_HAS_BASELINE_PATH
#define OVERTRICK_PATH baseline
#define OVERTRICK_VECTOR_BITS 0
#include "search/paths/compile.hpp"
#endif
