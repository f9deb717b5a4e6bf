/* The C interface of DDS 2.9, as Overtrick's libdds provides it, with the functions that DDS 3 added to it.
 * dds_c_api.h has DDS 3's contexts, and docs/install.md lists where the libraries differ.
 *
 *   strain          0 spades, 1 hearts, 2 diamonds, 3 clubs, 4 no trumps
 *   seat            0 North, 1 East, 2 South, 3 West
 *   rank            2 to 14
 *   holding         bit 2 for the two, up to bit 14 for the ace
 *   vulnerability   0 nobody, 1 both, 2 North-South, 3 East-West
 *
 * Any function may be called from any thread. Each int that is returned is one of the RETURN_ codes.
 */
#ifndef DDS_DLL_H
#define DDS_DLL_H

#include <stdbool.h>

#if defined(_WIN32) || defined(__CYGWIN__)
#define DLLEXPORT __declspec(dllexport)
#define STDCALL __stdcall
#else
#define DLLEXPORT __attribute__((visibility("default")))
#define STDCALL
#endif

#ifdef __cplusplus
#define EXTERN_C extern "C"
#else
#define EXTERN_C
#endif

#define DDS_VERSION 20900
#define DDS_HANDS 4
#define DDS_SUITS 4
#define DDS_STRAINS 5
#define MAXNOOFBOARDS 200
#define MAXNOOFTABLES 40

#define RETURN_NO_FAULT 1
#define RETURN_UNKNOWN_FAULT -1
#define RETURN_ZERO_CARDS -2
#define RETURN_TARGET_TOO_HIGH -3
#define RETURN_DUPLICATE_CARDS -4
#define RETURN_TARGET_WRONG_LO -5
#define RETURN_TARGET_WRONG_HI -7
#define RETURN_SOLNS_WRONG_LO -8
#define RETURN_SOLNS_WRONG_HI -9
#define RETURN_TOO_MANY_CARDS -10
#define RETURN_SUIT_OR_RANK -12
#define RETURN_PLAYED_CARD -13
#define RETURN_CARD_COUNT -14
#define RETURN_THREAD_INDEX -15
#define RETURN_MODE_WRONG_LO -16
#define RETURN_MODE_WRONG_HI -17
#define RETURN_TRUMP_WRONG -18
#define RETURN_FIRST_WRONG -19
#define RETURN_PLAY_FAULT -98
#define RETURN_PBN_FAULT -99
#define RETURN_TOO_MANY_BOARDS -101
#define RETURN_THREAD_CREATE -102
#define RETURN_THREAD_WAIT -103
#define RETURN_THREAD_MISSING -104
#define RETURN_NO_SUIT -201
#define RETURN_TOO_MANY_TABLES -202
#define RETURN_CHUNK_SIZE -301

/* What ErrorMessage gives for each code. Programs may compare these, so they are word for word DDS's. */
#define TEXT_NO_FAULT "Success"
#define TEXT_UNKNOWN_FAULT "General error"
#define TEXT_ZERO_CARDS "Zero cards"
#define TEXT_TARGET_TOO_HIGH "Target exceeds number of tricks"
#define TEXT_DUPLICATE_CARDS "Cards duplicated"
#define TEXT_TARGET_WRONG_LO "Target is less than -1"
#define TEXT_TARGET_WRONG_HI "Target is higher than 13"
#define TEXT_SOLNS_WRONG_LO "Solutions parameter is less than 1"
#define TEXT_SOLNS_WRONG_HI "Solutions parameter is higher than 3"
#define TEXT_TOO_MANY_CARDS "Too many cards"
#define TEXT_SUIT_OR_RANK "currentTrickSuit or currentTrickRank has wrong data"
#define TEXT_PLAYED_CARD "Played card also remains in a hand"
#define TEXT_CARD_COUNT "Wrong number of remaining cards in a hand"
#define TEXT_THREAD_INDEX "Thread index is not 0 .. maximum"
#define TEXT_MODE_WRONG_LO "Mode parameter is less than 0"
#define TEXT_MODE_WRONG_HI "Mode parameter is higher than 2"
#define TEXT_TRUMP_WRONG "Trump is not in 0 .. 4"
#define TEXT_FIRST_WRONG "First is not in 0 .. 2"
#define TEXT_PLAY_FAULT "AnalysePlay input error"
#define TEXT_PBN_FAULT "PBN string error"
#define TEXT_TOO_MANY_BOARDS "Too many boards requested"
#define TEXT_THREAD_CREATE "Could not create threads"
#define TEXT_THREAD_WAIT "Something failed waiting for thread to end"
#define TEXT_THREAD_MISSING "Multi-threading system not present"
#define TEXT_NO_SUIT "Denomination filter vector has no entries"
#define TEXT_TOO_MANY_TABLES "Too many DD tables requested"
#define TEXT_CHUNK_SIZE "Chunk size is less than 1"

