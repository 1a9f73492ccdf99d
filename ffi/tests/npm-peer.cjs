#!/usr/bin/env node
// Enough of a host of conformance.py for the npm package to hand a save to C.
const { readFileSync } = require("node:fs");
const { applyAction, newGame, saveGame } = require("dreamduel");

let state;
for (const line of readFileSync(0, "utf8").split("\n").slice(0, -1)) {
  const [call, seat, input] = line.split("\t");
  if (call === "newGame") state = newGame(JSON.parse(input));
  if (call === "applyAction") state = applyAction(state, Number(seat), JSON.parse(input)).state;
  console.log(`ok\t${call === "saveGame" ? Buffer.from(saveGame(state)).toString("hex") : ""}`);
}
