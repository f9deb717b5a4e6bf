// DDS 3's second names for functions that need no context.
#include "dds/dds_c_api.h"

namespace {

// DDS 2.9's declarations lack the const, though the functions only read.
template <class Value>
Value* input(const Value* value) {
  return const_cast<Value*>(value);
}

}  // namespace

int dds_c_par_from_table(const ddTableResults* table, int vulnerable, parResults* par) {
  return Par(input(table), par, vulnerable);
}

int dds_c_dealer_par(const ddTableResults* table, parResultsDealer* par, int dealer, int vulnerable) {
  return DealerPar(input(table), par, dealer, vulnerable);
}

int dds_c_dealer_par_bin(const ddTableResults* table, parResultsMaster* par, int dealer, int vulnerable) {
  return DealerParBin(input(table), par, dealer, vulnerable);
}

int dds_c_sides_par(const ddTableResults* table, parResultsDealer sides[2], int vulnerable) {
  return SidesPar(input(table), sides, vulnerable);
}

int dds_c_sides_par_bin(const ddTableResults* table, parResultsMaster sides[2], int vulnerable) {
  return SidesParBin(input(table), sides, vulnerable);
}

int dds_c_convert_to_dealer_text_format(const parResultsMaster* par, char* text) {
  return ConvertToDealerTextFormat(input(par), text);
}

int dds_c_convert_to_sides_text_format(const parResultsMaster sides[2], parTextResults* texts) {
  return ConvertToSidesTextFormat(input(sides), texts);
}

void dds_c_get_dds_info(DDSInfo* info) { GetDDSInfo(info); }
void dds_c_error_message(int code, char line[80]) { ErrorMessage(code, line); }
