// What package/core.mjs calls. It has checked every number; a deal's text is checked here. Answers are JSON.
//
// Nothing is caught in C++, which keeps the module small and its search quick. A call that cannot go on
// leaves through one of the host's functions, and the host then takes a new instance.
#include <emscripten/emscripten.h>

#include "core/deal_text.hpp"
#include "core/par.hpp"
#include "search/solver.hpp"

extern "C" {

[[noreturn]] EM_IMPORT(refuse) void refuse(const char* cause);
[[noreturn]] EM_IMPORT(outgrow) void outgrow();

// The linker sends every `throw` here. The core throws only BadInput.
void* __wrap___cxa_allocate_exception(std::size_t size) { return ::operator new(size); }
void __wrap___cxa_throw(void* thrown, void*, void*) { refuse(static_cast<std::exception*>(thrown)->what()); }

}  // extern "C"

namespace overtrick {
namespace {

// An instance has one thread and one caller.
std::string input, output;
std::unique_ptr<Prover> prover;

std::string json(int number) { return std::to_string(number); }
std::string json(const scoring::ParContract& found);

template <std::ranges::range Range>
std::string json(const Range& items) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ",") + json(item);
  return "[" + text + "]";
}

std::string json(const scoring::ParContract& found) {
  const auto [level, strain, doubles] = found.contract;
  return json(std::array{level, strain, doubles, static_cast<int>(found.declarers), found.tricks});
}

const char* reply(std::string text) {
  output = std::move(text);
  return output.c_str();
}

Position checked(const Position& position) {
  validate(position);
  return position;
}

bool is_over(const Position& position) { return !all_cards(position.hands) && !position.played(); }

}  // namespace

extern "C" {

// Comes before any solving. If `may_grow`, a question that is filling the memory leaves through `outgrow`.
// That is judged early, as part of the memory is set aside and a full table starts again well short of the
// rest.
EMSCRIPTEN_KEEPALIVE void reserve(std::size_t memory, bool may_grow) {
  prover = make_prover(cpu_paths().back(), memory, [=] {
    if (may_grow && prover->memory_used() > memory / 4) outgrow();
  });
}

// Room for the next call's deal or table.
EMSCRIPTEN_KEEPALIVE char* input_of_size(std::size_t size) {
  input.resize(size);
  return input.data();
}

EMSCRIPTEN_KEEPALIVE const char* table_of() {
  const Hands hands = checked({read_deal(input)}).hands;
  scoring::Table table;
  for (Strain strain = 0; strain < kStrains; ++strain) table[strain] = strain_row(*prover, hands, strain);
  return reply(json(table));
}

EMSCRIPTEN_KEEPALIVE const char* tricks_of(Strain strain, Seat declarer) {
  const Position position = checked({read_deal(input), strain, seat_after(declarer)});
  return reply(json(position.tricks_left() - most_tricks(*prover, position)));
}

EMSCRIPTEN_KEEPALIVE const char* values_of(Strain strain, Seat leader, Card first, Card second, Card third) {
  const Position position{read_deal(input), strain, leader, {first, second, third}};
  return reply(is_over(position) ? "[]" : json(card_values(*prover, checked(position))));
}

EMSCRIPTEN_KEEPALIVE const char* line_of(Strain strain, Seat leader, Card first, Card second, Card third) {
  const Position position{read_deal(input), strain, leader, {first, second, third}};
  return reply(is_over(position) ? "[]" : json(optimal_line(*prover, checked(position))));
}

EMSCRIPTEN_KEEPALIVE const char* par_of(Seat dealer, scoring::Vulnerability vulnerability) {
  scoring::Table table;
  input.copy(reinterpret_cast<char*>(&table), sizeof table);
  const auto [score, contracts] = scoring::par(table, dealer, vulnerability);
  return reply("[" + json(score) + "," + json(contracts) + "]");
}

EMSCRIPTEN_KEEPALIVE const char* score_of(int level, Strain strain, int doubles, int tricks,
                                          bool vulnerable) {
  return reply(json(scoring::score({level, strain, doubles}, tricks, vulnerable)));
}

EMSCRIPTEN_KEEPALIVE const char* imps_of(double difference) {
  return reply(json(scoring::imps(static_cast<std::int64_t>(difference))));
}

}  // extern "C"

}  // namespace overtrick
