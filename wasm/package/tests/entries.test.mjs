import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as imported from "dreamduel";
import * as slim from "dreamduel/slim";
import { compileEngine, require } from "./support.mjs";

const config = { game: "tarot_duel", seed: 1 };

/** Loads the CommonJS build as Jest does: as a script, in a realm with few globals. */
function requireInSandbox(globals) {
  const module = { exports: {} };
  runInNewContext(readFileSync(require.resolve("dreamduel"), "utf8"), { module, require, atob, ...globals });
  return module.exports;
}

test("import and require give the very same calls and error class", () => {
  assert.deepEqual({ ...imported }, { ...require("dreamduel") });
  assert.deepEqual({ ...slim }, { ...require("dreamduel/slim") });
});

test("the slim entry has every call, once it is given the engine", () => {
  assert.deepEqual(Object.keys(slim), [...Object.keys(imported), "init"].sort());
  assert.throws(() => slim.newGame(config), { code: "invalid_input", message: /call init/ });
  assert.throws(() => slim.init(new Uint8Array(8)), { reason: "wrong_type", field: "module" });
  slim.init(compileEngine());
  assert.equal(slim.newGame(config), imported.newGame(config));
  assert.ok(readFileSync(require.resolve("dreamduel/slim")).length < 100_000);
});

test("it runs in a test runner's sandbox, on values from outside it", () => {
  const sandboxed = requireInSandbox({ crypto });
  const state = sandboxed.newGame(config);
  assert.equal(sandboxed.loadGame(Buffer.from(imported.saveGame(state))), state);
  assert.notEqual(sandboxed.newGame({ game: "tarot_duel" }), state);
});

test("with no secure randomness, only a call that needs a seed is refused", () => {
  const sandboxed = requireInSandbox({});
  assert.throws(() => sandboxed.newGame({ game: "tarot_duel" }), { reason: "missing_seed" });
  assert.equal(sandboxed.newGame(config), imported.newGame(config));
});
