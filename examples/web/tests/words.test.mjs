// What the table says of many seeded games. None of this needs a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { cardCatalog } from "dreamduel";
import { runnerImport } from "vite";
import { play, preferring } from "./games.mjs";

const source = async (path) => (await runnerImport(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))).module;
const [duel, face, dream, dreamWords] = await Promise.all(
  ["tarot/narrate.ts", "tarot/face.ts", "dreamcats/narrate.ts", "dreamcats/words.ts"].map(source),
);

const PLAYERS = ["Ada", "Bo"];
const NAMES = { who: (seat) => PLAYERS[seat], whose: (seat) => `${PLAYERS[seat]}’s` };
const lookup = (config) => {
  const cards = new Map(cardCatalog(config).map((info) => [info.cardUid ?? info.card, info]));
  return (id) => cards.get(id) ?? null;
};
const tarot = lookup({ game: "tarot_duel" });

/** Adds up a player's life as a reader of the log would, and checks each running total that it states. */
function lifeFrom(lines, player, life) {
  for (const line of lines) {
    const [, damage, shielded] = line.match(`^${player} took (\\d+) damage(?:, less (\\d+) on the shield)?`) ?? [];
    const [, healed] = line.match(`^${player} gained (\\d+) life`) ?? [];
    const [, before, after] = line.match(`changed ${player}’s life from (\\d+) to (\\d+)`) ?? [];
    if (before) assert.equal(Number(before), life, line);
    life = Number(after ?? life) - Number(damage ?? 0) + Number(shielded ?? 0) + Number(healed ?? 0);
    if (damage || healed) assert.ok(line.endsWith(`Life: ${life}.`), line);
  }
  return life;
}

test("life adds up from a duel's log, which tells every kind of change", () => {
  const told = [];
  for (let seed = 0; seed < 40; seed++) {
    const { view, events } = play({ game: "tarot_duel", seed });
    const lines = duel.narrate(view, events, NAMES, tarot).map((line) => line.text);
    assert.deepEqual(
      PLAYERS.map((player) => lifeFrom(lines, player, 30)),
      view.players.map((player) => player.life),
    );
    told.push(...lines);
  }
  const log = told.join("\n");
  for (const news of [
    /gained \d+ shield/,
    /on the shield/,
    /shield of \d+ ended/,
    /^Justice changed/m,
    /was frozen/,
    /thawed/,
    /from power \d+ to \d+/,
    /became piercing/,
    /mimics/,
    /will take an extra turn/,
    /· Bo’s extra turn/,
    /will skip/,
    /fights will not happen/,
    /on being destroyed/,
  ]) {
    assert.ok(news.test(log), `no line matches ${news}`);
  }
  // An attack's own tap goes untold. A card of that name may still be tapped next, to pay for an instant.
  assert.equal(log.match(/^(.+) attacks\.\n.* \1 was tapped\.\n(?!(.* was tapped\.\n)*.* cast )/m)?.[0], undefined);
  assert.deepEqual(
    told.filter((line) => /undefined|null|NaN|^a card|_/.test(line)),
    [],
  );
});

test("a mimic shows the abilities that it has, and no others", () => {
  const textAs = (mimicOf, info = tarot) => {
    const view = { players: [{ field: [{ fieldId: 1, cardUid: "page_of_cups", mimicOf }] }] };
    return face.faceAt(view, { zone: "field", seat: 0, fieldId: 1 }, info).info.text.split("\n").slice(1);
  };
  assert.deepEqual(textAs("five_of_cups"), []);
  assert.deepEqual(textAs("king_of_wands"), ["Piercing."]);

  const ops = (amount) => [{ verb: "heal", who: "you", amount }];
  const onField = [{ verb: "heal_per_turn", amount: 5 }];
  const effects = { on_field: onField, on_death: ops(4), on_block: ops(3), on_attack: ops(2), on_play: ops(1) };
  effects.abilities = [{ trigger: "on_turn_end", who: "you", ops: ops(6) }];
  const card = (cardUid, rank, more) => ({
    cardUid,
    name: cardUid,
    suit: "cups",
    rank,
    power: 1,
    keywords: [],
    effects: {},
    ...more,
  });
  const cards = [
    card("page_of_cups", 1, { effects: { on_play: [{ verb: "mimic_opponent" }], on_death: ops(9) } }),
    card("everything", 2, { keywords: ["swift"], effects }),
    ...[3, 4, 5, 6, 7, 8].map((rank) => card(`plain_${rank}`, rank)),
  ];
  const cardSet = { name: "abilities", cards };
  assert.deepEqual(textAs("everything", lookup({ game: "tarot_duel", cardSet })), [
    "Swift.",
    "When it attacks: You gain 2 life.",
    "When it blocks: You gain 3 life.",
    "At the start of your turn, you gain 5 life.",
    "At the end of your turn: You gain 6 life.",
    "When destroyed: You gain 9 life.",
  ]);
});

/** The prompt and the log of a game of Dreamcats, at the first moment that `stop` likes. */
function dreamcatsAt(options, moves, stop) {
  const config = { game: "dreamcats", seed: 1, ...options };
  const { view, events } = play(config, preferring("peek_card", "finish_peeking", ...moves), stop);
  const legal = view.phase === "playing" ? [{ type: "draw_from_deck" }, { type: "call_pobudka" }] : [];
  const lines = dream.narrate(view, events, NAMES, lookup(config)).map((line) => line.text);
  return { prompt: dreamWords.prompt(view, legal, NAMES, lookup(config)).text, log: lines.join("\n") };
}

test("Dreamcats explains Hourglasses, a wrong call and an empty pile", () => {
  const deck = cardCatalog({ game: "dreamcats", edition: "hourglass" }).flatMap((info) =>
    Array(info.copies).fill(info.card),
  );
  const top = ["hourglass", "hourglass", "9", "7", "0", "0", "0", "0"];
  for (const card of top) deck.splice(deck.indexOf(card), 1);
  const config = { edition: "hourglass", wakePenalty: 7, deck: [...top, ...deck] };
  assert.match(dreamcatsAt(config, [], (view) => view.phase === "playing").prompt, /A wrong call adds 7/);
  const called = dreamcatsAt(config, ["call_pobudka"], (view) => view.roundResult);
  assert.match(called.log, /Ada had 16 cats: Hourglass, Hourglass, 9, 7/);
  for (const text of Object.values(called)) assert.match(text, /^(?=.*odd number).*Ada’s call costs a penalty of 7/s);

  const drawing = ["draw_from_deck", "discard_held_card"];
  const empty = dreamcatsAt({}, drawing, (view) => view.drawCount === 0 && !view.held);
  assert.match(empty.prompt, /drawing from it ends the round/);
  for (const text of Object.values(dreamcatsAt({}, drawing, (view) => view.roundResult))) {
    assert.match(text, /The draw pile ran out, which ends the round/);
  }
});
