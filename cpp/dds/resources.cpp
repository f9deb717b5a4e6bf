#include "dds/resources.hpp"

#include <algorithm>
#include <span>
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

std::size_t memory_within(int megabytes, std::uint64_t sharers = 1) {
  const std::uint64_t share = (static_cast<std::uint64_t>(megabytes) << kMegabyteBits) / sharers;
  return std::clamp<std::uint64_t>(share, kMinMemory, kDefaultMemory);
}

struct Size {
  int workers;
  std::size_t bytes_each;

  bool operator==(const Size&) const = default;
};

// Keeps one idle tool, for the next call that asks for one of that size.
template <class Tool>
class Shelf {
 public:
  ~Shelf() { clear(); }

  template <class Make>
  void lend(Size size, Make make, const std::function<void(Tool&)>& work) {
    std::unique_ptr<Kept> kept(idle_.exchange(nullptr));
    if (!kept || kept->size != size) kept.reset(new Kept{size, make()});
    work(*kept->tool);
    delete idle_.exchange(kept.release());
  }

  void clear() { delete idle_.exchange(nullptr); }

 private:
  struct Kept {
    Size size;
    std::unique_ptr<Tool> tool;
  };

  std::atomic<Kept*> idle_ = nullptr;
};

// A shelf for each of the clients that called last. Any prover gives the right answers, so clients that race
// for one shelf lose only time.
class ProverShelves {
 public:
  Shelf<Prover>& of(std::uint64_t client) {
    std::size_t at = place_of(client);
    if (at == count()) {
      const std::span uses(last_uses_.data(), count());
      at = std::ranges::min_element(uses, {}, load) - uses.begin();
      clients_[at] = client;
    }
    last_uses_[at] = ++uses_;
    return shelves_[at];
  }

  void vacate(std::uint64_t client) {
    const std::size_t at = place_of(client);
    if (at == count()) return;
    shelves_[at].clear();
    clients_[at] = last_uses_[at] = 0;
  }

  void clear() {
    for (auto& shelf : shelves_) shelf.clear();
  }

 private:
  static constexpr int kFewest = 16, kForEachCore = 2, kMost = kForEachCore * Pool::kMaxThreads;

  static std::size_t count() { return std::max(kFewest, kForEachCore * cores()); }
  static std::uint64_t load(const std::atomic<std::uint64_t>& number) { return number; }

  std::size_t place_of(std::uint64_t client) const {
    const std::span clients(clients_.data(), count());
    return std::ranges::find(clients, client, load) - clients.begin();
  }

  std::array<std::atomic<std::uint64_t>, kMost> clients_{}, last_uses_{};
  std::array<Shelf<Prover>, kMost> shelves_;
  std::atomic<std::uint64_t> uses_ = 0;
};

constinit ProverShelves provers;
constinit Shelf<Pool> pool;

// Client 0 is nobody. The thread indexes come next, and then the contexts.
constinit std::atomic<std::uint64_t> last_client = std::uint64_t{INT32_MAX} + 1;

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

Client thread_client(int thread) {
  require(thread >= 0, RETURN_THREAD_INDEX);
  return {static_cast<std::uint64_t>(thread) + 1};
}

Client new_client() { return {++last_client}; }

Client& context_client(void* context) { return pointee(static_cast<Client*>(context)); }

void with_prover(const Client& client, const std::function<void(Prover&)>& work) {
  const int megabytes = client.megabytes;
  const Size size{1, megabytes > 0 ? memory_within(megabytes) : memory.load()};
  const auto make = [&] { return make_prover(cpu_paths().back(), size.bytes_each); };
  provers.of(client.number).lend(size, make, work);
}

void free_prover(const Client& client) { provers.vacate(client.number); }

void with_pool(int most_threads, const std::function<void(Pool&)>& work) {
  const int wanted = most_threads > 0 ? std::min(most_threads, cores()) : threads();
  const Size size{threading == kOneThread ? 1 : wanted, memory};
  const auto make = [&] { return std::make_unique<Pool>(size.workers, size.bytes_each, cpu_paths().back()); };
  pool.lend(size, make, work);
}

}  // namespace overtrick::dds

using namespace overtrick;
using namespace overtrick::dds;

void STDCALL InitializeStaticMemory() {}

void STDCALL FreeMemory() {
  provers.clear();
  pool.clear();
}

void STDCALL SetResources(int megabytes, int most_threads) {
  const int wanted = most_threads > 0 ? std::min(most_threads, cores()) : cores();
  const int count = threading == kOneThread ? 1 : wanted;
  // Each thread index that was asked for has a prover, and so has each worker of the pool.
  const std::uint64_t sharers = static_cast<std::uint64_t>(std::max(most_threads, count)) + count;
  memory = megabytes > 0 ? memory_within(megabytes, sharers) : kDefaultMemory;
  chosen_threads = count;
  FreeMemory();
}

void STDCALL SetMaxThreads(int most_threads) { SetResources(0, most_threads); }

int STDCALL SetThreading(int code) {
  if (code != kOneThread && code != kOpenMp && code != kBoost && code != kStandardThreads)
    return RETURN_THREAD_MISSING;
  threading = code;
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
