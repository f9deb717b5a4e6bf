// CalcDDtable, its batches, and the calls that add par.
#include <cstring>

#include "batch/batches.hpp"
#include "dds/positions.hpp"
#include "dds/resources.hpp"

namespace overtrick::dds {
namespace {

constexpr std::array<int, kStrains> kNoneLeftOut{};
constexpr int kNoPar = -1;

deal board_of(const ddTableDeal& hands) {
  deal board{};
  std::memcpy(board.remainCards, hands.cards, sizeof hands.cards);
  return board;
}

deal board_of(const ddTableDealPBN& hands) {
  deal board{};
  read_holdings(hands.cards, board.remainCards);
  return board;
}

template <class Deal>
std::vector<deal> boards_of(const Deal* deals, int count) {
  std::vector<deal> boards;
  for (int at = 0; at < count; ++at) boards.push_back(board_of((&pointee(deals))[at]));
  return boards;
}

// No trumps take longest, so they start first.
std::vector<Strain> strains_without(const int* left_out) {
  std::vector<Strain> strains;
  for (Strain strain = kNotrump; strain >= 0; --strain) {
    if (!(&pointee(left_out))[mirrored(strain)]) strains.push_back(strain);
  }
  require(!strains.empty(), RETURN_NO_SUIT);
  return strains;
}

void write_row(const Hands& hands, Strain strain, const StrainRow& row, ddTableResults& table) {
  // In an ending, DDS credits declarer with all the tricks that have gone.
  const int gone = kRanks - std::popcount(hands[0]);
  for (Seat seat = 0; seat < kSeats; ++seat) table.resTable[mirrored(strain)][seat] = gone + row[seat];
}

// Par is found too, if `vulnerable` is a vulnerability and no strain is left out.
void fill_tables(std::span<const deal> boards, std::span<const Strain> strains, int vulnerable,
                 ddTableResults* tables, parResults* pars, int most_threads) {
  const bool finds_par = vulnerable >= 0 && vulnerable <= 3 && strains.size() == kStrains;
  require(boards.empty() || (tables && (pars || !finds_par)), RETURN_UNKNOWN_FAULT);
  std::vector<Hands> deals;
  for (const deal& board : boards) deals.push_back(position_of(board).hands);
  std::vector<StrainRow> rows;
  with_pool(most_threads, [&](Pool& pool) { rows = solve_strains(pool, deals, strains); });
  auto row = rows.begin();
  for (std::size_t at = 0; at < deals.size(); ++at) {
    for (const Strain strain : strains) write_row(deals[at], strain, *row++, tables[at]);
    const int code = finds_par ? Par(&tables[at], &pars[at], vulnerable) : RETURN_NO_FAULT;
    require(code == RETURN_NO_FAULT, code);
  }
}

template <class Deal>
int any_tables(int count, const Deal* deals, int vulnerable, const int* left_out, ddTableResults* tables,
               parResults* pars, int most_threads) {
  return guarded([&] {
    require(count >= 0, RETURN_TOO_MANY_TABLES);
    const std::vector<deal> boards = boards_of(deals, count);
    fill_tables(boards, strains_without(left_out), vulnerable, tables, pars, most_threads);
  });
}

template <class Deals>
int limited_tables(const Deals* asked, int vulnerable, const int* left_out, ddTablesRes* tables,
                   allParResults* pars, int most_threads) {
  return guarded([&] {
    require(pointee(asked).noOfTables <= MAXNOOFBOARDS, RETURN_TOO_MANY_TABLES);
    const std::vector<deal> boards = boards_of(asked->deals, asked->noOfTables);
    const std::vector<Strain> strains = strains_without(left_out);
    require(boards.size() * strains.size() <= MAXNOOFBOARDS, RETURN_TOO_MANY_TABLES);
    fill_tables(boards, strains, vulnerable, pointee(tables).results, pars ? pars->presults : nullptr,
                most_threads);
    tables->noOfBoards = static_cast<int>(boards.size() * strains.size() * kSeats);
  });
}

template <class Deal>
int contexts_table(DDS_C_SOLVER_CTX context, const Deal* asked, ddTableResults* table) {
  return guarded([&] {
    const Client& client = context_client(context);
    ddTableResults& cells = pointee(table);
    const Hands hands = position_of(board_of(pointee(asked))).hands;
    with_prover(client, [&](Prover& prover) {
      for (Strain strain = 0; strain < kStrains; ++strain)
        write_row(hands, strain, strain_row(prover, hands, strain), cells);
    });
  });
}

int then_par(int code, ddTableResults* table, parResults* par, int vulnerable) {
  return code == RETURN_NO_FAULT ? Par(table, par, vulnerable) : code;
}

}  // namespace
}  // namespace overtrick::dds