/* Positions */

struct deal {
  int trump;
  int first;               /* who leads, or led, to this trick */
  int currentTrickSuit[3]; /* the cards on the table, from the leader's */
  int currentTrickRank[3]; /* 0 where there is none */
  unsigned int remainCards[DDS_HANDS][DDS_SUITS];
};

struct dealPBN {
  int trump;
  int first;
  int currentTrickSuit[3];
  int currentTrickRank[3];
  char remainCards[80];
};

/* One card stands for each run of equals: its highest, with the others as a holding in `equals`. */
struct futureTricks {
  int nodes;
  int cards;
  int suit[13];
  int rank[13];
  int equals[13];
  int score[13]; /* tricks from here, for the side to play */
};

struct boards {
  int noOfBoards;
  struct deal deals[MAXNOOFBOARDS];
  int target[MAXNOOFBOARDS];
  int solutions[MAXNOOFBOARDS];
  int mode[MAXNOOFBOARDS];
};

struct boardsPBN {
  int noOfBoards;
  struct dealPBN deals[MAXNOOFBOARDS];
  int target[MAXNOOFBOARDS];
  int solutions[MAXNOOFBOARDS];
  int mode[MAXNOOFBOARDS];
};

struct solvedBoards {
  int noOfBoards;
  struct futureTricks solvedBoard[MAXNOOFBOARDS];
};

/* target     -1 for the most tricks; 0 for legal cards, unsolved; or the tricks to reach. If they cannot be
 *            reached there are no cards, and score[0] is 0 for a target of 1 and -1 for any other.
 * solutions  1 for one card that reaches the target; 2 for all that do; 3 for every card's value, best first.
 * mode       0 gives a card that is forced the score -2, unsolved; 1 and 2 always solve.
 * thread     Any number from 0. Each keeps what it has learned for its next call. */
EXTERN_C DLLEXPORT int STDCALL SolveBoard(struct deal board, int target, int solutions, int mode,
                                          struct futureTricks* answer, int thread);
EXTERN_C DLLEXPORT int STDCALL SolveBoardPBN(struct dealPBN board, int target, int solutions, int mode,
                                             struct futureTricks* answer, int thread);

/* These share the boards among the threads. A chunk size must be positive, and has no other effect.
 * SolveAllBoardsBin came after the release of 2.9.0; endplay calls it. */
EXTERN_C DLLEXPORT int STDCALL SolveAllBoards(struct boardsPBN* asked, struct solvedBoards* answers);
EXTERN_C DLLEXPORT int STDCALL SolveAllBoardsBin(struct boards* asked, struct solvedBoards* answers);
EXTERN_C DLLEXPORT int STDCALL SolveAllChunks(struct boardsPBN* asked, struct solvedBoards* answers,
                                              int chunk);
EXTERN_C DLLEXPORT int STDCALL SolveAllChunksBin(struct boards* asked, struct solvedBoards* answers,
                                                 int chunk);
EXTERN_C DLLEXPORT int STDCALL SolveAllChunksPBN(struct boardsPBN* asked, struct solvedBoards* answers,
                                                 int chunk);

/* Par */

struct ddTableResults {
  int resTable[DDS_STRAINS][DDS_HANDS]; /* declarer's tricks */
};

/* First if North-South call first, and then if East-West do: "NS 460", and "NS:NS 345N". */
struct parResults {
  char parScore[2][16];
  char parContractsString[2][128];
};

struct allParResults {
  struct parResults presults[MAXNOOFTABLES];
};

struct parResultsDealer {
  int number;
  int score;
  char contracts[10][10]; /* "3N-NS+2", "4S*-EW-1" */
};

struct contractType {
  int underTricks;
  int overTricks;
  int level;
  int denom; /* 0 no trumps, 1 spades, 2 hearts, 3 diamonds, 4 clubs */
  int seats; /* a seat; 4 for North-South; 5 for East-West */
};

