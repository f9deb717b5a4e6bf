// The solver on the calling thread.

import {
  contractArguments,
  dealBytes,
  pointCount,
  positionArguments,
  RANKS,
  SEATS,
  STRAINS,
  seatNumber,
  strainNumber,
  tableBytes,
  trickCount,
  truth,
  vulnerabilityNumber,
} from "./arguments.mjs";
import { Core } from "./core.mjs";

const cardName = (suit, rank) => STRAINS[suit] + RANKS[rank];

function parContract([level, strain, doubles, seatBits, tricks]) {
  const declarers = SEATS.filter((_, seat) => (seatBits >> seat) & 1);
  return { contract: level + STRAINS[strain] + "X".repeat(doubles), declarers, tricks };
}

export async function instantiate(bytes, memory) {
  const core = new Core(await WebAssembly.compile(bytes), memory);
  return {
    solve: (deal) => core.call("table_of", dealBytes(deal)),
    tricks: (deal, strain, declarer) =>
      core.call("tricks_of", dealBytes(deal), strainNumber(strain), seatNumber(declarer)),
    cardValues(position) {
      const values = core.call("values_of", ...positionArguments(position));
      const named = values.map((value, card) => [cardName(Math.floor(card / 13), card % 13), value]);
      return Object.fromEntries(named.filter(([, value]) => value >= 0).reverse());
    },
    optimalLine: (position) =>
      core.call("line_of", ...positionArguments(position)).map((bit) => cardName(bit >> 4, bit & 15)),
    par(table, dealer = "N", vulnerable = "None") {
      const asked = [tableBytes(table), seatNumber(dealer), vulnerabilityNumber(vulnerable)];
      const [score, contracts] = core.call("par_of", ...asked);
      return { score, contracts: contracts.map(parContract) };
    },
    score: (contract, tricks, vulnerable = false) =>
      core.call("score_of", [], ...contractArguments(contract), trickCount(tricks), truth(vulnerable)),
    imps: (difference) => core.call("imps_of", [], pointCount(difference)),
    memoryUsed: () => core.bytes,
  };
}
