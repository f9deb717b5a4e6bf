// AnalysePlay, and its batches.
#include <algorithm>

#include "core/deal_text.hpp"
#include "dds/positions.hpp"
#include "dds/resources.hpp"
#include "search/solver.hpp"

namespace overtrick::dds {
namespace {

struct Play {
  Position start;
  std::vector<Card> cards;
  int totals;  // how many to report
};

const playTraceBin& binary_trace(const playTraceBin& trace) { return trace; }

playTraceBin binary_trace(const playTracePBN& trace) {
  require(trace.number >= 0 && trace.number <= kSuits * kRanks, RETURN_PLAY_FAULT);
  playTraceBin read{trace.number, {}, {}};
  for (int at = 0; at < trace.number; ++at) {
    const int suit = suit_lettered(trace.cards[2 * at]), rank = rank_lettered(trace.cards[2 * at + 1]);
    require(suit >= 0 && rank >= 0, RETURN_PLAY_FAULT);
    read.suit[at] = mirrored(suit), read.rank[at] = rank + kLowestRank;
  }
  return read;
}

// DDS stops before the last trick, and takes `number` to count the cards that are already on the table.
// It lets a revoke stand.
Play play_of(const deal& board, const playTraceBin& trace) {
  Position position = position_of(board);
  const int count = std::clamp(trace.number, -1, kSeats * (position.tricks_left() - 1)) - position.played();
  Play play{position, {}, std::max(count + 1, 0)};
  for (int at = 0; at < count; ++at) {
    const Card card = card_of(trace.suit[at], trace.rank[at]);
    require(card != kNoCard && position.hands[position.turn()] & bit_of(card), RETURN_PLAY_FAULT);
    play.cards.push_back(card);
    position = position.after(card);
  }
  return play;
}

solvedPlay totals_of(Prover& prover, const Play& play) {
  Position position = play.start;
  const Seat declarer = seat_after(position.leader, 3);
  int won = 0;
  // Turns the mover's tricks from here into the declaring side's, and back.
  const auto turned = [&](int tricks) {
    return same_side(position.turn(), declarer) ? tricks : position.tricks_left() - tricks;
  };
  solvedPlay totals{play.totals, {turned(most_tricks(prover, position))}};
  int* total = totals.tricks;
  for (const Card card : play.cards) {
    const int best = turned(*total - won);
    const bool is_legal = position.legal_cards() & bit_of(card);
    *++total = won + turned(card_value(prover, position, card, best, is_legal ? best : kRanks));
    position = position.after(card);
    won += !position.played() && same_side(position.leader, declarer);
  }
  return totals;
}

template <class Deal, class Trace>
void analyse_one(const Deal& board, const Trace& trace, solvedPlay& totals, int thread) {
  const deal hands = binary(board);
  const playTraceBin cards = binary_trace(trace);
  const Client client = thread_client(thread);
  const Play play = play_of(hands, cards);
  with_prover(client, [&](Prover& prover) { totals = totals_of(prover, play); });
}

template <class Boards, class Traces>
void analyse_all(const Boards& asked, const Traces& traces, solvedPlays& totals) {
  require(asked.noOfBoards <= MAXNOOFBOARDS, RETURN_TOO_MANY_BOARDS);
  require(asked.noOfBoards == traces.noOfBoards, RETURN_UNKNOWN_FAULT);
  std::vector<Play> plays;
  for (int at = 0; at < asked.noOfBoards; ++at) {
    const deal hands = binary(asked.deals[at]);
    plays.push_back(play_of(hands, binary_trace(traces.plays[at])));
  }
  with_pool(kThreadsAsSet, [&](Pool& pool) {
    pool.run(plays.size(),
             [&](Prover& prover, std::size_t at) { totals.solved[at] = totals_of(prover, plays[at]); });
  });
  totals.noOfBoards = static_cast<int>(plays.size());
}

}  // namespace
}  // namespace overtrick::dds

using namespace overtrick::dds;

int STDCALL AnalysePlayBin(deal board, playTraceBin play, solvedPlay* totals, int thread) {
  return guarded([&] { analyse_one(board, play, pointee(totals), thread); });
}

int STDCALL AnalysePlayPBN(dealPBN board, playTracePBN play, solvedPlay* totals, int thread) {
  return guarded([&] { analyse_one(board, play, pointee(totals), thread); });
}

int STDCALL AnalyseAllPlaysBin(boards* asked, playTracesBin* plays, solvedPlays* totals, int) {
  return guarded([&] { analyse_all(pointee(asked), pointee(plays), pointee(totals)); });
}

int STDCALL AnalyseAllPlaysPBN(boardsPBN* asked, playTracesPBN* plays, solvedPlays* totals, int) {
  return guarded([&] { analyse_all(pointee(asked), pointee(plays), pointee(totals)); });
}
