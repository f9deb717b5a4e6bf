#include "dealing/automaton.hpp"

#include <bit>
#include <cassert>
#include <limits>

#include "dealing/numbering.hpp"

namespace overtrick::dealing {
namespace {

using Counts = std::uint64_t;

// Packs all that a condition counts into one word, so that adding a suit is one addition. The fields are
// four lengths for each seat whose shape matters, and the running total of each distinct list of suit terms.
class Counter {
 public:
  Counter(const Condition& condition, const Examples& examples) : condition_(condition) {
    for (const Sum* sum : condition.sums()) {
      for (const ShapeTerm& term : sum->shapes) add_shape(term.seat);
      field_of_[sum] = field_for(sum->suits, examples);
    }
  }

  Counts counts_in(Suit suit, const Hands& hands) const {
    Counts counts = 0;
    for (const Field& field : fields_) {
      const auto count = static_cast<Counts>(total_in(suit, *field.terms, hands) - field.least[suit]);
      assert(count <= field.mask);
      counts += count << field.shift;
    }
    for (Seat seat : shaped_) {
      counts += static_cast<Counts>(std::popcount(holding_of(hands[seat], suit)))
                << (shifts_[seat] + 4 * suit);
    }
    return counts;
  }

  // Whether every hand whose shape matters holds from `least` to thirteen cards.
  bool sizes_from(int least, Counts counts) const {
    return std::ranges::all_of(shaped_, [&](Seat seat) {
      const int size = static_cast<int>(lengths(seat, counts) * 0x0001'0001'0001'0001 >> 48);
      return least <= size && size <= kRanks;
    });
  }

  bool fits(Counts counts) const {
    return condition_.holds_for([&](const Sum& sum) {
      const Field& field = fields_[field_of_.at(&sum)];
      Total total = static_cast<Total>(counts >> field.shift & field.mask);
      for (Total least : field.least) total += least;
      for (const ShapeTerm& term : sum.shapes) total += term.of(lengths(term.seat, counts));
      return total;
    });
  }

 private:
  struct Field {
    const std::vector<SuitTerm>* terms;
    std::array<Total, kSuits> least{};  // taken off each suit's total, so that none is negative
    int shift = 0;
    Counts mask = 0;
  };

  static Total total_in(Suit suit, const std::vector<SuitTerm>& terms, const Hands& hands) {
    Total total = 0;
    for (const SuitTerm& term : terms) total += term.suit == suit ? term.of(hands) : 0;
    return total;
  }

  Cards lengths(Seat seat, Counts counts) const {
    counts >>= shifts_[seat];
    return (counts & 0xf) | (counts & 0xf0) << 12 | (counts & 0xf00) << 24 | (counts & 0xf000) << 36;
  }

  int reserve(int bits) {
    if (bits_ + bits > 64) throw OverBudget{};
    bits_ += bits;
    return bits ? bits_ - bits : 0;
  }

  void add_shape(Seat seat) {
    if (std::ranges::count(shaped_, seat)) return;
    shaped_.push_back(seat);
    shifts_[seat] = reserve(4 * kSuits);
  }

  std::size_t field_for(const std::vector<SuitTerm>& terms, const Examples& examples) {
    const auto same =
        std::ranges::find_if(fields_, [&](const Field& field) { return *field.terms == terms; });
    if (same != fields_.end()) return same - fields_.begin();
    Field field{&terms};
    Counts spread = 0;
    for (Suit suit = 0; suit < kSuits; ++suit) {
      Total least = std::numeric_limits<Total>::max(), most = std::numeric_limits<Total>::min();
      for (const Hands& hands : examples[suit]) {
        const Total total = total_in(suit, terms, hands);
        least = std::min(least, total);
        most = std::max(most, total);
      }
      field.least[suit] = least;
      spread += static_cast<Counts>(most - least);
    }
    const int bits = 64 - std::countl_zero(spread);
    field.shift = reserve(bits);
    field.mask = (Counts{1} << bits) - 1;
    fields_.push_back(field);
    return fields_.size() - 1;
  }

  const Condition& condition_;
  std::vector<Field> fields_;
  std::unordered_map<const Sum*, std::size_t> field_of_;
  std::vector<Seat> shaped_;
  std::array<int, kSeats> shifts_{};
  int bits_ = 0;
};

// Numbers `list` among those seen, unless it is dead throughout.
int number_if_alive(Numbering<std::vector<int>>& seen, const std::vector<int>& list) {
  const bool alive = std::ranges::any_of(list, [](int state) { return state != Automaton::kDead; });
  return alive ? seen.number(list) : Automaton::kDead;
}

void renumber(std::vector<int>& list, const std::vector<int>& numbers) {
  for (int& entry : list) entry = entry == Automaton::kDead ? entry : numbers[entry];
}

}  // namespace

Automaton::Automaton(const Condition& condition, const Examples& examples, Budget& budget) {
  const auto sums = std::ssize(condition.sums());
  for (const auto& in_suit : examples) budget.spend(std::ssize(in_suit) * (sums + 1) * Budget::kLookUp);
  const Counter counter(condition, examples);
  std::vector<Counts> states = {0};
  for (Suit suit = 0; suit < kSuits; ++suit) {
    Numbering<Counts> symbols, next;
    for (const Hands& hands : examples[suit])
      symbols_[suit].push_back(symbols.number(counter.counts_in(suit, hands)));
    const auto state_after = [&](Counts counts) {
      if (!counter.sizes_from(suit == kSuits - 1 ? kRanks : 0, counts)) return kDead;
      return next.number(counts, budget);
    };
    for (Counts state : states) {
      budget.spend(4 * symbols.size());
      auto& row = rows_[suit].emplace_back();
      row.reserve(symbols.size());
      for (Counts symbol : symbols.values()) row.push_back(state_after(state + symbol));
    }
    states = next.values();
  }
  std::vector<int> verdicts;
  for (Counts state : states) {
    budget.spend(sums);
    verdicts.push_back(counter.fits(state) ? 0 : kDead);
  }
  for (auto& row : rows_.back()) renumber(row, verdicts);
  merge_states();
  for (Suit suit = 0; suit < kSuits; ++suit) merge_symbols(suit);
}

// From the last suit back: states with the same future become one, and those with none die.
void Automaton::merge_states() {
  for (Suit suit = kSuits - 1; suit >= 0; --suit) {
    Numbering<std::vector<int>> futures;
    std::vector<int> merged;
    for (const auto& row : rows_[suit]) merged.push_back(number_if_alive(futures, row));
    rows_[suit] = futures.values();
    if (suit == 0) break;
    for (auto& row : rows_[suit - 1]) renumber(row, merged);
  }
}

void Automaton::merge_symbols(Suit suit) {
  Rows& rows = rows_[suit];
  Numbering<std::vector<int>> effects;
  std::vector<int> merged(std::ranges::max(symbols_[suit]) + 1), column(rows.size());
  for (std::size_t symbol = 0; symbol < merged.size(); ++symbol) {
    for (std::size_t state = 0; state < rows.size(); ++state) column[state] = rows[state][symbol];
    merged[symbol] = number_if_alive(effects, column);
  }
  renumber(symbols_[suit], merged);
  for (std::size_t state = 0; state < rows.size(); ++state) {
    rows[state].clear();
    for (const auto& effect : effects.values()) rows[state].push_back(effect[state]);
  }
}

}  // namespace overtrick::dealing
