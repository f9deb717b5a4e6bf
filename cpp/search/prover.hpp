// The one question that the search answers, and the CPU paths that can answer it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/position.hpp"

namespace overtrick {

inline constexpr std::size_t kMinMemory = std::size_t{16} << 20;
inline constexpr std::size_t kDefaultMemory = std::size_t{256} << 20;

// Called every few milliseconds of a search, which it may end by throwing.
using Heartbeat = std::function<void()>;

class Team;

class Prover {
 public:
  virtual ~Prover() = default;

  // Until the next call, positions must arise from this one's hands and strain.
  virtual void begin(const Position& position) = 0;
  // Makes the next `begin` start from nothing. Otherwise it keeps what it learned on a deal much like the new
  // one.
  virtual void forget() = 0;
  // Whether the side to play can take `target` of the remaining tricks, this one included.
  virtual bool can_take(const Position& position, int target) = 0;

  // From now on, shares its work with the other members of `team`, who must all ask about the same hands and
  // strain, and begin only after joining. A null team makes it work alone again. The pool uses this; see
  // Pool::run_together.
  virtual void join(Team*, int /*member*/) {}
  virtual int member() const { return 0; }

  virtual std::uint64_t nodes() const = 0;      // ever
  virtual std::size_t memory_used() const = 0;  // the most bytes since `begin`
};

// The paths that this CPU can run, from "baseline" to the fastest. All visit the same nodes.
std::vector<std::string> cpu_paths();

// Throws BadInput for a path that this CPU lacks, or for less memory than kMinMemory.
std::unique_ptr<Prover> make_prover(const std::string& path, std::size_t memory, Heartbeat heartbeat = {});

}  // namespace overtrick
