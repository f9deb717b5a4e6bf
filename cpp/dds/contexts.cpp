// The life of a context, which is a Client on the heap.
#include <algorithm>

#include "dds/boundary.hpp"
#include "dds/resources.hpp"

using namespace overtrick::dds;

DDS_C_SOLVER_CTX dds_c_create_solvercontext_default() { return new (std::nothrow) Client(new_client()); }

DDS_C_SOLVER_CTX dds_c_create_solvercontext(int kind, int usual_mb, int most_mb) {
  const DDS_C_SOLVER_CTX context = dds_c_create_solvercontext_default();
  dds_c_configure_tt(context, kind, usual_mb, most_mb);
  return context;
}

void dds_c_destroy_solvercontext(DDS_C_SOLVER_CTX context) {
  dds_c_clear_tt(context);
  delete static_cast<Client*>(context);
}

void dds_c_configure_tt(DDS_C_SOLVER_CTX context, int, int usual_mb, int most_mb) {
  dds_c_resize_tt(context, usual_mb, most_mb);
}

void dds_c_resize_tt(DDS_C_SOLVER_CTX context, int usual_mb, int most_mb) {
  guarded([&] { context_client(context).megabytes = std::max(usual_mb, most_mb); });
}

void dds_c_clear_tt(DDS_C_SOLVER_CTX context) {
  guarded([&] { free_prover(context_client(context)); });
}

void dds_c_reset_for_solve(DDS_C_SOLVER_CTX context) {
  guarded([&] { with_prover(context_client(context), &overtrick::Prover::forget); });
}

void dds_c_reset_best_moves_lite(DDS_C_SOLVER_CTX) {}
void dds_c_log_append(DDS_C_SOLVER_CTX, const char*) {}
void dds_c_log_clear(DDS_C_SOLVER_CTX) {}
