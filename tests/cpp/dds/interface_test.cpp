// The C interface under the sanitizers. Its answers are compared with DDS's in the Python tests.
#include <doctest/doctest.h>

#include <cstring>
#include <future>
#include <memory>
#include <random>
#include <vector>

#include "dds/dds_c_api.h"

namespace {

constexpr char kSqueeze[] = "N:Q2..6.A 5.632.. A..A.Q8 K4...K9";
constexpr int kNotrump = 4, kSouth = 2, kDiamonds = 2, kAce = 14;

dealPBN squeeze() {
  dealPBN board{kNotrump, kSouth, {}, {}, {}};
  std::strcpy(board.remainCards, kSqueeze);
  return board;
}

deal binary_ending() {
  deal board{kNotrump, 0, {}, {}, {}};
  for (int seat = 0; seat < 4; ++seat) board.remainCards[seat][0] = board.remainCards[seat][1] = 0x44 << seat;
  return board;
}

// One sound value for each argument of every function.
struct Arguments {
  deal board = binary_ending();
  dealPBN text_board = squeeze();
  boards batch{2, {board, board}, {-1, 1}, {3, 2}, {1, 0}};
  boardsPBN text_batch{2, {text_board, text_board}, {-1, 1}, {3, 2}, {1, 0}};
  ddTableDeals deals{1, {}};
  ddTableDealsPBN text_deals{1, {}};
  playTracesBin plays{2, {{2, {0, 0}, {2, 3}}, {1, {1}, {6}}}};
  playTracesPBN text_plays{2, {{2, "DAC9"}, {1, "SA"}}};
  ddTableResults table{{{10, 3, 10, 3}, {4, 9, 4, 9}, {7, 6, 7, 6}, {7, 6, 7, 6}, {8, 5, 8, 5}}};
  parResultsMaster pars[2] = {{420, 1, {{0, 0, 4, 1, 4}}}, {-420, 1, {{0, 0, 4, 1, 4}}}};
  int left_out[5] = {}, target = -1, solutions = 3, mode = 1, thread = 0, seat = 0, vulnerable = 0;
  int threads = 1, megabytes = 16;

