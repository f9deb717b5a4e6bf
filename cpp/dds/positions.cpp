#include "dds/positions.hpp"

#include <algorithm>

#include "core/deal_text.hpp"

namespace overtrick::dds {
namespace {

constexpr unsigned kHolding = 0x7ffc;
constexpr int kMostCards = kSuits * kRanks;

void read_trick(const deal& board, Position& position) {
  for (int place = 0; place < 3; ++place) {
    if (board.currentTrickRank[place] == 0) continue;
    const Card card = card_of(board.currentTrickSuit[place], board.currentTrickRank[place]);
    require(card != kNoCard && position.played() == place, RETURN_SUIT_OR_RANK);
    position.trick[place] = card;
  }
}

Cards hand_of(const unsigned (&holdings)[DDS_SUITS]) {
  Cards hand = 0;
  for (int suit = 0; suit < kSuits; ++suit) {
    const unsigned holding = holdings[suit];
    require(holding == 0 || (holding & kHolding && holding >> kLowestRank >> kRanks == 0),
            RETURN_SUIT_OR_RANK);
    hand |= Cards{holding >> kLowestRank} << kLaneBits * mirrored(suit);
  }
  return hand;
}

void settle_cards(Position& position, int target) {
  std::array<int, kSeats> sizes;
  int cards = 0;
  for (Seat seat = 0; seat < kSeats; ++seat) cards += sizes[seat] = std::popcount(position.hands[seat]);
  require(cards > 0, RETURN_ZERO_CARDS);
  require(cards <= kMostCards, RETURN_TOO_MANY_CARDS);
  const int tricks = (cards + kSeats - 1) / kSeats;
  require(target <= tricks, RETURN_TARGET_TOO_HIGH);

  // The hands say how many cards are on the table. A program may leave an old trick's cards after those.
  const int played = kSeats * tricks - cards;
  std::fill(position.trick.begin() + played, position.trick.end(), kNoCard);
  for (int place = 0; place < played; ++place) ++sizes[seat_after(position.leader, place)];
  require(std::ranges::count(sizes, tricks) == kSeats, RETURN_CARD_COUNT);

  Cards tabled = 0;
  for (int place = 0; place < position.played(); ++place) tabled |= bit_of(position.trick[place]);
  require(!(tabled & all_cards(position.hands)), RETURN_PLAYED_CARD);
  require(std::popcount(tabled | all_cards(position.hands)) == cards + position.played(),
          RETURN_DUPLICATE_CARDS);
  require(position.played() == played, RETURN_CARD_COUNT);
}

}  // namespace

Card card_of(int suit, int rank) {
  const bool exists = suit >= 0 && suit < kSuits && rank >= kLowestRank && rank < kLowestRank + kRanks;
  return exists ? kLaneBits * mirrored(suit) + rank - kLowestRank : kNoCard;
}

void read_holdings(const char (&text)[80], unsigned (&holdings)[DDS_HANDS][DDS_SUITS]) {
  const char* const end = std::ranges::find(text, '\0');
  const char* const latest = std::min(text + 3, end);  // a quotation mark or two spaces may come first
  const char* const seat = std::find_if(text, latest, [](char letter) { return seat_lettered(letter) >= 0; });
  require(seat != latest, RETURN_PBN_FAULT);
  const Hands hands = scan_deal({seat, end}).hands;
  for (Seat hand = 0; hand < kSeats; ++hand) {
    for (int suit = 0; suit < kSuits; ++suit) {
      holdings[hand][suit] = (hands[hand] >> kLaneBits * mirrored(suit) << kLowestRank) & kHolding;
    }
  }
}

deal binary(const dealPBN& board) {
  deal read{board.trump, board.first, {}, {}, {}};
  std::ranges::copy(board.currentTrickSuit, read.currentTrickSuit);
  std::ranges::copy(board.currentTrickRank, read.currentTrickRank);
  read_holdings(board.remainCards, read.remainCards);
  return read;
}

Position position_of(const deal& board, int target) {
  require(board.trump >= 0 && board.trump < kStrains, RETURN_TRUMP_WRONG);
  require(board.first >= 0 && board.first < kSeats, RETURN_FIRST_WRONG);
  Position position{{}, mirrored(board.trump), board.first};
  read_trick(board, position);
  std::ranges::transform(board.remainCards, position.hands.begin(), hand_of);
  settle_cards(position, target);
  return position;
}

}  // namespace overtrick::dds
