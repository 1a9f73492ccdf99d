// What both entries export.

import * as raw from "../build/bindings.js";
import { call } from "./engine.js";

export { DreamduelError } from "./error.js";
export * from "./files.js";
export * from "./game.js";
export type * from "./generated/types.js";
export * from "./room.js";
export type { GameState, OfGame, Room, RoomStep, Step } from "./values.js";

/** The version of this library. */
export function version(): string {
  return call(raw.version);
}
