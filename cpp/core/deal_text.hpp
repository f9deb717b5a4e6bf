// Four hands as PBN writes them: a seat, then the hands clockwise from it, each with spades first.
//   N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98
#pragma once

#include <string_view>

#include "core/cards.hpp"

namespace overtrick {

// What a letter stands for, in either case, or -1.
Seat seat_lettered(char letter);
Suit suit_lettered(char letter);
int rank_lettered(char letter);

struct DealReading {
  Hands hands{};
  std::string fault;  // the first thing wrong with the notation, if any
};

// Reads on past whatever it does not understand. Letters may be of either case, and ranks in any order.
// Whether the hands make a deal is for `validate` to say.
DealReading scan_deal(std::string_view text);

// Throws BadInput for a fault.
Hands read_deal(std::string_view text);

// From North, with high cards first.
std::string deal_text(const Hands& hands);

}  // namespace overtrick
