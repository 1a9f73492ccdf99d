// Holds 500 rooms on servers of its own, on loopback, and stops by itself. docs/server.md has the method.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { GameConfig } from "dreamduel";
import type { ClientCommand } from "../src/protocol.js";
import { randomMove } from "../test/support/player.js";
import { Site, STORES, type StoreKind } from "../test/support/site.js";
import { Socket } from "../test/support/socket.js";

const ROOMS = 500;
const WARM_UP_MS = 3_000;
const MEASURED_MS = 20_000;
/** The time from one command of a room to its next. */
const PACES = { "one command a second": 1_000, "flat out": 0 };

type Table = [host: Socket, guest: Socket];

async function seat(site: Site, number: number): Promise<Table> {
  const config: GameConfig = number % 4 < 2 ? { game: "dreamcats" } : { game: "tarot_duel" };
  const [near, far] = [await site.server(number), await site.server(number + 1)];
  const token = await near.newGuest();
  const code = await near.newRoom(token, { name: "Host", config });
  const host = await new Socket(near).enter({ code, token });
  const guest = await new Socket(far).enter({ code, token: await far.newGuest() });
  await guest.command({ type: "join", name: "Guest" });
  await host.command({ type: "start" });
  return [host, guest];
}

async function nextCommand(table: Table): Promise<[Socket, ClientCommand]> {
  const version = Math.max(...table.map(({ view }) => view.version));
  for (const socket of table) {
    await socket.until(() => socket.view.version >= version);
    socket.received.length = 0;
  }
  const mover = table.find(({ view }) => view.legalActions.length > 0);
  return mover ? [mover, randomMove(mover.view)] : [table[0], { type: "restart" }];
}

/** Returns the sorted latencies. Any refusal or lost socket fails the run. */
async function drive(tables: Table[], intervalMs: number): Promise<number[]> {
  const begun = performance.now();
  const [from, to] = [begun + WARM_UP_MS, begun + WARM_UP_MS + MEASURED_MS];
  const latencies: number[] = [];
  const play = async (table: Table, number: number): Promise<void> => {
    for (let due = begun + (intervalMs * number) / ROOMS; Math.max(due, performance.now()) < to; due += intervalMs) {
      const [socket, command] = await nextCommand(table);
      const isLate = intervalMs > 0 && due < performance.now();
      if (due > performance.now()) await setTimeout(due - performance.now());
      // A command that a slow answer held back is timed from when it was due, so that a stall is not hidden.
      const sentAt = isLate ? due : performance.now();
      await socket.command(command);
      const answeredAt = performance.now();
      if (answeredAt >= from && answeredAt < to) latencies.push(answeredAt - sentAt);
    }
  };
  await Promise.all(tables.map(play));
  return latencies.sort((a, b) => a - b);
}

async function measure(kind: StoreKind): Promise<void> {
  const site = new Site(kind);
  try {
    await (await site.create()).start();
    const tables: Table[] = [];
    while (tables.length < ROOMS) {
      tables.push(...(await Promise.all(Array.from({ length: 20 }, (_, n) => seat(site, tables.length + n)))));
    }
    const store = kind === "sqlite" ? "SQLite, 1 process" : "PostgreSQL, 2 processes";
    for (const [pace, intervalMs] of Object.entries(PACES)) {
      const latencies = await drive(tables, intervalMs);
      assert.ok(latencies.length > 0, "no command was answered");
      const percentile = (share: number): string =>
        `${latencies[Math.ceil(latencies.length * share) - 1]?.toFixed(1)} ms`;
      const perSecond = Math.round((latencies.length * 1000) / MEASURED_MS);
      console.log(`| ${store} | ${pace} | ${perSecond} | ${percentile(0.5)} | ${percentile(0.99)} |`);
    }
    for (const { output } of await site.servers()) assert.match(output, /^listening on \S+\n$/);
  } finally {
    await site.close();
  }
}

const asked = process.argv.slice(2);
const kinds = STORES.filter((kind) => asked.length === 0 || asked.includes(kind));
console.log(`| store | each of ${ROOMS} rooms | commands a second | p50 | p99 |\n| --- | --- | --- | --- | --- |`);
for (const kind of kinds) await measure(kind);
