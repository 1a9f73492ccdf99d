import assert from "node:assert/strict";
import { test } from "node:test";
import { parseAction, parseCardSet, parseCommand, parseConfig, parseReplay } from "dreamduel";
import { playBotGame, readRecording, refused } from "./support.mjs";

const cardSet = { ...readRecording("tarot-custom.jsonl.gz")[0].config.cardSet, name: "Колода 🂡" };
const files = [
  [parseCardSet, cardSet],
  [parseConfig, { game: "tarot_duel", seed: 1, cardSet }],
  [parseReplay, playBotGame("dreamcats").replay],
  [parseAction, { type: "play_instant", handIndex: 0, pentacles: [1, 2] }],
  [parseCommand, { type: "join", name: "猫", key: "k" }],
];

for (const [parse, value] of files) {
  test(`${parse.name} reads a file however an editor saved it`, () => {
    const text = JSON.stringify(value, null, 2);
    const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    const utf16 = () => Buffer.from(marked, "utf16le");
    for (const file of [text, marked, Buffer.from(marked), utf16(), utf16().swap16()]) {
      assert.deepEqual(parse(file), value);
    }
    refused(() => parse(value), "invalid_input", "wrong_type");
  });
}

test("a mistake in a file is named, with its place", () => {
  const message = (text) => refused(() => parseConfig(text), "invalid_input", "malformed_json").message;
  assert.match(message('{\n"game": "dreamcats",\n}'), /line 3 column 1: remove the trailing comma/);
  assert.match(message('{\n// mine\n"game": "dreamcats"}'), /line 2 column 1: JSON has no comments/);
  refused(() => parseConfig(Buffer.from('{"é":1}', "latin1")), "invalid_input", "bad_encoding");
});
