#include "play/appraisal.hpp"

#include "core/errors.hpp"
#include "play/runs.hpp"
#include "search/estimate.hpp"

namespace overtrick::play {
namespace {

CardValues values_of(Prover& prover, const Position& position, Cards cards) {
  prover.begin(position);
  CardValues values;
  values.fill(-1);
  int guess = estimate_tricks(position);
  for (; cards; cards &= cards - 1) {
    const Card card = lowest(cards);
    values[card_number(card)] = static_cast<std::int8_t>(guess = card_value(prover, position, card, guess));
  }
  return values;
}

// Works back from the present, where each question is the cheapest and helps with the one before.
std::uint64_t slips_in(Prover& prover, const Record& record, const Hands& dealt, std::size_t first) {
  prover.begin(record.position_in(dealt, first));
  Position later = record.position_in(dealt);
  int value = position_value(prover, later, estimate_tricks(later));
  std::uint64_t slips = 0;
  for (std::size_t index = record.turns().size(); index-- > first;) {
    const Position position = record.position_in(dealt, index);
    value = same_side(later.turn(), position.turn()) ? value + 1 : later.tricks_left() - value;
    for (; !std::has_single_bit(position.legal_cards()) && prover.can_take(position, value + 1); ++value)
      slips |= std::uint64_t{1} << index;
    later = position;
  }
  return slips;
}

}  // namespace

void check_choice(const Record& record, std::span<const Hands> layouts, Cards cards) {
  if (!record.tricks_left()) throw BadInput("the play is over");
  for (const Hands& dealt : layouts) {
    record.check(dealt);
    if (cards & ~record.position_in(dealt).legal_cards()) throw BadInput("a card asked about is not legal");
  }
}

std::vector<CardValues> appraise_cards(Pool& pool, const Record& record, std::span<const Hands> layouts,
                                       Cards cards, const Progress& progress) {
  check_choice(record, layouts, cards);
  std::vector<CardValues> values(layouts.size());
  const auto appraise = [&](Prover& prover, std::size_t row) {
    values[row] = values_of(prover, record.position_in(layouts[row]), cards);
  };
  pool.run(layouts.size(), appraise, progress);
  return values;
}

std::vector<std::uint64_t> find_slips(Pool& pool, const Record& record, std::span<const Hands> layouts,
                                      std::size_t first, const Progress& progress) {
  check_choice(record, layouts, 0);
  std::vector<std::uint64_t> slips(layouts.size());
  const auto judge = [&](Prover& prover, std::size_t row) {
    slips[row] = slips_in(prover, record, layouts[row], first);
  };
  pool.run(layouts.size(), judge, progress);
  return slips;
}

}  // namespace overtrick::play