using namespace overtrick::dds;

int STDCALL CalcDDtableN(ddTableDeal hands, ddTableResults* table, int most_threads) {
  return any_tables(1, &hands, kNoPar, kNoneLeftOut.data(), table, nullptr, most_threads);
}

int STDCALL CalcDDtablePBNN(ddTableDealPBN hands, ddTableResults* table, int most_threads) {
  return any_tables(1, &hands, kNoPar, kNoneLeftOut.data(), table, nullptr, most_threads);
}

int STDCALL CalcDDtable(ddTableDeal hands, ddTableResults* table) {
  return CalcDDtableN(hands, table, kThreadsAsSet);
}

int STDCALL CalcDDtablePBN(ddTableDealPBN hands, ddTableResults* table) {
  return CalcDDtablePBNN(hands, table, kThreadsAsSet);
}

int dds_c_calc_dd_table(DDS_C_SOLVER_CTX context, const ddTableDeal* hands, ddTableResults* table) {
  return contexts_table(context, hands, table);
}

int dds_c_calc_dd_table_pbn(DDS_C_SOLVER_CTX context, const ddTableDealPBN* hands, ddTableResults* table) {
  return contexts_table(context, hands, table);
}

int STDCALL CalcPar(ddTableDeal hands, int vulnerable, ddTableResults* table, parResults* par) {
  return then_par(CalcDDtable(hands, table), table, par, vulnerable);
}

int STDCALL CalcParPBN(ddTableDealPBN hands, ddTableResults* table, int vulnerable, parResults* par) {
  return then_par(CalcDDtablePBN(hands, table), table, par, vulnerable);
}

int dds_c_calc_par(DDS_C_SOLVER_CTX context, const ddTableDeal* hands, int vulnerable, ddTableResults* table,
                   parResults* par) {
  return then_par(contexts_table(context, hands, table), table, par, vulnerable);
}

int dds_c_calc_par_pbn(DDS_C_SOLVER_CTX context, const ddTableDealPBN* hands, int vulnerable,
                       ddTableResults* table, parResults* par) {
  return then_par(contexts_table(context, hands, table), table, par, vulnerable);
}

int STDCALL CalcAllTablesN(const ddTableDeals* deals, int vulnerable, const int left_out[DDS_STRAINS],
                           ddTablesRes* tables, allParResults* pars, int most_threads) {
  return limited_tables(deals, vulnerable, left_out, tables, pars, most_threads);
}

int STDCALL CalcAllTablesPBNN(const ddTableDealsPBN* deals, int vulnerable, const int left_out[DDS_STRAINS],
                              ddTablesRes* tables, allParResults* pars, int most_threads) {
  return limited_tables(deals, vulnerable, left_out, tables, pars, most_threads);
}

int STDCALL CalcAllTables(ddTableDeals* deals, int vulnerable, int left_out[DDS_STRAINS], ddTablesRes* tables,
                          allParResults* pars) {
  return limited_tables(deals, vulnerable, left_out, tables, pars, kThreadsAsSet);
}

int STDCALL CalcAllTablesPBN(ddTableDealsPBN* deals, int vulnerable, int left_out[DDS_STRAINS],
                             ddTablesRes* tables, allParResults* pars) {
  return limited_tables(deals, vulnerable, left_out, tables, pars, kThreadsAsSet);
}

int STDCALL CalcAllTablesX(int count, const ddTableDeal* deals, int vulnerable,
                           const int left_out[DDS_STRAINS], ddTableResults* tables, parResults* pars,
                           int most_threads) {
  return any_tables(count, deals, vulnerable, left_out, tables, pars, most_threads);
}

int STDCALL CalcAllTablesPBNX(int count, const ddTableDealPBN* deals, int vulnerable,
                              const int left_out[DDS_STRAINS], ddTableResults* tables, parResults* pars,
                              int most_threads) {
  return any_tables(count, deals, vulnerable, left_out, tables, pars, most_threads);
}
