// A game is kept as its replay, which also gives back the log. The library checks it when it is opened.

import { type BotLevel, type GameConfig, type Replay, replayGame, resolveConfig, sanitize } from "dreamduel";
import { isLevel } from "../games";
import { device, fieldsOf } from "../storage";

export type Slot = "game" | "tutorial" | "replay";

export interface Seating {
  name: string;
  /** Null for a person. */
  level: BotLevel | null;
}

export interface SavedGame {
  replay: Replay;
  seats: Seating[];
}

export function freshGame(config: GameConfig, seats: Seating[]): SavedGame {
  return { replay: { format: "dreamduel-replay", version: 1, config: resolveConfig(config), actions: [] }, seats };
}

export function keep(slot: Slot, game: SavedGame): void {
  device.save(slot, game);
}

/** The game in a slot, if there is a sound one. */
export function recall(slot: Slot): SavedGame | "empty" | "damaged" {
  const saved = device.load(slot);
  if (saved === undefined) return "empty";
  try {
    const { replay, seats } = saved as SavedGame;
    const { players } = sanitize(replayGame(replay), null);
    return seats.length === players.length && seats.every(isSeating) ? { replay, seats } : "damaged";
  } catch {
    return "damaged";
  }
}

function isSeating(value: unknown): boolean {
  const { name, level } = fieldsOf(value);
  return typeof name === "string" && (level === null || isLevel(level));
}

/** Opens the replay viewer on a game. */
export function watch(game: SavedGame): void {
  keep("replay", game);
  location.hash = "#/replay";
}
