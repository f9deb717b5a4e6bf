// CalcDDtable, its batches, and the calls that add par.
#include <cstring>

#include "batch/batches.hpp"
#include "dds/positions.hpp"
#include "dds/resources.hpp"

namespace overtrick::dds {
namespace {

constexpr std::array<int, kStrains> kNoneLeftOut{};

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

// No trumps take longest, so they start first.
std::vector<Strain> strains_without(const int* left_out) {
  std::vector<Strain> strains;
  for (Strain strain = kNotrump; strain >= 0; --strain) {
    if (!left_out[mirrored(strain)]) strains.push_back(strain);
  }
  return strains;
}

void fill_tables(std::span<const deal> boards, std::span<const Strain> strains, ddTableResults* tables) {
  std::vector<Hands> deals;
  for (const deal& board : boards) deals.push_back(position_of(board).hands);
  std::vector<StrainRow> rows;
  with_pool([&](Pool& pool) { rows = solve_strains(pool, deals, strains); });
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const std::size_t table = at / strains.size();
    // In an ending, DDS credits declarer with all the tricks that have gone.
    const int gone = kRanks - std::popcount(deals[table][0]);
    int* const cells = tables[table].resTable[mirrored(strains[at % strains.size()])];
    for (Seat seat = 0; seat < kSeats; ++seat) cells[seat] = gone + rows[at][seat];
  }
}

template <class Deal>
int one_table(const Deal& hands, ddTableResults* table) {
  return guarded([&] {
    fill_tables(std::array{board_of(hands)}, strains_without(kNoneLeftOut.data()), &pointee(table));
  });
}

template <class Deals>
void all_tables(const Deals& asked, int vulnerable, const int* left_out, ddTablesRes& tables,
                allParResults* pars) {
  require(asked.noOfTables <= MAXNOOFBOARDS, RETURN_TOO_MANY_TABLES);
  std::vector<deal> boards;
  for (int at = 0; at < asked.noOfTables; ++at) boards.push_back(board_of(asked.deals[at]));
  const std::vector<Strain> strains = strains_without(left_out);
  require(!strains.empty(), RETURN_NO_SUIT);
  require(boards.size() * strains.size() <= MAXNOOFBOARDS, RETURN_TOO_MANY_TABLES);

  fill_tables(boards, strains, tables.results);
  tables.noOfBoards = static_cast<int>(boards.size() * strains.size() * kSeats);
  if (vulnerable < 0 || vulnerable > 3 || strains.size() < kStrains) return;
  for (int at = 0; at < asked.noOfTables; ++at) {
    const int code = Par(&tables.results[at], &pointee(pars).presults[at], vulnerable);
    require(code == RETURN_NO_FAULT, code);
  }
}

}  // namespace
}  // namespace overtrick::dds

using namespace overtrick::dds;

int STDCALL CalcDDtable(ddTableDeal hands, ddTableResults* table) { return one_table(hands, table); }
int STDCALL CalcDDtablePBN(ddTableDealPBN hands, ddTableResults* table) { return one_table(hands, table); }

int STDCALL CalcPar(ddTableDeal hands, int vulnerable, ddTableResults* table, parResults* par) {
  const int code = CalcDDtable(hands, table);
  return code == RETURN_NO_FAULT ? Par(table, par, vulnerable) : code;
}

int STDCALL CalcParPBN(ddTableDealPBN hands, ddTableResults* table, int vulnerable, parResults* par) {
  const int code = CalcDDtablePBN(hands, table);
  return code == RETURN_NO_FAULT ? Par(table, par, vulnerable) : code;
}

int STDCALL CalcAllTables(ddTableDeals* deals, int vulnerable, int left_out[DDS_STRAINS], ddTablesRes* tables,
                          allParResults* pars) {
  return guarded([&] { all_tables(pointee(deals), vulnerable, &pointee(left_out), pointee(tables), pars); });
}

int STDCALL CalcAllTablesPBN(ddTableDealsPBN* deals, int vulnerable, int left_out[DDS_STRAINS],
                             ddTablesRes* tables, allParResults* pars) {
  return guarded([&] { all_tables(pointee(deals), vulnerable, &pointee(left_out), pointee(tables), pars); });
}
