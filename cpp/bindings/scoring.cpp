// Scores, par and the text of a deal. A contract is its `Contract.number`.
#include <pybind11/stl.h>

#include <optional>

#include "bindings/arrays.hpp"
#include "bindings/parts.hpp"
#include "core/deal_text.hpp"
#include "core/par.hpp"

namespace overtrick {
namespace {

using scoring::Table;

// Pass is 0. From 9, each bid has three numbers: undoubled, doubled and redoubled.
constexpr int kFirstContract = 9;
constexpr int kLastContract = kFirstContract + 3 * scoring::kLevels * kStrains - 1;

int within(int number, int least, int most, const char* what) {
  if (number >= least && number <= most) return number;
  throw BadInput(std::string(what) + " must be from " + std::to_string(least) + " to " +
                 std::to_string(most) + ", not " + std::to_string(number));
}

int checked_tricks(int tricks) { return within(tricks, 0, kRanks, "tricks"); }
Seat checked_dealer(int dealer) { return within(dealer, 0, kSeats - 1, "dealer"); }
int checked_vulnerability(int vulnerable) { return within(vulnerable, 0, 3, "vulnerable"); }

scoring::Contract contract_numbered(int number) {
  if (number == 0) return {};
  const int step = within(number, kFirstContract, kLastContract, "a contract's number") - kFirstContract;
  return {step / 3 / kStrains + 1, step / 3 % kStrains, step % 3};
}

const Table& checked_table(const Table& table) {
  for (const auto& row : table) {
    for (const int tricks : row) checked_tricks(tricks);
  }
  return table;
}

std::array<int, 5> points_of(int contract, int tricks, bool vulnerable, bool old_penalties) {
  const auto parts =
      scoring::points(contract_numbered(contract), checked_tricks(tricks), vulnerable, old_penalties);
  return {parts.contract, parts.overtricks, parts.doubled, parts.slam, parts.undertricks};
}

int score_of(int contract, int tricks, bool vulnerable) {
  return scoring::score(contract_numbered(contract), checked_tricks(tricks), vulnerable);
}

py::tuple par_of(const Table& table, int dealer, int vulnerable) {
  const auto par =
      scoring::par(checked_table(table), checked_dealer(dealer), checked_vulnerability(vulnerable));
  py::list contracts;
  for (const auto& [contract, declarers, tricks] : par.contracts) {
    contracts.append(py::make_tuple(contract.level, contract.strain, contract.doubles, declarers, tricks));
  }
  return py::make_tuple(par.score, contracts);
}

template <class Number>
using Packed = py::array_t<Number, py::array::c_style>;

template <class Number>
const Number* cells(const Packed<Number>& array, py::ssize_t count) {
  if (array.size() != count) throw BadInput("the arrays are of different lengths");
  if (reinterpret_cast<std::uintptr_t>(array.data()) % alignof(Number))
    throw BadInput("an array is unaligned");
  return array.data();
}

template <class Answer>
Packed<std::int32_t> for_each_row(py::ssize_t rows, Answer answer) {
  constexpr py::ssize_t kRowsPerReport = 1 << 16;
  Packed<std::int32_t> answers(rows);
  std::int32_t* const out = answers.mutable_data();
  without_gil(py::none(), [&](const Progress& report) {
    for (py::ssize_t row = 0; row < rows; ++row) {
      out[row] = answer(row);
      if ((row + 1) % kRowsPerReport == 0) report(row);
    }
  });
  return answers;
}

using Small = Packed<std::int8_t>;

Packed<std::int32_t> scores_of(const Small& contracts, const Small& tricks, const Small& vulnerable) {
  const py::ssize_t rows = contracts.size();
  const auto *contract = contracts.data(), *taken = cells(tricks, rows), *risk = cells(vulnerable, rows);
  return for_each_row(rows, [=](py::ssize_t row) { return score_of(contract[row], taken[row], risk[row]); });
}

Packed<std::int32_t> imps_of(const Packed<std::int64_t>& differences) {
  const auto* difference = cells(differences, differences.size());
  return for_each_row(differences.size(), [=](py::ssize_t row) { return scoring::imps(difference[row]); });
}

Packed<std::int32_t> par_scores_of(const Small& tables, const Small& dealers, const Small& vulnerable) {
  const py::ssize_t rows = dealers.size();
  const auto *tricks = cells(tables, rows * kStrains * kSeats), *dealer = dealers.data();
  const auto* risk = cells(vulnerable, rows);
  return for_each_row(rows, [=](py::ssize_t row) {
    Table table;
    std::memcpy(&table, tricks + row * sizeof table, sizeof table);
    return scoring::par_score(checked_table(table), checked_dealer(dealer[row]),
                              checked_vulnerability(risk[row]));
  });
}

std::optional<std::tuple<Cards, Cards, Cards, Cards>> hands_in(const py::str& text) {
  if (!PyUnicode_IS_ASCII(text.ptr())) return std::nullopt;
  const auto [hands, fault] = scan_deal(text.cast<std::string_view>());
  if (!fault.empty()) return std::nullopt;
  return std::tuple{hands[0], hands[1], hands[2], hands[3]};
}

}  // namespace

void bind_scoring(py::module_& module) {
  module.attr("GAME") = scoring::kGame;
  module.def("game_bonus", &scoring::game_bonus)
      .def("points", &points_of)
      .def("score", &score_of)
      .def("imps", &scoring::imps)
      .def("par", &par_of)
      .def("score_rows", &scores_of)
      .def("imp_rows", &imps_of)
      .def("par_rows", &par_scores_of)
      .def("read_deal", &hands_in)
      .def("deal_text", &deal_text);
}

}  // namespace overtrick
