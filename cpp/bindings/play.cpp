#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "bindings/parts.hpp"
#include "play/appraisal.hpp"
#include "play/claims.hpp"
#include "play/declarer.hpp"
#include "play/layouts.hpp"
#include "suits/lines.hpp"

namespace overtrick {
namespace {

using namespace play;

template <class Number>
using Numbers = py::array_t<Number, py::array::c_style | py::array::forcecast>;

template <class Number>
std::vector<Number> flat(const Numbers<Number>& array) {
  return {array.data(), array.data() + array.size()};
}

Belief make_belief(const Record& record, const std::array<Numbers<float>, kSeats>& cells,
                   const std::vector<std::pair<dealing::Condition, double>>& hints,
                   const Numbers<float>& partnership, const std::array<double, kSuits>& lead_bias,
                   const Numbers<std::int8_t>& agreed_leads) {
  Hearsay hearsay{{}, {}, flat(partnership), lead_bias, flat(agreed_leads)};
  for (Seat seat = 0; seat < kSeats; ++seat) hearsay.cells[seat] = flat(cells[seat]);
  for (const auto& [condition, otherwise] : hints) hearsay.hints.push_back({condition, otherwise});
  const py::gil_scoped_release released;
  return {record, std::move(hearsay)};
}

py::array_t<Cards> draw(const Belief& belief, Pool& pool, std::uint64_t seed, std::uint64_t first_walk,
                        std::size_t count, const std::vector<Hands>& starts) {
  py::array_t<Cards> array({count, std::size_t{kSeats}});
  const std::span layouts(reinterpret_cast<Hands*>(array.mutable_data()), count);
  const auto draw_walk = [&](Prover&, std::size_t walk) {
    const std::size_t start = walk * kLayoutsPerWalk;
    const auto from = starts.empty() ? std::nullopt : std::optional(starts[walk % starts.size()]);
    draw_layouts(belief, seed, first_walk + walk, from,
                 layouts.subspan(start, std::min(kLayoutsPerWalk, count - start)));
  };
  without_gil(py::none(), [&](const Progress& report) {
    pool.run((count + kLayoutsPerWalk - 1) / kLayoutsPerWalk, draw_walk, report);
  });
  return array;
}

std::vector<double> weigh(const Belief& belief, py::object hands) {
  std::vector<double> weights;
  for (const Hands& dealt : deals_from(hands)) weights.push_back(belief.weight(dealt));
  return weights;
}

py::array_t<std::int8_t> appraise(const Record& record, Pool& pool, py::object hands, Cards cards,
                                  py::object progress) {
  const auto layouts = deals_from(hands);
  const auto work = [&](const Progress& report) {
    return appraise_cards(pool, record, layouts, cards, report);
  };
  return as_array(without_gil(progress, work), {kSuits * kRanks});
}

py::array_t<std::uint64_t> slips(const Record& record, Pool& pool, py::object hands, std::size_t first,
                                 py::object progress) {
  const auto layouts = deals_from(hands);
  const auto found = without_gil(
      progress, [&](const Progress& report) { return find_slips(pool, record, layouts, first, report); });
  return py::array_t<std::uint64_t>(static_cast<py::ssize_t>(found.size()), found.data());
}

py::array_t<std::int8_t> plan(const Record& record, Pool& pool, py::object hands,
                              const std::vector<double>& weights, Cards cards, const Worth& worth,
                              double effort, py::object progress) {
  const auto layouts = deals_from(hands);
  const auto work = [&](const Progress& report) {
    return plan_lines(pool, record, layouts, weights, cards, worth, effort, report);
  };
  return as_array(without_gil(progress, work), {kSuits * kRanks});
}

using Pair = std::array<int, 2>;

auto solved_suit(const std::array<Cards, 2>& hands, Cards missing, Pair entries, Pair vacant) {
  const suits::Solution solution = without_gil(py::none(), [&](const Progress& report) {
    return suits::best_lines({{hands, missing, entries}, vacant, [&] { report(0); }});
  });
  std::vector<std::pair<Cards, double>> splits;
  for (const auto& [west, chance] : solution.splits) splits.emplace_back(west, chance);
  py::list lines;
  for (const suits::Line& line : solution.lines) {
    py::list plays;
    for (const auto& steps : line.plays) {
      py::list play;
      for (const auto& [round, intended] : steps)
        play.append(
            py::make_tuple(round.hand, round.lead, round.second, round.third, round.fourth, intended));
      plays.append(play);
    }
    lines.append(py::make_tuple(line.aim, line.tricks, plays));
  }
  return std::pair(splits, lines);
}

auto suit_starts(const std::array<Cards, 2>& hands, Cards missing) {
  std::vector<std::tuple<int, Card, Card, double>> starts;
  for (const auto& [round, mean] : suits::best_starts({{hands, missing}}))
    starts.emplace_back(round.hand, round.lead, round.third, mean);
  return starts;
}

}  // namespace

void bind_play(py::module_& module) {
  module.attr("LAYOUTS_PER_WALK") = kLayoutsPerWalk;
  module.attr("FITS") = kFits;
  module.attr("STRENGTHS") = kStrengths;
  module.attr("UNLIMITED_ENTRIES") = suits::kUnlimited;
  module.def("suit_lines", solved_suit);
  module.def("suit_starts", suit_starts, py::call_guard<py::gil_scoped_release>());
  py::class_<Record>(module, "Record")
      .def(py::init<const Hands&, Strain, Seat, const std::vector<Card>&>())
      .def("appraise", appraise)
      .def("slips", slips)
      .def("plan", plan)
      .def("sure_tricks", sure_tricks, py::call_guard<py::gil_scoped_release>());
  py::class_<Belief>(module, "Belief").def(py::init(&make_belief)).def("draw", draw).def("weigh", weigh);
}

}  // namespace overtrick
