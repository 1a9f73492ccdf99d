import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as imported from "dreamduel";
import * as dreamcats from "dreamduel/dreamcats";
import * as slim from "dreamduel/slim";
import { compileEngine, require } from "./support.mjs";

const config = { game: "tarot_duel", seed: 1 };

/** Loads the CommonJS build as Jest does: as a script, in a realm with few globals. */
function requireInSandbox(globals, { entry = "dreamduel", contextCodeGeneration } = {}) {
  const module = { exports: {} };
  const script = readFileSync(require.resolve(entry), "utf8");
  runInNewContext(script, { module, require, atob, ...globals }, { contextCodeGeneration });
  return module.exports;
}

test("import and require give the very same calls and error class", () => {
  assert.deepEqual({ ...imported }, { ...require("dreamduel") });
  assert.deepEqual({ ...slim }, { ...require("dreamduel/slim") });
});

test("every call has its own name, for stack traces", () => {
  for (const entry of [imported, slim, dreamcats]) {
    for (const [name, call] of Object.entries(entry)) assert.equal(call.name, name);
  }
});

test("the slim entry has every call, once it is given the engine", () => {
  assert.deepEqual(Object.keys(slim), [...Object.keys(imported), "init"].sort());
  assert.throws(() => slim.newGame(config), { code: "invalid_input", message: /call init/ });
  assert.throws(() => slim.init(new Uint8Array(8)), { reason: "wrong_type", field: "module" });
  const empty = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  assert.throws(() => slim.init(empty), { reason: "wrong_type", field: "module" });
  slim.init(compileEngine());
  assert.equal(slim.newGame(config), imported.newGame(config));
  const holdsEngine = (entry) => /"[A-Za-z0-9+/]{1000}/.test(readFileSync(require.resolve(entry), "utf8"));
  assert.deepEqual(["dreamduel", "dreamduel/slim"].map(holdsEngine), [true, false]);
  const size = (entry) => readFileSync(require.resolve(entry)).length;
  assert.ok(size("dreamduel/slim") < size("dreamduel") / 3, "it is a fraction of the whole");
});

test("the Dreamcats entry gives what the main one does, and their states pass both ways", () => {
  const config = { game: "dreamcats", edition: "hourglass", players: 3, rounds: 2, seed: 4 };
  const same = (name, ...inputs) => {
    const [output, expected] = [dreamcats, imported].map((entry) => entry[name](...inputs));
    assert.deepEqual(output, expected, name);
    return output;
  };
  const replay = { format: "dreamduel-replay", version: 2, config: same("resolveConfig", config), actions: [] };
  let state = same("newGame", config);
  for (let [seat] = same("toAct", state); seat !== undefined; [seat] = same("toAct", state)) {
    const action = same("botAction", state, seat, { level: "hard", iterations: 10 });
    for (const name of ["legalActions", "sanitize"]) same(name, state, seat);
    same("analyze", state, seat, { iterations: 5 });
    const step = same("applyAction", state, seat, action);
    same("sanitizeEvents", step, null);
    replay.actions.push({ seat, action });
    state = same("loadGame", same("saveGame", step.state));
  }
  assert.equal(same("replayGame", same("parseReplay", JSON.stringify(replay))), state);
  for (const name of ["gameOutcome", "revealState"]) assert.ok(same(name, state));
  assert.ok(same("cardCatalog", config).length > 0);
});

test("the Dreamcats entry refuses Tarot Duel by name, and can draw a seed", () => {
  const refusal = { code: "invalid_input", reason: "wrong_game", message: /import dreamduel/ };
  assert.throws(() => dreamcats.newGame(config), refusal);
  assert.throws(() => dreamcats.toAct(imported.newGame(config)), refusal);
  assert.notEqual(dreamcats.newGame({ game: "dreamcats" }), dreamcats.newGame({ game: "dreamcats" }));
  assert.equal(dreamcats.newRoom, undefined);
});

test("it runs in a test runner's sandbox, on values from outside it", () => {
  const sandboxed = requireInSandbox({ crypto });
  const state = sandboxed.newGame(config);
  assert.equal(sandboxed.loadGame(Buffer.from(imported.saveGame(state))), state);
  assert.notEqual(sandboxed.newGame({ game: "tarot_duel" }), state);
});

test("with no secure randomness, only a call that needs a seed is refused", () => {
  const sandboxed = requireInSandbox({});
  assert.throws(() => sandboxed.newGame({ game: "tarot_duel" }), { reason: "no_entropy" });
  assert.equal(sandboxed.newGame(config), imported.newGame(config));
});

test("the slim entry takes a module of another realm, and leaves it as it was", () => {
  const sandboxed = requireInSandbox({}, { entry: "dreamduel/slim", contextCodeGeneration: { wasm: false } });
  const module = compileEngine();
  sandboxed.init(module);
  assert.equal(sandboxed.newGame(config), imported.newGame(config));
  assert.ok(module instanceof WebAssembly.Module);
});

test("where WebAssembly is absent or may not be compiled, each call says what to do", () => {
  const absent = requireInSandbox({ WebAssembly: undefined });
  const forbidden = requireInSandbox({}, { contextCodeGeneration: { wasm: false } });
  for (const [sandboxed, message] of [
    [absent, /has no WebAssembly.*server/],
    [forbidden, /wasm-unsafe-eval.*dreamduel\/slim.*CompileError/],
  ]) {
    assert.throws(sandboxed.version, sandboxed.DreamduelError);
    assert.throws(() => sandboxed.newGame(config), { code: "internal", reason: "no_webassembly", message });
  }
});

test("the engine uses only what the oldest browsers of the manual have", () => {
  const [section] = WebAssembly.Module.customSections(compileEngine(), "target_features");
  const features = Buffer.from(section)
    .toString()
    .match(/[a-z-]{2,}/g);
  const ofOldest =
    /^(bulk-memory(-opt)?|call-indirect-overlong|multivalue|mutable-globals|nontrapping-fptoint|reference-types|sign-ext)$/;
  for (const feature of features) assert.match(feature, ofOldest);
});

test("the name by which Next.js imports the engine is exported, with its query", () => {
  assert.match(import.meta.resolve("dreamduel/dreamduel.wasm?module"), /\/dreamduel\.wasm\?module$/);
});