  Arguments() {
    std::memcpy(deals.deals[0].cards, board.remainCards, sizeof board.remainCards);
    std::strcpy(text_deals.deals[0].cards, kSqueeze);
  }
};

struct Results {
  futureTricks cards;
  solvedBoards batch;
  ddTablesRes tables;
  allParResults pars;
  parResultsDealer lists[2];
  parResultsMaster masters[2];
  parTextResults texts;
  solvedPlays plays;
};

using Context = std::unique_ptr<void, decltype(&dds_c_destroy_solvercontext)>;

Context new_context(int megabytes = 0) {
  return {dds_c_create_solvercontext(1, megabytes, megabytes), dds_c_destroy_solvercontext};
}

bool is_the_squeeze(int code, const futureTricks& best) {
  return code == RETURN_NO_FAULT && best.cards == 1 && best.suit[0] == kDiamonds && best.rank[0] == kAce &&
         best.score[0] == 4;
}

template <class Work>
void check_on_threads(int count, Work work) {
  std::vector<std::future<bool>> workers;
  for (int worker = 0; worker < count; ++worker)
    workers.push_back(std::async(std::launch::async, work, worker));
  for (auto& worker : workers) CHECK(worker.get());
}

std::vector<int> call_everything(Arguments& in) {
  const Context context = new_context(in.megabytes);
  const auto results = std::make_unique<Results>();
  Results& out = *results;
  return {
      SolveBoard(in.board, in.target, in.solutions, in.mode, &out.cards, in.thread),
      SolveBoardPBN(in.text_board, in.target, in.solutions, in.mode, &out.cards, in.thread),
      SolveAllBoards(&in.text_batch, &out.batch),
      SolveAllBoardsBin(&in.batch, &out.batch),
      SolveAllChunks(&in.text_batch, &out.batch, 1),
      SolveAllChunksBin(&in.batch, &out.batch, 1),
      CalcAllTables(&in.deals, in.vulnerable, in.left_out, &out.tables, &out.pars),
      CalcAllTablesPBN(&in.text_deals, in.vulnerable, in.left_out, &out.tables, &out.pars),
      CalcPar(in.deals.deals[0], in.vulnerable, out.tables.results, out.pars.presults),
      CalcParPBN(in.text_deals.deals[0], out.tables.results, in.vulnerable, out.pars.presults),
      DealerPar(&in.table, out.lists, in.seat, in.vulnerable),
      DealerParBin(&in.table, out.masters, in.seat, in.vulnerable),
      SidesPar(&in.table, out.lists, in.vulnerable),
      SidesParBin(&in.table, out.masters, in.vulnerable),
      ConvertToDealerTextFormat(in.pars, out.texts.parText[0]),
      ConvertToSidesTextFormat(in.pars, &out.texts),
      AnalysePlayBin(in.board, in.plays.plays[0], out.plays.solved, in.thread),
      AnalysePlayPBN(in.text_board, in.text_plays.plays[0], out.plays.solved, in.thread),
      AnalyseAllPlaysBin(&in.batch, &in.plays, &out.plays, 1),
      AnalyseAllPlaysPBN(&in.text_batch, &in.text_plays, &out.plays, 1),
      SolveAllBoardsN(&in.text_batch, &out.batch, in.threads),
      SolveAllBoardsBinSeq(&in.batch, &out.batch),
      CalcAllTablesX(1, in.deals.deals, in.vulnerable, in.left_out, out.tables.results, out.pars.presults,
                     in.threads),
      dds_c_solve_board(context.get(), &in.board, in.target, in.solutions, in.mode, &out.cards),
      dds_c_solve_board_pbn(context.get(), &in.text_board, in.target, in.solutions, in.mode, &out.cards),
      dds_c_calc_par(context.get(), in.deals.deals, in.vulnerable, out.tables.results, out.pars.presults),
      dds_c_calc_par_pbn(context.get(), in.text_deals.deals, in.vulnerable, out.tables.results,
                         out.pars.presults),
  };
}

// Changes one of the first bytes of a value, where the parts in use are.
template <class Value>
void damage(Value& value, std::mt19937& random) {
  const unsigned char bytes[] = {0, 1, 2, 3, 5, 14, 0x7f, 0x80, 0xff, ' ', '.', 'A', 'N'};
  if (random() % 3) return;
  const std::size_t at = random() % std::min<std::size_t>(sizeof value, 1 << (2 + random() % 7));
  reinterpret_cast<unsigned char*>(&value)[at] = bytes[random() % sizeof bytes];
}

}  // namespace

TEST_CASE("every function takes sound arguments") {
  for (const int code : call_everything(*std::make_unique<Arguments>())) CHECK(code == RETURN_NO_FAULT);
}

TEST_CASE("damaged arguments get a code that has a message") {
  SetResources(1, 1);
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    const auto in = std::make_unique<Arguments>();
    [&](auto&... values) { (damage(values, random), ...); }(
        in->board, in->text_board, in->batch, in->text_batch, in->deals, in->text_deals, in->plays,
        in->text_plays, in->table, in->pars, in->left_out, in->target, in->seat, in->vulnerable, in->thread,
        in->threads, in->megabytes);
    for (const int code : call_everything(*in)) {
      char message[80];
      ErrorMessage(code, message);
      REQUIRE(std::strcmp(message, "Not a DDS error code") != 0);
      refused += code != RETURN_NO_FAULT;
    }
  }
  CHECK(refused > 1000);
}

