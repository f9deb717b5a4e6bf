/* DDS 3's functions that take only pointers and numbers, as Overtrick's libdds provides them. The structures
 * are laid out alike in both versions of DDS, and have 2.9's names here. */
#ifndef DDS_C_API_H
#define DDS_C_API_H

#include "dll.h"

/* A context keeps what its last call learned, which speeds a call on a deal with the same strain and at least
 * two of the same hands. Give each thread its own; sharing one is safe, but slower.
 *
 * Its solver grows to the larger of the two sizes, taken as from 16 to 256 MB; zeros ask for the library's
 * setting. There is one kind of table, so `kind` has no effect. Creation gives null if it fails. */
typedef void* DDS_C_SOLVER_CTX;

EXTERN_C DLLEXPORT DDS_C_SOLVER_CTX dds_c_create_solvercontext_default(void);
EXTERN_C DLLEXPORT DDS_C_SOLVER_CTX dds_c_create_solvercontext(int kind, int usual_mb, int most_mb);
EXTERN_C DLLEXPORT void dds_c_destroy_solvercontext(DDS_C_SOLVER_CTX context);
EXTERN_C DLLEXPORT void dds_c_configure_tt(DDS_C_SOLVER_CTX context, int kind, int usual_mb, int most_mb);
EXTERN_C DLLEXPORT void dds_c_resize_tt(DDS_C_SOLVER_CTX context, int usual_mb, int most_mb);
/* Both forget what was learned, and the first also gives back the memory. */
EXTERN_C DLLEXPORT void dds_c_clear_tt(DDS_C_SOLVER_CTX context);
EXTERN_C DLLEXPORT void dds_c_reset_for_solve(DDS_C_SOLVER_CTX context);
/* These have no effect: there is no such list of moves, and nothing in this interface reads the log. */
EXTERN_C DLLEXPORT void dds_c_reset_best_moves_lite(DDS_C_SOLVER_CTX context);
EXTERN_C DLLEXPORT void dds_c_log_append(DDS_C_SOLVER_CTX context, const char* message);
EXTERN_C DLLEXPORT void dds_c_log_clear(DDS_C_SOLVER_CTX context);

/* SolveBoard, CalcDDtable and CalcPar, on the calling thread alone. */
EXTERN_C DLLEXPORT int dds_c_solve_board(DDS_C_SOLVER_CTX context, const struct deal* board, int target,
                                         int solutions, int mode, struct futureTricks* answer);
EXTERN_C DLLEXPORT int dds_c_solve_board_pbn(DDS_C_SOLVER_CTX context, const struct dealPBN* board,
                                             int target, int solutions, int mode,
                                             struct futureTricks* answer);
EXTERN_C DLLEXPORT int dds_c_calc_dd_table(DDS_C_SOLVER_CTX context, const struct ddTableDeal* hands,
                                           struct ddTableResults* table);
EXTERN_C DLLEXPORT int dds_c_calc_dd_table_pbn(DDS_C_SOLVER_CTX context, const struct ddTableDealPBN* hands,
                                               struct ddTableResults* table);
EXTERN_C DLLEXPORT int dds_c_calc_par(DDS_C_SOLVER_CTX context, const struct ddTableDeal* hands,
                                      int vulnerable, struct ddTableResults* table, struct parResults* par);
EXTERN_C DLLEXPORT int dds_c_calc_par_pbn(DDS_C_SOLVER_CTX context, const struct ddTableDealPBN* hands,
                                          int vulnerable, struct ddTableResults* table,
                                          struct parResults* par);

/* Other names for functions of dll.h. The first is Par, with its arguments in another order. */
EXTERN_C DLLEXPORT int dds_c_par_from_table(const struct ddTableResults* table, int vulnerable,
                                            struct parResults* par);
EXTERN_C DLLEXPORT int dds_c_dealer_par(const struct ddTableResults* table, struct parResultsDealer* par,
                                        int dealer, int vulnerable);
EXTERN_C DLLEXPORT int dds_c_dealer_par_bin(const struct ddTableResults* table, struct parResultsMaster* par,
                                            int dealer, int vulnerable);
EXTERN_C DLLEXPORT int dds_c_sides_par(const struct ddTableResults* table, struct parResultsDealer sides[2],
                                       int vulnerable);
EXTERN_C DLLEXPORT int dds_c_sides_par_bin(const struct ddTableResults* table,
                                           struct parResultsMaster sides[2], int vulnerable);
EXTERN_C DLLEXPORT int dds_c_convert_to_dealer_text_format(const struct parResultsMaster* par, char* text);
EXTERN_C DLLEXPORT int dds_c_convert_to_sides_text_format(const struct parResultsMaster sides[2],
                                                          struct parTextResults* texts);
EXTERN_C DLLEXPORT void dds_c_get_dds_info(struct DDSInfo* info);
EXTERN_C DLLEXPORT void dds_c_error_message(int code, char line[80]);

#endif
