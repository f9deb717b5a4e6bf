#include "play/calls.hpp"

#include "core/errors.hpp"

namespace overtrick::play {
namespace {

constexpr int kPass = 0, kDouble = 1, kFirstBid = 3, kLastBid = 37, kThreeNotrump = 17;

int level_of(int bid) { return (bid - kFirstBid) / kStrains + 1; }
Strain strain_of(int bid) { return (bid - kFirstBid) % kStrains; }

Entry entry_of(int call, bool opens, bool partner_has_acted) {
  if (opens && strain_of(call) == kNotrump) return Entry::kOpensNotrump;
  if (opens) return level_of(call) == 1 ? Entry::kOpensSuit : Entry::kOpensHigh;
  if (call < kFirstBid) return Entry::kDoubles;
  return partner_has_acted ? Entry::kResponds : Entry::kOvercalls;
}

Bid kind_of(const Calls& calls, Seat seat, int bid, int partners_last) {
  const auto has_bid = [&](int steps) {
    return calls.players[seat_after(seat, steps)].suits[strain_of(bid)].bid != Bid::kNone;
  };
  const Calls::Player& player = calls.players[seat];
  if (has_bid(2)) return Bid::kRaise;
  if (has_bid(1) || has_bid(3)) return Bid::kCue;
  if (partners_last >= kFirstBid && strain_of(partners_last) == kNotrump) return Bid::kOverNotrump;
  if (player.actions > 1) return bid > kThreeNotrump ? Bid::kAboveGame : Bid::kLater;
  if (player.entry == Entry::kOpensSuit) return Bid::kOpening;
  if (player.entry == Entry::kOpensHigh) return Bid::kHighOpening;
  return player.entry == Entry::kResponds ? Bid::kResponse : Bid::kOvercall;
}

}  // namespace

Calls::Calls(Seat dealer, std::span<const int> calls, bool heard) {
  int last_bid = kPass;
  for (std::size_t index = 0; index < calls.size(); ++index) {
    const int call = calls[index];
    if (call < kPass || call > kLastBid || (call != kPass && call < kFirstBid && last_bid == kPass))
      throw BadInput(std::to_string(call) + " is no call here");
    if (call == kPass) continue;
    const Seat seat = seat_after(dealer, static_cast<int>(index));
    Player& player = players[seat];
    if (!player.actions++)
      player.entry = entry_of(call, last_bid == kPass, players[seat_after(seat, 2)].actions > 0);
    is_doubled = call < kFirstBid;
    if (call == kDouble && strain_of(last_bid) != kNotrump) player.suits[strain_of(last_bid)].doubles = true;
    if (is_doubled) continue;
    last_bid = call;
    level = level_of(call);
    if (strain_of(call) == kNotrump) {
      player.bids_notrump = true;
    } else if (InSuit& suit = player.suits[strain_of(call)]; suit.bid == Bid::kNone) {
      suit.bid = kind_of(*this, seat, call, index >= 2 ? calls[index - 2] : kPass);
    } else {
      suit.repeats = true;
    }
  }
  if (!heard) players = {};
}

}  // namespace overtrick::play
