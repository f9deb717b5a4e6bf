// The nodes that the search spends on seeded workloads. They are the same on every run and CPU path.
//   count_nodes TABLES SEED [PATH]
// The other workloads are scaled to TABLES. The geometric mean shows a change more steadily than the mean,
// which a few hard deals rule.
#include <cmath>
#include <cstdio>
#include <string>

#include "search/solver.hpp"
#include "tools/random_positions.hpp"

namespace overtrick {
namespace {

template <class Question>
void count_nodes(Prover& prover, const char* name, int questions, Question ask) {
  double total = 0, logarithms = 0;
  for (int asked = 0; asked < questions; ++asked) {
    const std::uint64_t before = prover.nodes();
    prover.forget();
    ask();
    const auto nodes = static_cast<double>(prover.nodes() - before);
    total += nodes, logarithms += std::log(nodes + 1);
  }
  std::printf("%-12s %10.0f %10.0f\n", name, total / questions, std::exp(logarithms / questions));
}

void count_workloads(Prover& prover, int tables, RandomPositions random) {
  const auto solve_table = [&](const Position& position) {
    for (Strain strain = 0; strain < kStrains; ++strain) strain_row(prover, position.hands, strain);
  };
  std::printf("%-12s %10s %10s\n", "nodes", "mean", "geometric");
  count_nodes(prover, "tables", tables, [&] { solve_table(random.ending(kRanks)); });
  count_nodes(prover, "contracts", 5 * tables, [&] { most_tricks(prover, random.ending(kRanks)); });
  count_nodes(prover, "leads", 2 * tables, [&] { card_values(prover, random.ending(kRanks)); });
  count_nodes(prover, "third trick", 15 * tables,
              [&] { card_values(prover, random.played_on(random.ending(kRanks), 9)); });
  count_nodes(prover, "voids", tables, [&] { solve_table(random.with_voids(10, 1 + random.below(2))); });
}

}  // namespace
}  // namespace overtrick

int main(int count, char** arguments) {
  using namespace overtrick;
  if (count < 3) return std::fputs("usage: count_nodes TABLES SEED [PATH]\n", stderr), 2;
  const auto prover = make_prover(count > 3 ? arguments[3] : cpu_paths().back(), kDefaultMemory);
  count_workloads(*prover, std::stoi(arguments[1]), RandomPositions(std::stoull(arguments[2])));
}
