// The calls on a game.

import * as raw from "../build/bindings.js";
import { saveBytes, saveText, seatOrSpectator, whole, wrongType } from "./arguments.js";
import { call, callForJson } from "./engine.js";
import { ACTION_BYTES, CONFIG_BYTES, REPLAY_BYTES } from "./generated/limits.js";
import { readGameAction, readGameEvent, readGameView } from "./generated/readers.js";
import type {
  BotOptions,
  CardInfo,
  GameAction,
  GameConfig,
  GameEvent,
  GameKind,
  GameOutcome,
  GameView,
  Replay,
  Seat,
  Seed,
  TarotConfig,
  TutorialHint,
} from "./generated/types.js";
import { list, unpack } from "./packed.js";
import { plainCopy, toJson } from "./plain.js";
import type { GameState, OfGame, Step } from "./values.js";

/** Deals a game. A config with no `seed` gets 32 secure random bytes; use `resolveConfig` first to keep them. */
export function newGame<Game extends GameKind>(config: GameConfig & { game: Game }): GameState<Game> {
  return call(raw.newGame, toJson(config, CONFIG_BYTES)) as GameState<Game>;
}

/** Checks a config, fills in its defaults and draws a seed if it has none, so that the game can be replayed. */
export function resolveConfig<Game extends GameKind>(config: GameConfig & { game: Game }): OfGame<GameConfig, Game> {
  return callForJson(raw.resolveConfig, toJson(config, CONFIG_BYTES));
}

/** The cards of the config's edition or card set, with rules text made from their data. */
export function cardCatalog<Game extends GameKind>(config: GameConfig & { game: Game }): OfGame<CardInfo, Game>[] {
  return callForJson(raw.cardCatalog, toJson(config, CONFIG_BYTES));
}

/** Applies a seat's action. The step's `state` is the next state. */
export function applyAction<Game extends GameKind>(state: GameState<Game>, seat: Seat, action: GameAction): Step<Game> {
  const copy = plainCopy(action, ACTION_BYTES);
  const next = call(raw.applyAction, saveText(state, "state"), whole(seat, "seat"), JSON.stringify(copy));
  return { state: next as GameState<Game>, previous: state, seat, action: copy };
}

/** Every action that the seat may take, but for conceding, in a stable order. Empty if it has no decision. */
export function legalActions(state: GameState, seat: Seat): GameAction[] {
  return unpack(call(raw.legalActions, saveText(state, "state"), whole(seat, "seat")), () => list(readGameAction));
}

/** The seats that have a decision, in ascending order. Empty exactly when the game is over. */
export function toAct(state: GameState): Seat[] {
  const mask = call(raw.toAct, saveText(state, "state"));
  const seats = [];
  for (let seat = 0; mask >> seat; seat++) if ((mask >> seat) & 1) seats.push(seat);
  return seats;
}

/** Who won; null until the game is over. */
export function gameOutcome(state: GameState): GameOutcome | null {
  return callForJson(raw.gameOutcome, saveText(state, "state"));
}

/** What a seat, or a spectator (`null`), sees. This is what may be sent to that player. */
export function sanitize<Game extends GameKind>(state: GameState<Game>, viewer: Seat | null): OfGame<GameView, Game> {
  const view = call(raw.sanitize, saveText(state, "state"), seatOrSpectator(viewer));
  return unpack(view, readGameView) as OfGame<GameView, Game>;
}

/** What happened in a step, in order, as a seat or a spectator (`null`) may know it. */
export function sanitizeEvents<Game extends GameKind>(
  step: Step<Game>,
  viewer: Seat | null,
): OfGame<GameEvent, Game>[] {
  if (typeof step?.previous !== "string") throw wrongType("step", "the result of applyAction", step);
  const [seat, action] = [whole(step.seat, "seat"), toJson(step.action, ACTION_BYTES)];
  const events = call(raw.sanitizeEvents, saveText(step.previous, "state"), seat, action, seatOrSpectator(viewer));
  return unpack(events, () => list(readGameEvent)) as OfGame<GameEvent, Game>[];
}

/** The game as compact bytes, secrets included. Equal states give equal bytes in every host. */
export function saveGame(state: GameState): Uint8Array {
  return call(raw.saveGame, saveText(state, "state"));
}

/** Opens a save, checking its checksum and every invariant of the game. */
export function loadGame(bytes: Uint8Array): GameState {
  return call(raw.loadGame, saveBytes(bytes)) as GameState;
}

/** The state after a replay's first `upTo` actions, or after all of them. An error names the action that failed. */
export function replayGame(replay: Replay, upTo?: number): GameState {
  const count = upTo === undefined ? undefined : whole(upTo, "upTo");
  return call(raw.replayGame, toJson(replay, REPLAY_BYTES), count) as GameState;
}

/** The number, below 2^31, of an action that is legal in this state. It holds for this state only. */
export function encodeAction(state: GameState, action: GameAction): number {
  const json = toJson(action, ACTION_BYTES);
  return call(raw.encodeAction, saveText(state, "state"), json);
}

/** The action that is legal in this state under that number. */
export function decodeAction(state: GameState, number: number): GameAction {
  return callForJson(raw.decodeAction, saveText(state, "state"), whole(number, "number"));
}

/** A random state that the seat cannot tell from this one, with a fresh seed of its own. */
export function determinize<Game extends GameKind>(state: GameState<Game>, seat: Seat, seed: Seed): GameState<Game> {
  const seedJson = toJson(seed, ACTION_BYTES, "seed");
  return call(raw.determinize, saveText(state, "state"), whole(seat, "seat"), seedJson) as GameState<Game>;
}

/** Plays uniformly random actions, lowest seat first, until the game ends or `maxActions` have been applied. */
export function playout<Game extends GameKind>(
  state: GameState<Game>,
  seed: Seed,
  maxActions: number,
): GameState<Game> {
  const seedJson = toJson(seed, ACTION_BYTES, "seed");
  return call(raw.playout, saveText(state, "state"), seedJson, whole(maxActions, "maxActions")) as GameState<Game>;
}

/** The move that a bot makes for a seat that has a decision, from only what that seat knows. It never concedes. */
export function botAction(state: GameState, seat: Seat, options: BotOptions): GameAction {
  const json = toJson(options, ACTION_BYTES);
  return callForJson(raw.botAction, saveText(state, "state"), whole(seat, "seat"), json);
}

/** Deals the Tarot Duel tutorial. The learner has seat 0. */
export function newTutorialGame(): GameState<"tarot_duel"> {
  return call(raw.newTutorialGame) as GameState<"tarot_duel">;
}

/** The config of the tutorial, for its card catalog or a replay. */
export function tutorialConfig(): TarotConfig {
  return callForJson(raw.tutorialConfig);
}

/** The move of the tutorial's opponent, who has seat 1. */
export function tutorialOpponentMove(state: GameState): GameAction {
  return callForJson(raw.tutorialOpponentMove, saveText(state, "state"));
}

/** What the tutorial tells the learner now, and the action that it suggests. */
export function tutorialHint(state: GameState): TutorialHint {
  return callForJson(raw.tutorialHint, saveText(state, "state"));
}
