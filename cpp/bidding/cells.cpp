#include "bidding/cells.hpp"

#include <cassert>

#include "bidding/holdings.hpp"
#include "core/errors.hpp"

namespace overtrick::bidding {
namespace {

using dealing::kShapes;

constexpr int kInOneSuit = 10, kInTwoSuits = 20;  // the most points
constexpr int kRowBytes = kShapes / 8;

// How many ways there are to hold so many points in one suit, in two, and in a whole hand.
struct Census {
  std::vector<std::uint16_t> holdings[kRanks + 1][kInOneSuit + 1];
  float in_one[kRanks + 1][kInOneSuit + 1]{};
  float in_two[kRanks + 1][kRanks + 1][kInTwoSuits + 1]{};
  std::vector<std::array<int, kSuits>> shapes;
  std::vector<float> in_cell = std::vector<float>(kShapes * (kInTwoSuits * 2 + 1));

  Census() {
    for (Holding holding = 0; holding < dealing::kHoldings; ++holding) {
      holdings[std::popcount(holding)][points_in(holding)].push_back(static_cast<std::uint16_t>(holding));
      ++in_one[std::popcount(holding)][points_in(holding)];
    }
    for (int first = 0; first <= kRanks; ++first)
      for (int second = 0; second <= kRanks; ++second)
        for (int one = 0; one <= kInOneSuit; ++one)
          for (int other = 0; other <= kInOneSuit; ++other)
            in_two[first][second][one + other] += in_one[first][one] * in_one[second][other];
    for (int clubs = 0; clubs <= kRanks; ++clubs)
      for (int diamonds = 0; clubs + diamonds <= kRanks; ++diamonds)
        for (int hearts = 0; clubs + diamonds + hearts <= kRanks; ++hearts)
          add_shape({clubs, diamonds, hearts, kRanks - clubs - diamonds - hearts});
  }

  void add_shape(std::array<int, kSuits> shape) {
    for (int minors = 0; minors <= kInTwoSuits; ++minors)
      for (int majors = 0; majors <= kInTwoSuits; ++majors)
        in_cell[kShapes * (minors + majors) + shapes.size()] +=
            in_two[shape[0]][shape[1]][minors] * in_two[shape[2]][shape[3]][majors];
    shapes.push_back(shape);
  }
};

const Census& census() {
  static const Census counted;
  return counted;
}

float fraction(Random& random) { return static_cast<float>(random.piece()) / 0x10000; }  // from 0 up to 1

// The first part's share of `points`, where `target` is uniform over the ways of sharing them.
int first_share(const float* first, const float* second, int most, int points, float target) {
  int share = 0;
  for (int own = std::max(0, points - most); own <= std::min(most, points) && target >= 0; ++own) {
    const float ways = first[own] * second[points - own];
    if (ways > 0) share = own;
    target -= ways;
  }
  return share;
}

Cards hand_in(int cell, Random& random) {
  const Census& ways = census();
  const auto& shape = ways.shapes[cell % kShapes];
  const int points = cell / kShapes;
  const int minors = first_share(ways.in_two[shape[0]][shape[1]], ways.in_two[shape[2]][shape[3]],
                                 kInTwoSuits, points, fraction(random) * ways.in_cell[cell]);
  Cards hand = 0;
  for (const Suit low : {0, 2}) {
    const int both = low ? points - minors : minors;
    const int first = first_share(ways.in_one[shape[low]], ways.in_one[shape[low + 1]], kInOneSuit, both,
                                  fraction(random) * ways.in_two[shape[low]][shape[low + 1]][both]);
    for (const Suit suit : {low, low + 1}) {
      const auto& fitting = ways.holdings[shape[suit]][suit == low ? first : both - first];
      const auto pick = static_cast<std::size_t>(fraction(random) * static_cast<float>(fitting.size()));
      hand |= Cards{fitting[pick]} << kLaneBits * suit;
    }
  }
  assert(std::popcount(hand) == kRanks && points_of(hand) == points);
  return hand;
}

std::array<std::uint8_t, kRowBytes> shapes_within(const Limits& limits) {
  std::array<std::uint8_t, kRowBytes> row{};
  if (limits.shortest == Limits{}.shortest && limits.longest == Limits{}.longest) return row.fill(0xff), row;
  const auto& shapes = census().shapes;
  for (int number = 0; number < kShapes; ++number) {
    bool within = true;
    for (Suit suit = 0; suit < kSuits; ++suit)
      within &= limits.shortest[suit] <= shapes[number][suit] && shapes[number][suit] <= limits.longest[suit];
    row[number / 8] |= static_cast<std::uint8_t>(within << number % 8);
  }
  return row;
}

}  // namespace

std::vector<Cards> draw_hands(Cells cells, const Limits& limits, int count, Random& random) {
  if (cells.size() != kRowBytes * (kMostPoints + 1)) throw BadInput("a set of cells has the wrong size");
  const auto allowed = shapes_within(limits);
  const float* in_cell = census().in_cell.data();
  const auto each_cell = [&](int byte, auto visit) {
    for (unsigned bits = static_cast<std::uint8_t>(cells[byte]) & allowed[byte % kRowBytes]; bits;
         bits &= bits - 1)
      visit(8 * byte + std::countr_zero(bits));
  };
  const int first = kRowBytes * std::max(0, limits.fewest_points);
  const int end = kRowBytes * (std::min(kMostPoints, limits.most_points) + 1);
  std::array<float, kRowBytes*(kMostPoints + 1)> in_byte;
  double total = 0;
  for (int byte = first; byte < end; ++byte) {
    float ways = 0;
    each_cell(byte, [&](int cell) { ways += in_cell[cell]; });
    total += in_byte[byte] = ways;
  }
  std::vector<Cards> hands;
  if (total == 0 || count <= 0) return hands;
  // Evenly spaced picks, which give truer means than independent ones.
  const double gap = total / count;
  double ahead = gap * fraction(random);
  for (int byte = first; byte < end; ++byte) {
    if (ahead >= in_byte[byte]) {
      ahead -= in_byte[byte];
      continue;
    }
    each_cell(byte, [&](int cell) {
      for (ahead -= in_cell[cell]; ahead < 0; ahead += gap) hands.push_back(hand_in(cell, random));
    });
  }
  return hands;
}

}  // namespace overtrick::bidding