TEST_CASE("a text that fills its field is not read beyond it") {
  ddTableDealPBN hands;
  ddTableResults table;
  std::memset(hands.cards, '.', sizeof hands.cards);
  hands.cards[0] = 'N';
  CHECK(CalcDDtablePBN(hands, &table) == RETURN_ZERO_CARDS);
}

TEST_CASE("null pointers are a general error") {
  CHECK(SolveBoardPBN(squeeze(), -1, 1, 1, nullptr, 0) == RETURN_UNKNOWN_FAULT);
  CHECK(SolveAllBoards(nullptr, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(CalcAllTables(nullptr, 0, nullptr, nullptr, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(SidesPar(nullptr, nullptr, 0) == RETURN_UNKNOWN_FAULT);
  CHECK(ConvertToSidesTextFormat(nullptr, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(AnalyseAllPlaysPBN(nullptr, nullptr, nullptr, 1) == RETURN_UNKNOWN_FAULT);
  GetDDSInfo(nullptr);
  ErrorMessage(1, nullptr);
}

TEST_CASE("a null context is a general error or is passed over, and a context takes no other null") {
  const auto in = std::make_unique<Arguments>();
  const Context context = new_context();
  futureTricks cards;
  CHECK(dds_c_solve_board(nullptr, &in->board, -1, 1, 1, &cards) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_solve_board(context.get(), nullptr, -1, 1, 1, &cards) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_solve_board(context.get(), &in->board, -1, 1, 1, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_calc_dd_table(nullptr, in->deals.deals, &in->table) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_calc_dd_table_pbn(context.get(), nullptr, &in->table) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_calc_dd_table(context.get(), in->deals.deals, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(dds_c_calc_par(context.get(), in->deals.deals, 0, &in->table, nullptr) == RETURN_UNKNOWN_FAULT);
  CHECK(CalcAllTablesX(1, nullptr, -1, in->left_out, &in->table, nullptr, 0) == RETURN_UNKNOWN_FAULT);
  CHECK(CalcAllTablesX(1, in->deals.deals, -1, nullptr, &in->table, nullptr, 0) == RETURN_UNKNOWN_FAULT);
  CHECK(CalcAllTablesX(1, in->deals.deals, -1, in->left_out, nullptr, nullptr, 0) == RETURN_UNKNOWN_FAULT);
  for (const auto function : {dds_c_clear_tt, dds_c_reset_for_solve, dds_c_destroy_solvercontext})
    function(nullptr);
  dds_c_configure_tt(nullptr, 0, 1, 1);
}

TEST_CASE("threads may share a thread's number, and change the settings under each other") {
  const auto work = [](int worker) {
    bool is_right = true;
    for (int round = 0; round < 6; ++round) {
      if (worker == 0) SetResources(64, round % 3);
      if (worker == 1) FreeMemory();
      futureTricks best;
      is_right &= is_the_squeeze(SolveBoardPBN(squeeze(), -1, 2, 1, &best, 0), best);
      for (const int code : call_everything(*std::make_unique<Arguments>()))
        is_right &= code == RETURN_NO_FAULT;
    }
    return is_right;
  };
  check_on_threads(4, work);
}

TEST_CASE("threads may have more contexts than there are kept solvers, and may share one") {
  const Context shared = new_context(16);
  const dealPBN board = squeeze();
  const auto work = [&](int worker) {
    bool is_right = true;
    std::vector<Context> own;
    for (int round = 0; round < 12; ++round) {
      own.push_back(new_context(16));
      if (worker == 0) dds_c_resize_tt(shared.get(), 0, 16 + round % 2);
      if (worker == 1) dds_c_clear_tt(shared.get());
      if (worker == 2) dds_c_reset_for_solve(shared.get());
      for (void* const context : {own.back().get(), own[round / 2].get(), shared.get()}) {
        futureTricks best;
        is_right &= is_the_squeeze(dds_c_solve_board_pbn(context, &board, -1, 2, 1, &best), best);
      }
    }
    return is_right;
  };
  check_on_threads(8, work);
}
