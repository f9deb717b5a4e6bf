// SolveBoard, and its batches.
#include <algorithm>

#include "dds/positions.hpp"
#include "dds/resources.hpp"
#include "search/solver.hpp"

namespace overtrick::dds {
namespace {

constexpr int kMostTricks = -1;                        // a target
constexpr int kOneCard = 1, kEveryValue = 3;           // solutions
constexpr int kSkipsForcedCard = 0, kLastMode = 2;     // modes
constexpr int kUnsolved = -2, kTargetNotReached = -1;  // scores

struct Question {
  Position position;
  int target, solutions, mode;

  auto key() const {
    return std::tie(position.hands, position.strain, position.leader, position.trick, target, solutions,
                    mode);
  }
};

Question question_of(const deal& board, int target, int solutions, int mode) {
  require(target >= kMostTricks, RETURN_TARGET_WRONG_LO);
  require(target <= kRanks, RETURN_TARGET_WRONG_HI);
  require(solutions >= kOneCard, RETURN_SOLNS_WRONG_LO);
  require(solutions <= kEveryValue, RETURN_SOLNS_WRONG_HI);
  require(mode >= kSkipsForcedCard, RETURN_MODE_WRONG_LO);
  require(mode <= kLastMode, RETURN_MODE_WRONG_HI);
  return {position_of(board, target), target, solutions, mode};
}

// Legal cards with no other hand's or tabled card between them.
struct Equals {
  Card highest;
  Cards others = 0;
  int score = 0;
};

// Spades first, and high cards first.
std::vector<Equals> choices_in(const Position& position) {
  const Cards legal = position.legal_cards();
  const Cards dividers = all_cards(position.hands_before_trick()) & ~legal;
  std::vector<Equals> choices;
  for (Cards rest = legal; rest; rest ^= std::bit_floor(rest)) {
    const Card card = 63 - std::countl_zero(rest);
    const Card above = choices.empty() ? kNoCard : choices.back().highest;
    if (suit_of(card) == suit_of(above) && !((bit_of(above) - bit_of(card)) & dividers)) {
      choices.back().others |= bit_of(card);
    } else {
      choices.push_back({card});
    }
  }
  return choices;
}

std::vector<Equals> by_value(Prover& prover, const Position& position, std::vector<Equals> choices) {
  const CardValues values = card_values(prover, position);
  for (Equals& choice : choices) choice.score = values[card_number(choice.highest)];
  std::ranges::stable_sort(choices, std::greater{}, &Equals::score);
  return choices;
}

std::vector<Equals> reaching_target(Prover& prover, const Question& question,
                                    const std::vector<Equals>& choices) {
  const Position& position = question.position;
  const int target = question.target == kMostTricks ? most_tricks(prover, position) : question.target;
  if (question.target > 0 && !can_take(prover, position, target)) return {};
  std::vector<Equals> reaching;
  for (const Equals& choice : choices) {
    const bool is_last_hope = reaching.empty() && &choice == &choices.back();
    if (target > 0 && !is_last_hope && !card_takes(prover, position, choice.highest, target)) continue;
    reaching.push_back({choice.highest, choice.others, target});
    if (question.solutions == kOneCard) break;
  }
  return reaching;
}

std::vector<Equals> chosen_cards(Prover& prover, const Question& question) {
  std::vector<Equals> choices = choices_in(question.position);
  const bool is_last_trick = question.position.tricks_left() == 1;
  if (question.mode == kSkipsForcedCard && choices.size() == 1 && !is_last_trick) {
    choices[0].score = kUnsolved;
    return choices;
  }
  // On the last trick DDS gives the card with its value, even if that is short of the target.
  if (question.solutions == kEveryValue || (is_last_trick && question.target != 0)) {
    return by_value(prover, question.position, std::move(choices));
  }
  return reaching_target(prover, question, choices);
}

futureTricks answer_to(Prover& prover, const Question& question) {
  const std::uint64_t nodes_before = prover.nodes();
  futureTricks answer{};
  answer.score[0] = question.target == 1 ? 0 : kTargetNotReached;
  for (const auto& [card, others, score] : chosen_cards(prover, question)) {
    const int at = answer.cards++;
    answer.suit[at] = mirrored(suit_of(card));
    answer.rank[at] = rank_of(card) + kLowestRank;
    answer.equals[at] = static_cast<int>(others >> kLaneBits * suit_of(card) << kLowestRank);
    answer.score[at] = score;
  }
  answer.nodes = static_cast<int>(std::min<std::uint64_t>(prover.nodes() - nodes_before, INT32_MAX));
  return answer;
}

template <class Deal>
void solve_one(const Deal& board, int target, int solutions, int mode, futureTricks& answer,
               const Client& client) {
  const Question question = question_of(binary(board), target, solutions, mode);
  with_prover(client, [&](Prover& prover) { answer = answer_to(prover, question); });
}

template <class Boards>
void solve_all(const Boards& asked, solvedBoards& answers, int most_threads) {
  require(asked.noOfBoards <= MAXNOOFBOARDS, RETURN_TOO_MANY_BOARDS);
  std::vector<deal> deals;
  for (int at = 0; at < asked.noOfBoards; ++at) deals.push_back(binary(asked.deals[at]));

  // Late in the play, many of a robot's samples are the same.
  std::vector<Question> questions;
  std::vector<std::size_t> places;
  for (int at = 0; at < asked.noOfBoards; ++at) {
    const Question question = question_of(deals[at], asked.target[at], asked.solutions[at], asked.mode[at]);
    places.push_back(std::ranges::find(questions, question.key(), &Question::key) - questions.begin());
    if (places.back() == questions.size()) questions.push_back(question);
  }

  std::vector<futureTricks> found(questions.size());
  with_pool(most_threads, [&](Pool& pool) {
    pool.run(found.size(),
             [&](Prover& prover, std::size_t at) { found[at] = answer_to(prover, questions[at]); });
  });
  answers.noOfBoards = static_cast<int>(places.size());
  std::ranges::transform(places, answers.solvedBoard, [&](std::size_t place) { return found[place]; });
}

}  // namespace
}  // namespace overtrick::dds

