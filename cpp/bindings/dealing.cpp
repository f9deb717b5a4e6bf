#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <chrono>

#include "bindings/arrays.hpp"
#include "bindings/gil.hpp"
#include "bindings/parts.hpp"
#include "dealing/dealer.hpp"
#include "dealing/sifting.hpp"

namespace overtrick {
namespace {

using namespace dealing;

using SuitTerms = std::vector<std::tuple<Seat, Suit, int, std::shared_ptr<HoldingTable>>>;
using ShapeTerms = std::vector<std::tuple<Seat, int, std::shared_ptr<ShapeTable>>>;
using DerivedTerms = std::vector<std::tuple<SuitTerms, ShapeTerms, std::vector<Total>>>;

// Raises Python's pending signals. It takes the GIL seldom, since another thread may be slow to give it up.
Poll signal_poll() {
  using Clock = std::chrono::steady_clock;
  return [last = Clock::now()]() mutable {
    if (Clock::now() - last < std::chrono::milliseconds(40)) return;
    const RetakenGil held;
    if (PyErr_CheckSignals()) throw py::error_already_set();
    last = Clock::now();
  };
}

template <class Work>
auto released(Work work) {
  const ReleasedGil release;
  return work();
}

template <class Table>
void bind_table(py::module_& module, const char* name) {
  py::class_<Table, std::shared_ptr<Table>>(module, name).def(py::init<const std::vector<int>&>());
}

Sum sum_of(const SuitTerms& suits, const ShapeTerms& shapes) {
  Sum sum;
  for (const auto& [seat, suit, factor, table] : suits) sum.suits.push_back({seat, suit, factor, table});
  for (const auto& [seat, factor, table] : shapes) sum.shapes.push_back({seat, factor, table});
  return sum;
}

Condition range(const SuitTerms& suits, const ShapeTerms& shapes, const DerivedTerms& derived, Total low,
                Total high, bool inside) {
  Sum sum = sum_of(suits, shapes);
  for (const auto& [own_suits, own_shapes, values] : derived)
    sum.derived.push_back(std::make_shared<DerivedTerm>(DerivedTerm{sum_of(own_suits, own_shapes), values}));
  return (inside ? Condition::within : Condition::outside)(std::move(sum), low, high);
}

// It is for `holds` and its like, which keep the GIL.
Condition asking(const py::function& question) {
  return Condition::asking([question](const Hands& hands) { return question(hands).cast<bool>(); });
}

// Only on the thread that let go of the GIL, so a dealer with such a test must deal on one thread.
bool passes(py::handle test, const Hands& hands) {
  const RetakenGil held;
  return test(hands).cast<bool>();
}

std::unique_ptr<Dealer> make_dealer(const Hands& known,
                                    const std::vector<std::pair<Condition, std::string>>& requirements,
                                    const std::vector<std::shared_ptr<Program>>& programs,
                                    py::handle python_test) {
  Request request{known, {}, {}};
  const bool asks_python = !python_test.is_none();
  if (asks_python || !programs.empty()) {
    request.last_test = [=](const Hands& hands) {
      const auto accepts = [&](const auto& program) { return program->accepts(hands); };
      return std::ranges::all_of(programs, accepts) && (!asks_python || passes(python_test, hands));
    };
  }
  for (const auto& [condition, words] : requirements) request.requirements.push_back({condition, words});
  return released([&] { return std::make_unique<Dealer>(std::move(request), signal_poll()); });
}

py::array_t<Cards> deal(const Dealer& dealer, const Source& source, std::uint64_t first, py::ssize_t count,
                        int threads) {
  static_assert(sizeof(Hands) == kSeats * sizeof(Cards));
  py::array_t<Cards> deals({count, py::ssize_t{kSeats}});
  const std::span rows(reinterpret_cast<Hands*>(deals.mutable_data()), count);
  released([&] { dealer.deal_many(source, first, rows, threads, signal_poll()); });
  return deals;
}

std::optional<double> share(const Hands& known, const Condition& condition, std::int64_t steps) {
  check_known(known);
  const Poll poll = signal_poll();
  return released([&]() -> std::optional<double> {
    try {
      Budget budget(steps, poll);
      return share_of(Weights(known, {&condition}, budget), known);
    } catch (const OverBudget&) {
      return std::nullopt;
    }
  });
}

template <class Number>
py::array_t<Number> copied(const std::vector<Number>& numbers) {
  return py::array_t<Number>(std::ssize(numbers), numbers.data());
}

template <class Number>
py::list copied(const std::vector<std::vector<Number>>& lists) {
  py::list arrays;
  for (const auto& numbers : lists) arrays.append(copied(numbers));
  return arrays;
}

py::tuple copied(const Sifted& sifted) {
  const py::array_t<Cards> deals(Shape{std::ssize(sifted.deals), kSeats},
                                 reinterpret_cast<const Cards*>(sifted.deals.data()));
  return py::make_tuple(deals, copied(sifted.places), copied(sifted.outputs));
}

py::tuple attempts(const Dealer& dealer, std::uint64_t seed, std::uint64_t first, std::int64_t count) {
  return copied(released([&] {
    Sifted sifted;
    Hands hands;
    for (std::int64_t place = 0; place < count; ++place) {
      if (!dealer.attempt(seed, first + place, hands)) continue;
      sifted.deals.push_back(hands);
      sifted.places.push_back(place);
    }
    return sifted;
  }));
}

std::shared_ptr<Program> make_program(const std::vector<std::array<int, 4>>& listed, std::vector<int> outputs,
                                      const std::vector<std::shared_ptr<HoldingTable>>& holdings,
                                      const std::vector<std::shared_ptr<ShapeTable>>& shapes) {
  std::vector<Step> steps;
  for (const auto& [op, a, b, c] : listed) steps.push_back({static_cast<Op>(op), a, b, c});
  return std::make_shared<Program>(
      std::move(steps), std::move(outputs),
      std::vector<std::shared_ptr<const HoldingTable>>(holdings.begin(), holdings.end()),
      std::vector<std::shared_ptr<const ShapeTable>>(shapes.begin(), shapes.end()));
}

// A view of an array's rows, which may be None.
template <class Row>
std::span<const Row> rows_of(const py::object& value, const std::string& name) {
  using Number = typename Row::value_type;
  if (value.is_none()) return {};
  const auto array = checked_array<Number>(value, name, {kAnyRows, std::tuple_size_v<Row>});
  if (!(array.flags() & py::array::c_style) ||
      reinterpret_cast<std::uintptr_t>(array.data()) % alignof(Number)) {
    throw BadInput(name + " must be a contiguous, aligned array");
  }
  return {reinterpret_cast<const Row*>(array.data()), static_cast<std::size_t>(array.shape(0))};
}

py::array_t<bool> holds_each(const Condition& condition, const py::object& hands) {
  constexpr py::ssize_t kBetweenSignals = 1 << 16;
  const auto deals = rows_of<Hands>(hands, "hands");
  py::array_t<bool> answers(std::ssize(deals));
  bool* const answer = answers.mutable_data();
  for (py::ssize_t row = 0; row < std::ssize(deals); ++row) {
    if (row % kBetweenSignals == 0 && PyErr_CheckSignals()) throw py::error_already_set();
    answer[row] = condition.holds(deals[row]);
  }
  return answers;
}

py::tuple program_sift_shuffled(const Program& program, const Hands& known, std::uint64_t seed,
                                std::uint64_t first, std::size_t blocks) {
  return copied(released([&] { return sift_shuffled(program, known, seed, first, blocks); }));
}

py::tuple program_sift(const Program& program, const py::object& hands, const py::object& known_tricks) {
  const auto deals = rows_of<Hands>(hands, "hands");
  const auto tricks = rows_of<Tricks>(known_tricks, "tricks");
  return copied(released([&] { return sift(program, deals, tricks); }));
}

py::list program_add_up(const Program& program, const py::object& hands, const py::object& known_tricks,
                        const std::vector<std::size_t>& sizes) {
  const auto deals = rows_of<Hands>(hands, "hands");
  const auto tricks = rows_of<Tricks>(known_tricks, "tricks");
  return copied(released([&] { return add_up(program, deals, tricks, sizes); }));
}

}  // namespace

void bind_dealing(py::module_& module) {
  bind_table<HoldingTable>(module, "HoldingTable");
  bind_table<ShapeTable>(module, "ShapeTable");
  py::class_<Condition, std::shared_ptr<Condition>>(module, "Condition")
      .def_static("range", range)
      .def_static("all_of", Condition::all_of)
      .def_static("any_of", Condition::any_of)
      .def_static("box",
                  [](int count, int least, int most) {
                    return Condition::boxed({count, least, most});
                  })
      .def_static("asking", asking)
      .def("at", &Condition::at)
      .def("fits",
           [](const Condition& condition, Cards hand) { return condition.holds(Counted(hand & kPack)); })
      .def("holds", [](const Condition& condition, const Hands& hands) { return condition.holds(hands); })
      .def("holds_each", holds_each);
  py::class_<Program, std::shared_ptr<Program>>(module, "Program")
      .def(py::init(&make_program))
      .def("sift_shuffled", program_sift_shuffled)
      .def("sift", program_sift)
      .def("add_up", program_add_up);
  py::class_<Dealer>(module, "Dealer")
      .def(py::init(&make_dealer), py::keep_alive<1, 5>())
      .def("deal", deal)
      .def("attempts", attempts)
      .def("share", &Dealer::share)
      .def("tries", &Dealer::tries);
  module.def("share", share);
  module.attr("BLOCK_SIZE") = kBlockSize;
  module.attr("MOST_TRIES") = kMostTries;
}

}  // namespace overtrick
