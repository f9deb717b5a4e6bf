#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "bindings/gil.hpp"
#include "bindings/parts.hpp"
#include "play/appraisal.hpp"
#include "play/claims.hpp"
#include "play/declarer.hpp"
#include "play/layouts.hpp"
#include "play/planner.hpp"
#include "play/players.hpp"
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
                   const Numbers<float>& partnership, const Calls& calls,
                   const Numbers<std::int8_t>& agreed_leads, double keeps_to_leads, double keeps_to_signals,
                   bool upside_down) {
  Hearsay hearsay{{},
                  {},
                  flat(partnership),
                  {1, 1, 1, 1},
                  flat(agreed_leads),
                  calls,
                  keeps_to_leads,
                  keeps_to_signals,
                  upside_down};
  for (Seat seat = 0; seat < kSeats; ++seat) hearsay.cells[seat] = flat(cells[seat]);
  for (const auto& [condition, otherwise] : hints) hearsay.hints.push_back({condition, otherwise});
  const ReleasedGil released;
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

auto foresee(const Record& record, Pool& pool, const Calls& calls, py::object hands,
             const std::vector<Card>& cards, const Worth& worth, py::object progress) {
  const auto layouts = deals_from(hands);
  return without_gil(progress, [&](const Progress& report) {
    return foresee_slips(pool, record, calls, layouts, cards, worth, report);
  });
}

auto habits(const Record& record, const Calls& calls) {
  std::map<Card, double> chances;
  const Seat seat = record.turn();
  for (const Habit& habit :
       habits_of(Scene::now(record, calls), record.known(seat), record.known(seat_after(seat, 2))))
    chances[habit.card] = habit.chance;
  return chances;
}

auto signal_in(const Record& record, Suit suit, bool upside_down) {
  if (suit < 0 || suit >= kSuits) throw BadInput("a suit is a number from 0 to 3");
  const Scene scene = Scene::now(record);
  const Topic topic = topic_of(scene, suit);
  const Signal found = signal_from(scene, topic, suit, record.known(record.turn()));
  return std::tuple(static_cast<int>(topic), found.spots, found.is_yes, found.is_high(topic, upside_down));
}

// For the fit: at each turn of a record that shows all four hands, every legal card's traits.
auto traits(const Record& record, const Calls& calls) {
  std::vector<std::map<Card, Traits>> turns;
  Scene scene = Scene::at_start(record, calls);
  const Hands dealt{record.known(0), record.known(1), record.known(2), record.known(3)};
  for (const Turn& turn : record.turns()) {
    auto& cards = turns.emplace_back();
    const Cards hand = dealt[turn.seat], other = dealt[seat_after(turn.seat, 2)];
    for (const Habit& habit : habits_of(scene, hand, other))
      cards[habit.card] = SuitInHand(scene, suit_of(habit.card), hand, other).traits_of(habit.card);
    scene = scene.after(turn.card);
  }
  return turns;
}

auto play_out(Planner& planner, Pool& pool, py::object hands, Card card, Suit suit, py::object progress) {
  const auto layouts = deals_from(hands);
  const auto work = [&](const Progress& report) {
    return planner.play_out(pool, layouts, {card, suit}, report);
  };
  std::vector<std::pair<std::vector<Card>, bool>> playouts;
  for (Playout& one : without_gil(progress, work)) playouts.emplace_back(std::move(one.cards), one.succeeds);
  return playouts;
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
  module.def("suit_starts", suit_starts, py::call_guard<ReleasedGil>());
  py::class_<Calls>(module, "Calls").def(py::init<std::array<unsigned, kSuits>, bool>());
  py::class_<Record>(module, "Record")
      .def(py::init<const Hands&, Strain, Seat, const std::vector<Card>&>())
      .def("appraise", appraise)
      .def("slips", slips)
      .def("plan", plan)
      .def("foresee", foresee)
      .def("habits", habits)
      .def("signal", signal_in)
      .def("traits", traits)
      .def("sure_tricks", sure_tricks, py::call_guard<ReleasedGil>());
  py::class_<Belief>(module, "Belief").def(py::init(&make_belief)).def("draw", draw).def("weigh", weigh);
  py::class_<Planner>(module, "Planner")
      .def(py::init<Belief, int, double, std::uint64_t>())
      .def("play_out", play_out)
      .def("choices_made", &Planner::choices_made);
}

}  // namespace overtrick