using namespace overtrick::dds;

int STDCALL SolveBoard(deal board, int target, int solutions, int mode, futureTricks* answer, int thread) {
  return guarded([&] { solve_one(board, target, solutions, mode, pointee(answer), thread_client(thread)); });
}

int STDCALL SolveBoardPBN(dealPBN board, int target, int solutions, int mode, futureTricks* answer,
                          int thread) {
  return guarded([&] {
    const deal read = binary(board);  // DDS finds a fault in the text before one in the thread index
    solve_one(read, target, solutions, mode, pointee(answer), thread_client(thread));
  });
}

int dds_c_solve_board(DDS_C_SOLVER_CTX context, const deal* board, int target, int solutions, int mode,
                      futureTricks* answer) {
  return guarded(
      [&] { solve_one(pointee(board), target, solutions, mode, pointee(answer), context_client(context)); });
}

int dds_c_solve_board_pbn(DDS_C_SOLVER_CTX context, const dealPBN* board, int target, int solutions, int mode,
                          futureTricks* answer) {
  return guarded(
      [&] { solve_one(pointee(board), target, solutions, mode, pointee(answer), context_client(context)); });
}

int STDCALL SolveAllBoardsN(const boardsPBN* asked, solvedBoards* answers, int most_threads) {
  return guarded([&] { solve_all(pointee(asked), pointee(answers), most_threads); });
}

int STDCALL SolveAllBoardsBinN(const boards* asked, solvedBoards* answers, int most_threads) {
  return guarded([&] { solve_all(pointee(asked), pointee(answers), most_threads); });
}

int STDCALL SolveAllBoards(boardsPBN* asked, solvedBoards* answers) {
  return SolveAllBoardsN(asked, answers, kThreadsAsSet);
}

int STDCALL SolveAllBoardsBin(boards* asked, solvedBoards* answers) {
  return SolveAllBoardsBinN(asked, answers, kThreadsAsSet);
}

int STDCALL SolveAllBoardsSeq(const boardsPBN* asked, solvedBoards* answers) {
  return SolveAllBoardsN(asked, answers, 1);
}

int STDCALL SolveAllBoardsBinSeq(const boards* asked, solvedBoards* answers) {
  return SolveAllBoardsBinN(asked, answers, 1);
}

int STDCALL SolveAllChunksPBN(boardsPBN* asked, solvedBoards* answers, int chunk) {
  return chunk < 1 ? RETURN_CHUNK_SIZE : SolveAllBoards(asked, answers);
}

int STDCALL SolveAllChunksBin(boards* asked, solvedBoards* answers, int chunk) {
  return chunk < 1 ? RETURN_CHUNK_SIZE : SolveAllBoardsBin(asked, answers);
}

int STDCALL SolveAllChunks(boardsPBN* asked, solvedBoards* answers, int chunk) {
  return SolveAllChunksPBN(asked, answers, chunk);
}
