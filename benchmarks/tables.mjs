// For test_embedding.py. Each line in is a JSON list of deals; each line out, their tables and the CPU seconds taken.
import { createInterface } from "node:readline";
import { load } from "../build/wasm/index.mjs";

const ot = await load();
for await (const line of createInterface({ input: process.stdin })) {
  const before = process.cpuUsage();
  const tables = JSON.parse(line).map(ot.solve);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([tables, (user + system) / 1e6]));
}
