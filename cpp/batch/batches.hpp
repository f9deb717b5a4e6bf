// Many deals or positions at once. Each function checks all its input first, and throws BadInput naming the
// row.
#pragma once

#include <span>

#include "batch/pool.hpp"
#include "search/solver.hpp"

namespace overtrick {

using TrickTable = std::array<StrainRow, kStrains>;

std::vector<TrickTable> solve_tables(Pool& pool, std::span<const Hands> deals, const Progress& progress = {});
// Only some rows of each table: those of the first deal in the order of `strains`, then those of the next.
std::vector<StrainRow> solve_strains(Pool& pool, std::span<const Hands> deals,
                                     std::span<const Strain> strains, const Progress& progress = {});
std::vector<std::int8_t> solve_tricks(Pool& pool, std::span<const Position> positions,
                                      const Progress& progress = {});
std::vector<CardValues> solve_cards(Pool& pool, std::span<const Position> positions,
                                    const Progress& progress = {});

}  // namespace overtrick
