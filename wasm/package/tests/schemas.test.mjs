// The schemas come from the same model as the TypeScript types, so this holds both to what the engine really writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as dreamduel from "dreamduel";
import { GAMES, playBotGame, playRoom, RECORDINGS, readRecording, require, tool } from "./support.mjs";

const Ajv = tool("ajv/dist/2020");
const ajv = new Ajv({ strict: true, code: { optimize: false } });

function fits(name, value) {
  return ajv.validate(require(`dreamduel/schemas/${name}.schema.json`), value);
}

function assertFit(name, ...values) {
  for (const value of values) assert.ok(fits(name, value), `${name}: ${ajv.errorsText()}: ${JSON.stringify(value)}`);
}

for (const game of GAMES) {
  test(`${game}: what the engine writes fits its schemas`, () => {
    const { steps, replay } = playBotGame(game);
    for (const step of steps) {
      assertFit("game-view", dreamduel.sanitize(step.state, 0), dreamduel.sanitize(step.state, null));
      assertFit("game-event", ...dreamduel.sanitizeEvents(step, 0));
      assertFit("game-action", ...dreamduel.legalActions(step.previous, step.seat));
    }
    assertFit("replay", replay);
    assertFit("game-outcome", dreamduel.gameOutcome(steps.at(-1).state));
    assertFit("card-info", ...dreamduel.cardCatalog({ game }));

    const room = playRoom(game);
    assertFit("room-view", dreamduel.sanitizeRoom(room, "host-token"));
    assertFit("room-info", dreamduel.roomInfo(room));
    assertFit("match", dreamduel.roomMatch(room));
    assertFit("user-stats", dreamduel.addMatch(null, dreamduel.roomMatch(room), "user-1"));
  });
}

test("the recorded configs fit their schema", () => {
  assertFit("game-config", ...RECORDINGS.flatMap(readRecording).map((game) => game.config));
});

test("a schema for input refuses null and unknown fields, and one for output lets new fields pass", () => {
  assertFit("game-config", { game: "dreamcats" });
  assert.ok(!fits("game-config", { game: "dreamcats", seed: null }));
  assert.ok(!fits("game-config", { game: "dreamcats", startingLife: 3 }));
  assert.ok(!fits("room-command", { type: "act", action: { type: "decline", extra: 1 } }));
  const hint = dreamduel.tutorialHint(dreamduel.newTutorialGame());
  assertFit("tutorial-hint", { ...hint, later: 1, action: { ...hint.action, later: 1 } });
  assert.ok(!fits("tutorial-hint", { ...hint, text: undefined }));
});