struct parResultsMaster {
  int score;
  int number;
  struct contractType contracts[10];
};

struct parTextResults {
  char parText[2][128];
  bool equal; /* whether par is the same whichever side calls first */
};

/* With a dealer, the score is North-South's. By sides, each score is that of the side that calls first. */
EXTERN_C DLLEXPORT int STDCALL DealerPar(struct ddTableResults* table, struct parResultsDealer* par,
                                         int dealer, int vulnerable);
EXTERN_C DLLEXPORT int STDCALL DealerParBin(struct ddTableResults* table, struct parResultsMaster* par,
                                            int dealer, int vulnerable);
EXTERN_C DLLEXPORT int STDCALL Par(struct ddTableResults* table, struct parResults* par, int vulnerable);
EXTERN_C DLLEXPORT int STDCALL SidesPar(struct ddTableResults* table, struct parResultsDealer sides[2],
                                        int vulnerable);
EXTERN_C DLLEXPORT int STDCALL SidesParBin(struct ddTableResults* table, struct parResultsMaster sides[2],
                                           int vulnerable);
EXTERN_C DLLEXPORT int STDCALL ConvertToDealerTextFormat(struct parResultsMaster* par, char* text);
EXTERN_C DLLEXPORT int STDCALL ConvertToSidesTextFormat(struct parResultsMaster* sides,
                                                        struct parTextResults* texts);

/* Tables */

struct ddTableDeal {
  unsigned int cards[DDS_HANDS][DDS_SUITS];
};

struct ddTableDealPBN {
  char cards[80];
};

struct ddTableDeals {
  int noOfTables;
  struct ddTableDeal deals[MAXNOOFTABLES * DDS_STRAINS];
};

struct ddTableDealsPBN {
  int noOfTables;
  struct ddTableDealPBN deals[MAXNOOFTABLES * DDS_STRAINS];
};

struct ddTablesRes {
  int noOfBoards; /* the number of cells solved, not of tables */
  struct ddTableResults results[MAXNOOFTABLES * DDS_STRAINS];
};

EXTERN_C DLLEXPORT int STDCALL CalcDDtable(struct ddTableDeal hands, struct ddTableResults* table);
EXTERN_C DLLEXPORT int STDCALL CalcDDtablePBN(struct ddTableDealPBN hands, struct ddTableResults* table);
EXTERN_C DLLEXPORT int STDCALL CalcPar(struct ddTableDeal hands, int vulnerable, struct ddTableResults* table,
                                       struct parResults* par);
EXTERN_C DLLEXPORT int STDCALL CalcParPBN(struct ddTableDealPBN hands, struct ddTableResults* table,
                                          int vulnerable, struct parResults* par);

/* The deals times the strains that are not left out may come to MAXNOOFBOARDS. Par is found too if
 * `vulnerable` is from 0 to 3 and no strain is left out; otherwise `pars` may be null. */
EXTERN_C DLLEXPORT int STDCALL CalcAllTables(struct ddTableDeals* deals, int vulnerable,
                                             int leftOut[DDS_STRAINS], struct ddTablesRes* tables,
                                             struct allParResults* pars);
EXTERN_C DLLEXPORT int STDCALL CalcAllTablesPBN(struct ddTableDealsPBN* deals, int vulnerable,
                                                int leftOut[DDS_STRAINS], struct ddTablesRes* tables,
                                                struct allParResults* pars);

/* The play */

struct playTraceBin {
  int number;
  int suit[52];
  int rank[52];
};

struct playTracePBN {
  int number;
  char cards[106]; /* "SAS2S8S3" */
};

/* The total for the opponents of `first`, before the play and after each card up to the last trick. */
struct solvedPlay {
  int number;
  int tricks[53];
};

struct playTracesBin {
  int noOfBoards;
  struct playTraceBin plays[MAXNOOFBOARDS];
};

struct playTracesPBN {
  int noOfBoards;
  struct playTracePBN plays[MAXNOOFBOARDS];
};

struct solvedPlays {
  int noOfBoards;
  struct solvedPlay solved[MAXNOOFBOARDS];
};

EXTERN_C DLLEXPORT int STDCALL AnalysePlayBin(struct deal board, struct playTraceBin play,
                                              struct solvedPlay* totals, int thread);
