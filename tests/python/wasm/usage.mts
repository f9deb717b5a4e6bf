// The package's types, as a program meets them. It is only compiled.
import { BridgeError, load, type Par, start, type Table } from "../../../build/wasm/index.mjs";

const ot = await load({ memory: 64 * 2 ** 20 });
const table: Table = ot.solve("N:A... K... Q... J...");
export const par: Par = ot.par(table, "N", "NS");

const worker = await start();
export const values: Record<string, number> = await worker.cardValues({ hands: "", strain: "NT", leader: "N" });
export const isOurs = (error: unknown) => error instanceof BridgeError;
worker.cancel();

// @ts-expect-error There is no such strain.
ot.tricks("", "X", "N");
// @ts-expect-error A worker's answers are promises.
export const imps: number = worker.imps(420);
