// What players remember of the auction when they choose a card. It is read in no system: the model has
// learned for itself how often a bid of each kind is natural.
#pragma once

#include <span>

#include "core/cards.hpp"

namespace overtrick::play {

// How a player first named a suit.
enum class Bid : std::uint8_t {
  kNone,
  kOpening,
  kHighOpening,
  kOverNotrump,
  kRaise,
  kCue,
  kResponse,
  kOvercall,
  kLater,
  kAboveGame,
  kCount
};

// How a player first came into the auction.
enum class Entry : std::uint8_t {
  kNone,
  kOpensSuit,
  kOpensNotrump,
  kOpensHigh,
  kResponds,
  kOvercalls,
  kDoubles,
  kCount
};

struct Calls {
  struct InSuit {
    Bid bid = Bid::kNone;
    bool repeats = false, doubles = false;
  };
  struct Player {
    Entry entry = Entry::kNone;
    bool bids_notrump = false;
    std::uint8_t actions = 0;
    std::array<InSuit, kSuits> suits{};
  };

  Calls() = default;
  // Calls are numbered as in Python: pass, double, redouble, and the bids in rank. Unless they are `heard`,
  // they give only the contract.
  Calls(Seat dealer, std::span<const int> calls, bool heard);

  std::array<Player, kSeats> players{};
  int level = 1;
  bool is_doubled = false;
};

}  // namespace overtrick::play
