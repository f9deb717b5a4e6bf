// What an x86-64 processor and its system can run. The compilers' own check needs a library that Windows
// lacks.
#pragma once

#include <cpuid.h>

namespace overtrick {

struct CpuId {
  unsigned a = 0, b = 0, c = 0, d = 0;

  explicit CpuId(unsigned leaf) { __get_cpuid_count(leaf, 0, &a, &b, &c, &d); }
};

inline bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

inline bool runs_sse4() { return has_all(CpuId(1).c, bit_SSE4_1 | bit_SSE4_2 | bit_POPCNT); }

inline bool system_saves_avx_registers() {
  if (!has_all(CpuId(1).c, bit_OSXSAVE | bit_AVX)) return false;
  unsigned saved, unused;
  __asm__ volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
  return has_all(saved, 0b110);
}

inline bool runs_x86_v3() {
  return runs_sse4() && system_saves_avx_registers() && has_all(CpuId(7).b, bit_AVX2 | bit_BMI | bit_BMI2) &&
         has_all(CpuId(0x80000001).c, bit_LZCNT);
}

}  // namespace overtrick
