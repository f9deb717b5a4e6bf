#include "batch/batches.hpp"

#include <mutex>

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

// With fewer tricks, a question is answered before another thread could join in.
constexpr int kTricksWorthJoining = 10;

// What `question` gives for each job. Only the last jobs are ever shared, so it is their tricks that count.
template <class Result, class Question>
std::vector<Result> answers(Pool& pool, std::size_t jobs, int last_tricks, const Progress& progress,
                            Question question) {
  std::vector<Result> results(jobs);
  std::mutex storing;
  const auto job = [&](Prover& prover, std::size_t number) {
    const auto result = static_cast<Result>(question(prover, number));
    const std::lock_guard lock(storing);
    results[number] = result;
  };
  if (last_tricks >= kTricksWorthJoining) {
    pool.run_together(jobs, job, progress);
  } else {
    pool.run(jobs, job, progress);
  }
  return results;
}

template <class Result, class Question>
std::vector<Result> ask_each(Pool& pool, std::span<const Position> positions, const Progress& progress,
                             Question question) {
  for (std::size_t row = 0; row < positions.size(); ++row)
    validate_row(positions[row], row, positions.size());
  return answers<Result>(pool, positions.size(), positions.empty() ? 0 : positions.back().tricks_left(),
                         progress,
                         [&](Prover& prover, std::size_t row) { return question(prover, positions[row]); });
}

}  // namespace

// Strains share nothing, so each is a job of its own and even one table spreads over the workers.
std::vector<StrainRow> solve_strains(Pool& pool, std::span<const Hands> deals,
                                     std::span<const Strain> strains, const Progress& progress) {
  if (strains.empty()) throw BadInput("no strain is chosen");
  for (std::size_t row = 0; row < deals.size(); ++row) {
    for (const Strain strain : strains) validate_row({deals[row], strain}, row, deals.size());
  }
  const auto solve_strain = [&](Prover& prover, std::size_t job) {
    return strain_row(prover, deals[job / strains.size()], strains[job % strains.size()]);
  };
  const auto report = [&](std::size_t jobs) {
    if (progress) progress(jobs / strains.size());
  };
  const int last_tricks = deals.empty() ? 0 : std::popcount(deals.back()[0]);
  return answers<StrainRow>(pool, deals.size() * strains.size(), last_tricks, report, solve_strain);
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
