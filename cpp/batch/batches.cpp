#include "batch/batches.hpp"

#include "core/errors.hpp"

namespace overtrick {
namespace {

void validate_row(const Position& position, std::size_t row, std::size_t rows) {
  try {
    validate(position);
  } catch (const BadInput& fault) {
    if (rows == 1) throw;
    throw BadInput("row " + std::to_string(row) + ": " + fault.what());
  }
}

template <class Result, class Question>
std::vector<Result> ask_each(Pool& pool, std::span<const Position> positions, const Progress& progress,
                             Question question) {
  for (std::size_t row = 0; row < positions.size(); ++row)
    validate_row(positions[row], row, positions.size());
  std::vector<Result> results(positions.size());
  const auto ask = [&](Prover& prover, std::size_t row) {
    results[row] = static_cast<Result>(question(prover, positions[row]));
  };
  pool.run(positions.size(), ask, progress);
  return results;
}

}  // namespace

// Strains share nothing, so each is a job of its own and even one table spreads over the workers.
std::vector<StrainRow> solve_strains(Pool& pool, std::span<const Hands> deals,
                                     std::span<const Strain> strains, const Progress& progress) {
  if (strains.empty()) throw BadInput("no strain is chosen");
  for (std::size_t row = 0; row < deals.size(); ++row) {
    for (const Strain strain : strains) validate_row({deals[row], strain}, row, deals.size());
  }
  std::vector<StrainRow> rows(deals.size() * strains.size());
  const auto solve_strain = [&](Prover& prover, std::size_t job) {
    rows[job] = strain_row(prover, deals[job / strains.size()], strains[job % strains.size()]);
  };
  pool.run(rows.size(), solve_strain, [&](std::size_t jobs) {
    if (progress) progress(jobs / strains.size());
  });
  return rows;
}

std::vector<TrickTable> solve_tables(Pool& pool, std::span<const Hands> deals, const Progress& progress) {
  constexpr std::array<Strain, kStrains> kFromNotrump = {4, 3, 2, 1, 0};
  const auto rows = solve_strains(pool, deals, kFromNotrump, progress);
  std::vector<TrickTable> tables(deals.size());
  for (std::size_t at = 0; at < rows.size(); ++at)
    tables[at / kStrains][kFromNotrump[at % kStrains]] = rows[at];
  return tables;
}

std::vector<std::int8_t> solve_tricks(Pool& pool, std::span<const Position> positions,
                                      const Progress& progress) {
  return ask_each<std::int8_t>(pool, positions, progress, most_tricks);
}

std::vector<CardValues> solve_cards(Pool& pool, std::span<const Position> positions,
                                    const Progress& progress) {
  return ask_each<CardValues>(pool, positions, progress, card_values);
}

}  // namespace overtrick
