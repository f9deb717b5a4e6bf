#include <algorithm>

#include "core/errors.hpp"
#include "search/paths/paths.hpp"

#if defined(OVERTRICK_HAS_VECTOR128_PATH) && defined(__x86_64__)
#include "search/paths/x86_features.hpp"
#endif

namespace overtrick {
namespace {

struct Path {
  std::string name;
  decltype(&baseline::new_prover) make;
};

std::vector<Path> usable_paths() {
  std::vector<Path> paths;
#ifdef OVERTRICK_HAS_BASELINE_PATH
  paths.push_back({"baseline", baseline::new_prover});
#endif
#if defined(OVERTRICK_HAS_VECTOR128_PATH) && defined(__x86_64__)
  static const bool has_sse4 = runs_sse4();  // asking is slow in a virtual machine
  if (has_sse4) paths.push_back({"vector128", vector128::new_prover});
#elif defined(OVERTRICK_HAS_VECTOR128_PATH)
  paths.push_back({"vector128", vector128::new_prover});
#endif
#ifdef OVERTRICK_HAS_X86_V3_PATH
  static const bool has_v3 = runs_x86_v3();
  if (has_v3) paths.push_back({"x86-64-v3", x86_v3::new_prover});
#endif
  return paths;
}

std::unique_ptr<Prover> make_within(const Path& path, std::size_t memory, Heartbeat heartbeat) {
  try {
    return path.make(memory, std::move(heartbeat));
  } catch (const std::bad_alloc&) {
    throw BadInput("the system will not set aside " + std::to_string(memory) + " bytes; ask for less memory");
  }
}

}  // namespace

std::vector<std::string> cpu_paths() {
  std::vector<std::string> names;
  for (const Path& path : usable_paths()) names.push_back(path.name);
  return names;
}

std::unique_ptr<Prover> make_prover(const std::string& path, std::size_t memory, Heartbeat heartbeat) {
  if (memory < kMinMemory) {
    throw BadInput("memory must be at least " + std::to_string(kMinMemory) + " bytes, not " +
                   std::to_string(memory));
  }
  std::string names;
  for (const Path& usable : usable_paths()) {
    if (usable.name == path) return make_within(usable, memory, std::move(heartbeat));
    names += (names.empty() ? "" : ", ") + usable.name;
  }
  throw BadInput("this CPU has no path called '" + path + "'; it has " + names);
}

}  // namespace overtrick
