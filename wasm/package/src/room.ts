// The calls on a room.

import * as raw from "../build/bindings.js";
import { id, saveBytes, saveText, whole } from "./arguments.js";
import { call, callForJson } from "./engine.js";
import { ACTION_BYTES, CONFIG_BYTES, REPLAY_BYTES } from "./generated/limits.js";
import { readGameEvent, readRoomView } from "./generated/readers.js";
import type {
  CardInfo,
  GameEvent,
  Match,
  RoomCommand,
  RoomInfo,
  RoomOptions,
  RoomView,
  UserStats,
} from "./generated/types.js";
import { list, unpack } from "./packed.js";
import { toJson } from "./plain.js";
import type { Room, RoomStep } from "./values.js";

function playerOrSpectator(playerId: string | null): string | null {
  return playerId === null ? null : id(playerId, "playerId");
}

/** Opens a lobby with the host in seat 0. Its secret, from which every deal comes, is 32 secure random bytes. */
export function newRoom(options: RoomOptions, nowMs: number): Room {
  return call(raw.newRoom, toJson(options, CONFIG_BYTES), whole(nowMs, "nowMs")) as Room;
}

/** Applies a player's command. One whose `key` was already applied changes nothing, and is marked `duplicate`. */
export function applyCommand(room: Room, playerId: string, command: RoomCommand, nowMs: number): RoomStep {
  const [player, json] = [id(playerId, "playerId"), toJson(command, ACTION_BYTES)];
  return callForJson(raw.applyCommand, saveText(room, "room"), player, json, whole(nowMs, "nowMs"));
}

/** Lets time pass: presence, timeouts, and at most one bot move. Call it at `roomInfo(room).wakeAt`. */
export function tickRoom(room: Room, nowMs: number): RoomStep {
  return callForJson(raw.tickRoom, saveText(room, "room"), whole(nowMs, "nowMs"));
}

/** What a player, or a spectator (`null`), sees. This is what may be sent to them. */
export function sanitizeRoom(room: Room, playerId: string | null): RoomView {
  return unpack(call(raw.sanitizeRoom, saveText(room, "room"), playerOrSpectator(playerId)), readRoomView);
}

/** The current game's events after that `version` of the room, as a player or a spectator (`null`) may know them. */
export function roomEvents(room: Room, playerId: string | null, sinceVersion: number): GameEvent[] {
  const since = whole(sinceVersion, "sinceVersion");
  const events = call(raw.roomEvents, saveText(room, "room"), playerOrSpectator(playerId), since);
  return unpack(events, () => list(readGameEvent));
}

/** The cards that the room's games are played with. */
export function roomCatalog(room: Room): CardInfo[] {
  return callForJson(raw.roomCatalog, saveText(room, "room"));
}

/** What the host needs to store the room and to schedule its next tick. */
export function roomInfo(room: Room): RoomInfo {
  return callForJson(raw.roomInfo, saveText(room, "room"));
}

/** The room's finished game; null until it is over. It holds `playerId`s, so it is for the host. */
export function roomMatch(room: Room): Match | null {
  return callForJson(raw.roomMatch, saveText(room, "room"));
}

/** A user's statistics (`null` if they have none yet) with one more match, in which they must have played. */
export function addMatch(stats: UserStats | null, match: Match, userId: string): UserStats {
  const statsJson = stats === null ? null : toJson(stats, ACTION_BYTES);
  return callForJson(raw.addMatch, statsJson, toJson(match, REPLAY_BYTES), id(userId, "userId"));
}

/** The room as compact bytes, secrets included. */
export function saveRoom(room: Room): Uint8Array {
  return call(raw.saveRoom, saveText(room, "room"));
}

/** Opens a saved room, checking its checksum and every invariant. */
export function loadRoom(bytes: Uint8Array): Room {
  return call(raw.loadRoom, saveBytes(bytes)) as Room;
}
