// Writes what the Kotlin and Swift consumers read, neither having a JSON reader but the library's own.
// It runs beside the installed npm package, which is the other host whose saves and views they must match.
//   node write-inputs.mjs FIXTURES OUTPUT
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { gunzipSync } from "node:zlib";

import * as dreamduel from "dreamduel";

const STEPS_PER_CHECK = 20;
const [recorded, output] = [`${argv[2]}/recorded`, argv[3]];

/** @param {Buffer} bytes */
const lines = (bytes) => bytes.toString().trimEnd().split("\n");
/** @param {Uint8Array} bytes */
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
/** @param {unknown} value */
const json = (value) => JSON.stringify(value);

const finalSaves = new Map(lines(readFileSync(`${recorded}/final-saves.tsv`)).map((line) => line.split("\t")));
const games = readdirSync(recorded)
  .filter((name) => name.endsWith(".jsonl.gz"))
  .flatMap((name) => lines(gunzipSync(readFileSync(`${recorded}/${name}`))))
  .map((line) => JSON.parse(line));

// games.tsv has these rows:
//   game   name  config
//   step   seat  action
//   check  the npm package's save, and the actor's view and events, after that step; then the recorded legal actions
//   end    Rust's save
const rows = [];
for (const game of games) {
  rows.push(["game", game.name, json(game.config)]);
  let state = dreamduel.newGame(game.config);
  for (const { seat, action, legal } of game.steps) {
    const step = dreamduel.applyAction(state, seat, action);
    state = step.state;
    rows.push(["step", seat, json(action)]);
    if (rows.length % STEPS_PER_CHECK === 0) {
      const seen = [dreamduel.sanitize(state, seat), dreamduel.sanitizeEvents(step, seat)];
      rows.push(["check", base64(dreamduel.saveGame(state)), ...seen.map(json), ...legal.map(json)]);
    }
  }
  rows.push(["end", base64(Buffer.from(finalSaves.get(game.name), "hex"))]);
}
writeFileSync(`${output}/games.tsv`, rows.map((row) => row.join("\t")).join("\n"));

const options = { hostId: "token-a", hostName: "Żółć 🐈", config: { game: "tarot_duel" } };
writeFileSync(`${output}/room.save`, dreamduel.saveRoom(dreamduel.newRoom(options, 0)));
