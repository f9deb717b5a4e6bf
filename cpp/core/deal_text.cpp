#include "core/deal_text.hpp"

#include <algorithm>
#include <bit>

#include "core/errors.hpp"

namespace overtrick {
namespace {

constexpr std::string_view kRankLetters = "23456789TJQKA";
constexpr Suit kSpades = kSuits - 1;

using Places = std::array<std::int8_t, 256>;

constexpr Places places_in(std::string_view letters) {
  Places places{};
  places.fill(-1);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    const auto letter = static_cast<unsigned char>(letters[place]);
    places[letter] = places[letter >= 'A' ? letter - 'A' + 'a' : letter] = static_cast<std::int8_t>(place);
  }
  return places;
}

constexpr Places kSeatPlaces = places_in("NESW");
constexpr Places kSuitPlaces = places_in("CDHS");
constexpr Places kRankPlaces = places_in(kRankLetters);

std::string shown(char letter) {
  return letter > ' ' && letter <= '~' ? std::string{'\'', letter, '\''} : "a character";
}

}  // namespace

Seat seat_lettered(char letter) { return kSeatPlaces[static_cast<unsigned char>(letter)]; }
Suit suit_lettered(char letter) { return kSuitPlaces[static_cast<unsigned char>(letter)]; }
int rank_lettered(char letter) { return kRankPlaces[static_cast<unsigned char>(letter)]; }

DealReading scan_deal(std::string_view text) {
  DealReading reading;
  const auto note = [&](auto describe) {
    if (reading.fault.empty()) reading.fault = describe();
  };
  const auto unlike_a_deal = [] { return "a deal is a seat and four hands, as in N:AJ975.4.987.AQ54 ..."; };
  if (text.size() < 2 || seat_lettered(text[0]) < 0) return {{}, unlike_a_deal()};
  if (text[1] != ':') note(unlike_a_deal);

  Seat seat = seat_lettered(text[0]);
  Suit suit = kSpades;
  int hands = 0;
  const auto end_hand = [&] {
    if (suit != 0) note([&] { return seat_name(seat) + "'s hand must have four suits, with dots between"; });
    seat = seat_after(seat), suit = kSpades, ++hands;
  };
  for (const char letter : text.substr(2)) {
    if (letter == ' ') {
      end_hand();
    } else if (letter == '.') {
      suit = std::max(suit - 1, -1);
    } else if (const int rank = rank_lettered(letter); rank < 0) {
      note([&] { return shown(letter) + " in " + seat_name(seat) + "'s hand is not a rank"; });
    } else if (suit >= 0) {
      const Card card = kLaneBits * suit + rank;
      if (reading.hands[seat] & bit_of(card)) {
        note([&] { return seat_name(seat) + " holds " + card_name(card) + " twice"; });
      }
      reading.hands[seat] |= bit_of(card);
    }
  }
  end_hand();
  if (hands != kSeats) note([&] { return "a deal has four hands, not " + std::to_string(hands); });
  return reading;
}

Hands read_deal(std::string_view text) {
  const DealReading reading = scan_deal(text);
  if (!reading.fault.empty()) throw BadInput(reading.fault);
  return reading.hands;
}

std::string deal_text(const Hands& hands) {
  std::string text = "N:";
  for (const Cards hand : hands) {
    for (Suit suit = kSpades; suit >= 0; --suit) {
      for (Cards rest = hand & lane(suit) & kPack; rest; rest ^= std::bit_floor(rest)) {
        text += kRankLetters[rank_of(63 - std::countl_zero(rest))];
      }
      text += suit ? '.' : ' ';
    }
  }
  text.pop_back();
  return text;
}

}  // namespace overtrick
