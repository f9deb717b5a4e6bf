#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "bindings/gil.hpp"
#include "bindings/parts.hpp"
#include "play/claims.hpp"
#include "play/layouts.hpp"
#include "play/trial.hpp"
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

template <class Number>
py::array_t<Number> as_numbers(const std::vector<Number>& numbers) {
  return py::array_t<Number>(static_cast<py::ssize_t>(numbers.size()), numbers.data());
}

Belief make_belief(const Record& record, const std::array<Numbers<float>, kSeats>& cells,
                   const std::array<Numbers<float>, kSeats>& holdings,
                   const std::vector<std::pair<dealing::Condition, double>>& hints,
                   const Numbers<float>& partnership, const Calls& calls,
                   const Numbers<std::int8_t>& agreed_leads, double keeps_to_leads, double keeps_to_signals,
                   bool upside_down) {
  Hearsay hearsay{
      {},         {}, {}, flat(partnership), flat(agreed_leads), calls, keeps_to_leads, keeps_to_signals,
      upside_down};
  for (Seat seat = 0; seat < kSeats; ++seat)
    hearsay.cells[seat] = flat(cells[seat]), hearsay.holdings[seat] = flat(holdings[seat]);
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

// For the fit, from a record that shows all four hands. A row for each turn with a choice: its number in the
// play, and the features of the table, the hand and the four suits. Then a row for each legal card at those
// turns: the turn's number, the card, and its features.
auto features(const Record& record, const Calls& calls) {
  std::vector<std::uint16_t> turns, cards;
  const auto append = [](auto& to, const auto& found) {
    to.insert(to.end(), found.rows.begin(), found.rows.end());
  };
  Scene scene = Scene::at_start(record, calls);
  const Hands dealt{record.known(0), record.known(1), record.known(2), record.known(3)};
  for (const Turn& turn : record.turns()) {
    const Cards hand = dealt[turn.seat], other = dealt[seat_after(turn.seat, 2)];
    if (Cards legal = scene.position_in(dealt).legal_cards(); !std::has_single_bit(legal)) {
      const auto number = static_cast<std::uint16_t>(std::popcount(scene.gone));
      turns.push_back(number);
      append(turns, features_of_table(scene));
      append(turns, features_of_hand(scene, hand, other));
      for (Suit suit = 0; suit < kSuits; ++suit)
        append(turns, SuitInHand(scene, suit, hand, other).features());
      for (; legal; legal &= legal - 1) {
        const Card card = std::countr_zero(legal);
        cards.insert(cards.end(), {number, static_cast<std::uint16_t>(card)});
        append(cards, SuitInHand(scene, suit_of(card), hand, other).features_of(card));
      }
    }
    scene = scene.after(turn.card);
  }
  return std::pair(as_numbers(turns), as_numbers(cards));
}

// For the table, the hand, a suit and a card: how many features there are, and how many rows of weights.
auto feature_counts() {
  const Scene scene{{}, 0, 0};
  const SuitInHand suit(scene, 0, 1, 0);
  const auto counts = [](const auto& found) { return std::pair(found.filled, found.all_rows); };
  return std::array{counts(features_of_table(scene)), counts(features_of_hand(scene, 1, 0)),
                    counts(suit.features()), counts(suit.features_of(0))};
}

void add_layouts(Trial& trial, Pool& pool, py::object hands, py::object progress) {
  const auto layouts = deals_from(hands);
  without_gil(progress, [&](const Progress& report) { trial.add(pool, layouts, report); });
}

void solve(Trial& trial, Pool& pool, Cards cards, std::size_t count, py::object progress) {
  without_gil(progress, [&](const Progress& report) { trial.solve(pool, cards, count, report); });
}

// For each card, the fields of its playouts as three flat arrays.
py::list play_out(Trial& trial, Pool& pool, Cards cards, std::size_t count, std::size_t choosers,
                  const Worth& worth, double effort, py::object progress) {
  const auto work = [&](const Progress& report) {
    return trial.play_out(pool, cards, count, choosers, worth, effort, report);
  };
  py::list lines;
  for (const std::vector<Playout>& line : without_gil(progress, work)) {
    std::vector<std::int8_t> tricks, played;
    std::vector<float> chances;
    for (const Playout& playout : line) {
      tricks.push_back(static_cast<std::int8_t>(playout.tricks));
      chances.insert(chances.end(), playout.chances.begin(), playout.chances.end());
      played.insert(played.end(), playout.cards.begin(), playout.cards.end());
    }
    lines.append(py::make_tuple(as_numbers(tricks), as_numbers(chances), as_numbers(played)));
  }
  return lines;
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

auto suit_starts(const std::array<Cards, 2>& hands, Cards missing, int aim) {
  std::vector<std::tuple<int, Card, double>> starts;
  for (const auto& [round, chance] : suits::best_starts({{hands, missing}}, aim))
    starts.emplace_back(round.hand, round.lead, chance);
  return starts;
}

}  // namespace

void bind_play(py::module_& module) {
  module.attr("LAYOUTS_PER_WALK") = kLayoutsPerWalk;
  module.attr("FITS") = kFits;
  module.attr("STRENGTHS") = kStrengths;
  module.def("fit_and_strength", [](Cards one, Cards other, Strain strain) {
    return std::pair(fit(one, other, strain), strength(one, other, strain));
  });
  module.attr("UNLIMITED_ENTRIES") = suits::kUnlimited;
  module.def("suit_lines", solved_suit);
  module.def("suit_starts", suit_starts, py::call_guard<ReleasedGil>());
  module.def("feature_counts", feature_counts);
  module.attr("LAYERS") = std::array{kWide, kNarrow, kLast};
  py::class_<Calls>(module, "Calls").def(py::init<Seat, std::vector<int>, bool>());
  py::class_<Record>(module, "Record")
      .def(py::init<const Hands&, Strain, Seat, const std::vector<Card>&>())
      .def("kind_of_slip", [](const Record& record) { return kind_of_slip(Scene::now(record)); })
      .def("habits", habits)
      .def("signal", signal_in)
      .def("features", features)
      .def("sure_tricks", sure_tricks, py::call_guard<ReleasedGil>());
  py::class_<Belief>(module, "Belief").def(py::init(&make_belief)).def("draw", draw).def("weigh", weigh);
  py::class_<Trial>(module, "Trial")
      .def(py::init<Belief>())
      .def("add", add_layouts)
      .def("solve", solve)
      .def("play_out", play_out)
      .def("values", [](const Trial& trial) { return as_array(trial.values(), {kSuits * kRanks}); })
      .def("weights", [](const Trial& trial) { return as_numbers(trial.weights()); })
      .def("nodes", &Trial::nodes);
}

}  // namespace overtrick
