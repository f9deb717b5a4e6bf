#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "batch/batches.hpp"
#include "bindings/arrays.hpp"
#include "bindings/parts.hpp"
#include "core/errors.hpp"

using namespace pybind11::literals;

namespace overtrick {
namespace {

template <class Value>
Value checked(const py::object& value, const std::string& name, const std::string& expected) {
  try {
    return value.cast<Value>();
  } catch (const py::cast_error&) {
    throw BadInput(name + " must be " + expected + ", not " + text_of(py::repr(value)));
  }
}

int checked_int(const py::object& value, const std::string& name) {
  return checked<int>(value, name, "a small whole number");
}

std::vector<Position> positions_from(const py::object& hands, const py::object& strains,
                                     const py::object& leaders, const py::object& tricks) {
  const std::vector<Hands> deals = deals_from(hands);
  const auto rows = static_cast<py::ssize_t>(deals.size());
  const auto strain = checked_array<std::int8_t>(strains, "strains", {rows});
  const auto leader = checked_array<std::int8_t>(leaders, "leaders", {rows});
  const auto trick = checked_array<std::int8_t>(tricks, "tricks", {rows, 3});
  std::vector<Position> positions;
  positions.reserve(deals.size());
  for (py::ssize_t row = 0; row < rows; ++row) {
    positions.push_back(
        {deals[row], strain.at(row), leader.at(row), {trick.at(row, 0), trick.at(row, 1), trick.at(row, 2)}});
  }
  return positions;
}

Position position_from(const py::object& hands, const py::object& strain, const py::object& leader,
                       const py::object& trick) {
  Position position{checked<Hands>(hands, "hands", "four 64-bit numbers"), checked_int(strain, "strain"),
                    checked_int(leader, "leader")};
  const auto cards = checked<std::vector<Card>>(trick, "trick", "a list of cards' numbers");
  if (cards.size() > position.trick.size()) throw BadInput("a trick in progress has at most three cards");
  std::copy(cards.begin(), cards.end(), position.trick.begin());
  validate(position);
  return position;
}

template <class Batch>
void def_batch(py::class_<Pool>& pool_class, const char* name, Batch batch, Shape row_shape) {
  pool_class.def(
      name,
      [=](Pool& pool, py::object hands, py::object strains, py::object leaders, py::object tricks,
          py::object progress) {
        const auto positions = positions_from(hands, strains, leaders, tricks);
        return as_array(
            without_gil(progress, [&](const Progress& report) { return batch(pool, positions, report); }),
            row_shape);
      },
      "hands"_a, "strains"_a, "leaders"_a, "tricks"_a, "progress"_a = py::none());
}

template <class Question>
auto ask_one(Pool& pool, Question question) {
  std::invoke_result_t<Question, Prover&> result{};
  without_gil(py::none(), [&](const Progress& report) {
    pool.run(
        1, [&](Prover& prover, std::size_t) { result = question(prover); }, report);
  });
  return result;
}

std::unique_ptr<Pool> new_pool(py::object threads, py::object memory, py::object path) {
  return std::make_unique<Pool>(checked_int(threads, "threads"),
                                checked<std::size_t>(memory, "memory", "a number of bytes"),
                                checked<std::string>(path, "path", "a name"));
}

py::array_t<std::int8_t> tables_of(Pool& pool, py::object hands, py::object progress, py::object strains) {
  const auto deals = deals_from(hands);
  const auto chosen = checked<std::vector<Strain>>(strains, "strains", "a list of strains' numbers");
  const auto rows = without_gil(
      progress, [&](const Progress& report) { return solve_strains(pool, deals, chosen, report); });
  return as_array(rows, {kSeats}).reshape(Shape{std::ssize(deals), std::ssize(chosen), kSeats});
}

bool reaches_target(Pool& pool, py::object hands, py::object strain, py::object leader, py::object trick,
                    py::object target) {
  const Position position = position_from(hands, strain, leader, trick);
  const int tricks = checked_int(target, "target");
  return ask_one(pool, [&](Prover& prover) { return can_take(prover, position, tricks); });
}

std::vector<Card> line_of(Pool& pool, py::object hands, py::object strain, py::object leader,
                          py::object trick) {
  const Position position = position_from(hands, strain, leader, trick);
  return ask_one(pool, [&](Prover& prover) { return optimal_line(prover, position); });
}

}  // namespace

void bind_solver(py::module_& module) {
  module.attr("MIN_MEMORY") = kMinMemory;
  module.attr("DEFAULT_MEMORY") = kDefaultMemory;
  module.def("cpu_paths", &cpu_paths);
  py::class_<Pool> pool(module, "Pool");
  pool.def(py::init(&new_pool), "threads"_a, "memory"_a, "path"_a)
      .def_property_readonly("nodes", &Pool::nodes)
      .def_property_readonly("memory_used", &Pool::memory_used)
      .def("tables", &tables_of, "hands"_a, "progress"_a = py::none(),
           "strains"_a = py::make_tuple(0, 1, 2, 3, 4))
      .def("can_take", &reaches_target, "hands"_a, "strain"_a, "leader"_a, "trick"_a, "target"_a)
      .def("optimal_line", &line_of, "hands"_a, "strain"_a, "leader"_a, "trick"_a);
  def_batch(pool, "tricks", solve_tricks, {});
  def_batch(pool, "card_values", solve_cards, {kSuits * kRanks});
}

}  // namespace overtrick
