// This server and that of release 1.0, flat out and in turn, under the same clients. Start it with scripts/bench server.

import { parseArgs } from "node:util";
import { Site, STORES, type StoreKind } from "../test/support/site.js";
import { drive } from "./tables.js";
import { fill } from "./throughput.js";

const LEAST_RATIO = 1.5;

const { values, positionals } = parseArgs({
  options: { released: { type: "string" }, check: { type: "boolean" }, rounds: { type: "string", default: "3" } },
  allowPositionals: true,
});

async function commandsPerSecond(kind: StoreKind, main?: string): Promise<number> {
  const site = new Site(kind, main);
  try {
    return (await drive(await fill(await site.create()), 0)).perSecond;
  } finally {
    await site.close();
  }
}

const median = (numbers: number[]): number => numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;

for (const kind of STORES.filter((kind) => positionals.length === 0 || positionals.includes(kind))) {
  const rounds: { ours: number; released: number }[] = [];
  while (rounds.length < Number(values.rounds)) {
    rounds.push({ ours: await commandsPerSecond(kind), released: await commandsPerSecond(kind, values.released) });
  }
  const [ours, released] = [median(rounds.map((one) => one.ours)), median(rounds.map((one) => one.released))];
  const ratio = median(rounds.map((one) => one.ours / one.released));
  const verdict = ratio >= LEAST_RATIO ? "" : "  MISSED";
  console.log(
    `${kind}: ${ours} commands a second, ${released} on 1.0: ${ratio.toFixed(2)}x of ${LEAST_RATIO}x${verdict}`,
  );
  if (verdict && values.check) process.exitCode = 1;
}