EXTERN_C DLLEXPORT int STDCALL AnalysePlayPBN(struct dealPBN board, struct playTracePBN play,
                                              struct solvedPlay* totals, int thread);
EXTERN_C DLLEXPORT int STDCALL AnalyseAllPlaysBin(struct boards* asked, struct playTracesBin* plays,
                                                  struct solvedPlays* totals, int chunk);
EXTERN_C DLLEXPORT int STDCALL AnalyseAllPlaysPBN(struct boardsPBN* asked, struct playTracesPBN* plays,
                                                  struct solvedPlays* totals, int chunk);

/* Settings */

struct DDSInfo {
  int major, minor, patch; /* of the interface */
  char versionString[10];
  int system; /* 0 other, 1 Windows, 2 Cygwin, 3 Linux, 4 Apple */
  int numBits;
  int compiler;    /* 0 other, 1 Microsoft's, 2 MinGW, 3 GCC, 4 Clang */
  int constructor; /* 0: the library needs no setting up */
  int numCores;
  int threading; /* as last given to SetThreading; at first 5 */
  int noOfThreads;
  char threadSizes[128];
  char systemString[1024];
};

/* A batch has at most one thread for each core. Zero asks for the default, of threads or of memory. */
EXTERN_C DLLEXPORT void STDCALL SetMaxThreads(int threads);
EXTERN_C DLLEXPORT void STDCALL SetResources(int megabytes, int threads);
/* 0 is one thread. 2 (OpenMP), 4 (Boost) and 5 (standard C++) all give standard C++ threads. */
EXTERN_C DLLEXPORT int STDCALL SetThreading(int code);
/* Gives back what idle threads hold. The library stays usable. */
EXTERN_C DLLEXPORT void STDCALL FreeMemory(void);
EXTERN_C DLLEXPORT void STDCALL GetDDSInfo(struct DDSInfo* info);
EXTERN_C DLLEXPORT void STDCALL ErrorMessage(int code, char line[80]);

/* Added by DDS 3 */

/* It has no effect, as the library needs no setting up. */
EXTERN_C DLLEXPORT void STDCALL InitializeStaticMemory(void);

/* The function without the last N, on at most so many threads. Zero asks for the library's setting. */
EXTERN_C DLLEXPORT int STDCALL SolveAllBoardsN(const struct boardsPBN* asked, struct solvedBoards* answers,
                                               int threads);
EXTERN_C DLLEXPORT int STDCALL SolveAllBoardsBinN(const struct boards* asked, struct solvedBoards* answers,
                                                  int threads);
EXTERN_C DLLEXPORT int STDCALL CalcDDtableN(struct ddTableDeal hands, struct ddTableResults* table,
                                            int threads);
EXTERN_C DLLEXPORT int STDCALL CalcDDtablePBNN(struct ddTableDealPBN hands, struct ddTableResults* table,
                                               int threads);
EXTERN_C DLLEXPORT int STDCALL CalcAllTablesN(const struct ddTableDeals* deals, int vulnerable,
                                              const int leftOut[DDS_STRAINS], struct ddTablesRes* tables,
                                              struct allParResults* pars, int threads);
EXTERN_C DLLEXPORT int STDCALL CalcAllTablesPBNN(const struct ddTableDealsPBN* deals, int vulnerable,
                                                 const int leftOut[DDS_STRAINS], struct ddTablesRes* tables,
                                                 struct allParResults* pars, int threads);

/* On the calling thread alone. */
EXTERN_C DLLEXPORT int STDCALL SolveAllBoardsSeq(const struct boardsPBN* asked, struct solvedBoards* answers);
EXTERN_C DLLEXPORT int STDCALL SolveAllBoardsBinSeq(const struct boards* asked, struct solvedBoards* answers);

/* CalcAllTablesN for any number of deals, in plain arrays of `count`. */
EXTERN_C DLLEXPORT int STDCALL CalcAllTablesX(int count, const struct ddTableDeal* deals, int vulnerable,
                                              const int leftOut[DDS_STRAINS], struct ddTableResults* tables,
                                              struct parResults* pars, int threads);
EXTERN_C DLLEXPORT int STDCALL CalcAllTablesPBNX(int count, const struct ddTableDealPBN* deals,
                                                 int vulnerable, const int leftOut[DDS_STRAINS],
                                                 struct ddTableResults* tables, struct parResults* pars,
                                                 int threads);

#endif
