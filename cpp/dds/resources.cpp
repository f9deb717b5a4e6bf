#include "dds/resources.hpp"

#include <algorithm>
#include <thread>

#include "dds/boundary.hpp"

namespace overtrick::dds {
namespace {

constexpr int kOneThread = 0, kOpenMp = 2, kBoost = 4, kStandardThreads = 5;
constexpr int kMegabyteBits = 20;

int cores() {
  static const int count = std::clamp<int>(std::thread::hardware_concurrency(), 1, Pool::kMaxThreads);
  return count;
}

constinit std::atomic<int> chosen_threads = 0;  // 0 until it is set
constinit std::atomic<int> threading = kStandardThreads;
constinit std::atomic<std::size_t> memory = kDefaultMemory;  // for each prover

int threads() {
  const int chosen = chosen_threads;
  return chosen ? chosen : cores();
}

// Keeps one idle tool. A tool that was out while the settings changed is not kept.
template <class Tool>
class Shelf {
 public:
  ~Shelf() { clear(); }

  template <class Make>
  void lend(Make make, const std::function<void(Tool&)>& work) {
    const unsigned age = clearances_;
    std::unique_ptr<Tool> tool(idle_.exchange(nullptr));
    if (!tool) tool = make();
    work(*tool);
    if (age == clearances_) delete idle_.exchange(tool.release());
  }

  void clear() {
    ++clearances_;
    delete idle_.exchange(nullptr);
  }

 private:
  std::atomic<Tool*> idle_ = nullptr;
  std::atomic<unsigned> clearances_ = 0;
};

constinit std::array<Shelf<Prover>, Pool::kMaxThreads> provers;
constinit Shelf<Pool> pool;

#if defined(__CYGWIN__)
constexpr int kSystem = 2;
#elif defined(_WIN32)
constexpr int kSystem = 1;
#elif defined(__linux__)
constexpr int kSystem = 3;
#elif defined(__APPLE__)
constexpr int kSystem = 4;
#else
constexpr int kSystem = 0;
#endif

#if defined(__clang__)
constexpr int kCompiler = 4;
#elif defined(__MINGW32__)
constexpr int kCompiler = 2;
#elif defined(__GNUC__)
constexpr int kCompiler = 3;
#elif defined(_MSC_VER)
constexpr int kCompiler = 1;
#else
constexpr int kCompiler = 0;
#endif

}  // namespace

void check_thread(int thread) { require(thread >= 0 && thread < threads(), RETURN_THREAD_INDEX); }

void with_prover(int thread, const std::function<void(Prover&)>& work) {
  provers[thread].lend([] { return make_prover(cpu_paths().back(), memory); }, work);
}

void with_pool(const std::function<void(Pool&)>& work) {
  const int workers = threading == kOneThread ? 1 : threads();
  pool.lend([&] { return std::make_unique<Pool>(workers, memory, cpu_paths().back()); }, work);
}

}  // namespace overtrick::dds

using namespace overtrick;
using namespace overtrick::dds;

void STDCALL FreeMemory() {
  for (auto& shelf : provers) shelf.clear();
  pool.clear();
}

void STDCALL SetResources(int megabytes, int most_threads) {
  const int wanted = most_threads > 0 ? std::min(most_threads, cores()) : cores();
  const int count = threading == kOneThread ? 1 : wanted;
  // Each thread has a prover for single boards, and another in the pool.
  const std::uint64_t share = (static_cast<std::uint64_t>(megabytes) << kMegabyteBits) / (2 * count);
  memory = megabytes > 0 ? std::clamp<std::uint64_t>(share, kMinMemory, kDefaultMemory) : kDefaultMemory;
  chosen_threads = count;
  FreeMemory();
}

void STDCALL SetMaxThreads(int most_threads) { SetResources(0, most_threads); }

int STDCALL SetThreading(int code) {
  if (code != kOneThread && code != kOpenMp && code != kBoost && code != kStandardThreads)
    return RETURN_THREAD_MISSING;
  threading = code;
  pool.clear();
  return RETURN_NO_FAULT;
}

void STDCALL GetDDSInfo(DDSInfo* info) {
  guarded([&] {
    pointee(info) = {2,       9,         0,         "2.9.0", kSystem, 8 * sizeof(void*), kCompiler, 0,
                     cores(), threading, threads(), "",      ""};
    const std::string count = std::to_string(info->noOfThreads);
    write_text("0 S, " + count + " L", info->threadSizes);
    write_text("Overtrick " OVERTRICK_VERSION ", with the interface of DDS 2.9.0\nCPU path: " +
                   cpu_paths().back() + "\nThreads: " + count +
                   "\nMost MB for each solver: " + std::to_string(memory >> kMegabyteBits) + "\n",
               info->systemString);
  });
}
