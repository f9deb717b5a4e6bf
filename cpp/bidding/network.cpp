#include "bidding/network.hpp"

#include "core/errors.hpp"

namespace overtrick::bidding {

Network::Network(std::span<const float> to_units, std::span<const float> by_kind)
    : by_kind_(by_kind.size_bytes() / sizeof(OfKind)) {
  if (to_units.size_bytes() != sizeof to_units_ || by_kind_.empty() || by_kind.size_bytes() % sizeof(OfKind))
    throw BadInput("a network's weights have the wrong size");
  std::memcpy(&to_units_, to_units.data(), sizeof to_units_);
  std::memcpy(by_kind_.data(), by_kind.data(), by_kind.size_bytes());
}

}  // namespace overtrick::bidding
