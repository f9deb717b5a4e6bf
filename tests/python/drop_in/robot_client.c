/* Asks as BEN's card-play engine does: eight threads with an index each on any machine, and no tricks for a
 * refusal. Each also asks through a context. A line in is a board, and a line out is its two answers. */
#include <dds/dds_c_api.h>
#include <pthread.h>
#include <stdio.h>

enum { kThreads = 8 };

static struct boardsPBN asked;
static int by_index[MAXNOOFBOARDS], by_context[MAXNOOFBOARDS];

static int tricks_in(int code, const struct futureTricks* best) {
  return code == RETURN_NO_FAULT && best->cards > 0 ? best->score[0] : 0;
}

static void* work(void* number) {
  const int thread = *(int*)number;
  DDS_C_SOLVER_CTX context = dds_c_create_solvercontext_default();
  for (int at = thread; at < asked.noOfBoards; at += kThreads) {
    struct futureTricks best;
    by_index[at] = tricks_in(SolveBoardPBN(asked.deals[at], -1, 1, 1, &best, thread), &best);
    by_context[at] = tricks_in(dds_c_solve_board_pbn(context, &asked.deals[at], -1, 1, 1, &best), &best);
  }
  dds_c_destroy_solvercontext(context);
  return NULL;
}

static int read_board(struct dealPBN* board) {
  return scanf("%d %d %d %d %79[^\n]", &board->trump, &board->first, board->currentTrickSuit,
               board->currentTrickRank, board->remainCards) == 5;
}

int main(void) {
  pthread_t threads[kThreads];
  int numbers[kThreads];
  while (asked.noOfBoards < MAXNOOFBOARDS && read_board(&asked.deals[asked.noOfBoards])) ++asked.noOfBoards;
  SetMaxThreads(kThreads);
  for (int at = 0; at < kThreads; ++at) {
    numbers[at] = at;
    if (pthread_create(&threads[at], NULL, work, &numbers[at])) return 1;
  }
  for (int at = 0; at < kThreads; ++at) pthread_join(threads[at], NULL);
  for (int at = 0; at < asked.noOfBoards; ++at) printf("%d %d\n", by_index[at], by_context[at]);
  return 0;
}
