/* A deal's table and par through DDS's interface. It runs on either library; see docs/install.md. */
#include <dds/dll.h>
#include <stdio.h>
#include <string.h>

static int failed(int code) {
  char cause[80];
  if (code == RETURN_NO_FAULT) return 0;
  ErrorMessage(code, cause);
  fprintf(stderr, "%s\n", cause);
  return 1;
}

int main(int count, char** arguments) {
  const int north = 0, nobody_vulnerable = 0;
  struct ddTableDealPBN hands;
  struct ddTableResults table;
  struct parResultsDealer par;
  struct DDSInfo info;
  if (count != 2) {
    fprintf(stderr, "usage: table \"N:AJ975.4.987.AQ54 ...\"\n");
    return 2;
  }
  snprintf(hands.cards, sizeof hands.cards, "%s", arguments[1]);

  SetMaxThreads(0);
  if (failed(CalcDDtablePBN(hands, &table)) || failed(DealerPar(&table, &par, north, nobody_vulnerable)))
    return 1;

  GetDDSInfo(&info);
  printf("%.*s\n   S  H  D  C NT\n", (int)strcspn(info.systemString, "\n"), info.systemString);
  for (int seat = 0; seat < DDS_HANDS; ++seat) {
    printf("%c", "NESW"[seat]);
    for (int strain = 0; strain < DDS_STRAINS; ++strain) printf("%3d", table.resTable[strain][seat]);
    printf("\n");
  }
  printf("Par %d: %s\n", par.score, par.contracts[0]);
  return fflush(stdout);
}
