// boardgame.io's reducer on a small draw-and-swap game with 54 cards and 4 players: node boardgame.mjs GAMES

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { timed } from "./timed.mjs";

process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

/** @typedef {{ deck: number[], discards: number[], dreams: number[][], held: number | undefined }} Table */

const PLAYERS = 4;
const TURNS = 54 - 4 * PLAYERS;

const game = {
  /** @param {{ random: { Shuffle(cards: number[]): number[] } }} context */
  setup({ random }) {
    const deck = random.Shuffle(Array.from({ length: 54 }, (_, card) => card));
    return { dreams: Array.from({ length: PLAYERS }, () => deck.splice(0, 4)), deck, discards: [], held: undefined };
  },
  turn: { maxMoves: 2 },
  moves: {
    /** @param {{ G: Table }} context */
    draw({ G }) {
      G.held = G.deck.pop();
    },
    /**
     * @param {{ G: Table, playerID: string }} context
     * @param {number} slot
     */
    swap({ G, playerID }, slot) {
      G.discards.push(...(G.dreams[Number(playerID)] ?? []).splice(slot, 1, G.held ?? 0));
      G.held = undefined;
    },
  },
};

const reduce = CreateGameReducer({ game });
const games = Number(process.argv[2]);

timed(() => {
  for (let played = 0; played < games; played++) {
    let state = InitializeGame({ game, numPlayers: PLAYERS });
    for (let turn = 0; turn < TURNS; turn++) {
      const playerID = String(turn % PLAYERS);
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "draw", args: [], playerID } });
      state = reduce(state, { type: "MAKE_MOVE", payload: { type: "swap", args: [turn % 3], playerID } });
    }
    assert.equal(state.G.discards.length, TURNS);
  }
  return games * TURNS * 2;
});
