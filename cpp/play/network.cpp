#include "play/network.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace overtrick::play {
namespace {

// A row of weights: each character, counted from kZeroWeight, times the scale.
struct Line {
  float scale;
  std::string_view text;
};
constexpr char kZeroWeight = 'P';

#include "play/network_fitted.inc"

template <std::size_t kWidth>
using Vector = std::array<float, kWidth>;

template <std::size_t kWidth>
class Matrix {
 public:
  explicit Matrix(std::span<const Line> lines) : rows_(lines.size()) {
    for (std::size_t row = 0; row < lines.size(); ++row) {
      for (std::size_t unit = 0; unit < kWidth; ++unit)
        rows_[row][unit] = lines[row].scale * static_cast<float>(lines[row].text[unit] - kZeroWeight);
    }
  }

  template <int kCount>
  void add(Vector<kWidth>& sum, const Features<kCount>& features) const {
    assert(features.filled == kCount && features.all_rows == static_cast<int>(rows_.size()));
    add_rows(sum, kCount, [&](int index) { return std::pair(features.rows[index], 1.0f); });
  }

  // The input is rectified, which leaves about half of the rows out.
  template <std::size_t kInputs>
  void add(Vector<kWidth>& sum, const Vector<kInputs>& input) const {
    std::array<std::uint8_t, kInputs> active;
    int count = 0;
    for (std::size_t unit = 0; unit < kInputs; ++unit) {
      active[count] = static_cast<std::uint8_t>(unit);
      count += input[unit] > 0;
    }
    add_rows(sum, count, [&](int index) { return std::pair(active[index], input[active[index]]); });
  }

 private:
  // In slices that fit the registers of any CPU.
  template <class Term>
  void add_rows(Vector<kWidth>& sum, int count, Term term) const {
    constexpr std::size_t kSlice = std::min<std::size_t>(kWidth, 32);
    for (std::size_t start = 0; start < kWidth; start += kSlice) {
      Vector<kSlice> slice;
      std::copy_n(sum.data() + start, kSlice, slice.begin());
      for (int index = 0; index < count; ++index) {
        const auto [row, factor] = term(index);
        const float* weights = rows_[row].data() + start;
#pragma GCC unroll 8
        for (std::size_t unit = 0; unit < kSlice; unit += 4) {
          for (std::size_t lane = unit; lane < unit + 4; ++lane) slice[lane] += factor * weights[lane];
        }
      }
      std::ranges::copy(slice, sum.data() + start);
    }
  }

  std::vector<Vector<kWidth>> rows_;
};

struct Weights {
  Matrix<kWide> suit{kSuit}, table{kTable}, hand{kHand}, pooled{kPooled};
  Matrix<kNarrow> card{kCard}, from_context{kFromContext}, from_suit{kFromSuit};
  Matrix<kLast> last{kLastLayer};
};

const Weights& weights() {
  static const Weights fitted;
  return fitted;
}

Context narrowed(const Vector<kWide>& wide) {
  Context context{};
  weights().from_context.add(context, wide);
  return context;
}

}  // namespace

SuitVector vector_of(const SuitFeatures& suit) {
  SuitVector sum{};
  weights().suit.add(sum, suit);
  for (float& unit : sum) unit = std::max(unit, 0.0f);
  return sum;
}

Context context_of(const TableFeatures& table) {
  Vector<kWide> sum{};
  weights().table.add(sum, table);
  return narrowed(sum);
}

Context context_of(const TableFeatures& table, const HandFeatures& hand,
                   const std::array<SuitVector, kSuits>& suits) {
  Vector<kWide> sum{}, pooled;
  for (int unit = 0; unit < kWide; ++unit)
    pooled[unit] = suits[0][unit] + suits[1][unit] + suits[2][unit] + suits[3][unit];
  weights().table.add(sum, table);
  weights().hand.add(sum, hand);
  weights().pooled.add(sum, pooled);
  return narrowed(sum);
}

Context within_suit(const Context& context, const SuitVector& suit) {
  Context sum = context;
  weights().from_suit.add(sum, suit);
  return sum;
}

float log_odds(const Context& in_suit, const CardFeatures& card) {
  Context sum = in_suit;
  weights().card.add(sum, card);
  Vector<kLast> last{};
  weights().last.add(last, sum);
  // Half of the last units speak for the card, and half against it.
  float total = 0;
  for (int unit = 0; unit < kLast; unit += 2)
    total += std::max(last[unit], 0.0f) - std::max(last[unit + 1], 0.0f);
  return total;
}

}  // namespace overtrick::play
