// What each socket is to be told of a room. It runs on a worker thread.

import { type GameEvent, type Room, type RoomView, roomCatalog, roomEvents } from "dreamduel";
import type { UpdateMessage } from "../protocol.js";
import { anyViewOf, viewOf } from "./views.js";

/** The events of one message, as JSON. */
export const EVENT_BYTES = 512 << 10;
/** How many actions back a catch-up reaches. It bounds the work where actions have too few events to fill a message. */
const CATCH_UP_ACTIONS = 4096;
const FIRST_REACH = 16;

/** Who a socket is, and what it has been told. */
export interface Viewer {
  userId: string | null;
  hasEntered: boolean;
  /** The version up to which it has the events, or null if it wants only new ones. */
  version: number | null;
  /** A game in which it is known to have no seat. */
  spectatorOf: number | null;
}

export interface Update extends Pick<Viewer, "version" | "spectatorOf"> {
  /** The viewers that it is for, by their indices. */
  viewers: number[];
  /** Whether they have no seat, and cannot take one. */
  canOnlyWatch: boolean;
  /** The message, all but its `now`. */
  json: string;
}

/** Viewers who are to be told the same, as most spectators are, share one update. */
export function buildUpdates(room: Room, viewers: Viewer[], mostActions = CATCH_UP_ACTIONS): Update[] {
  const { game, gameNumber: dealt, players, mostSeats } = anyViewOf(room, viewers[0]?.userId);
  const gameNumber = game ? dealt : null;
  const hasFreeSeat = gameNumber === null && players.length < mostSeats;
  const updates = new Map<string, Update>();
  for (const [index, { userId, hasEntered, version, spectatorOf }] of viewers.entries()) {
    // Seats are taken only in the lobby.
    const view = viewOf(room, gameNumber !== null && spectatorOf === gameNumber ? null : userId);
    const since = Math.min(version ?? view.version, view.version);
    const canOnlyWatch = view.seat === null && !(hasFreeSeat && userId !== null);
    const key = [view.seat, since, hasEntered, canOnlyWatch].join();
    const update = updates.get(key) ?? {
      viewers: [],
      version: view.version,
      spectatorOf: view.seat === null ? gameNumber : null,
      canOnlyWatch,
      json: JSON.stringify({
        ...(hasEntered ? { type: "update" } : { type: "entered", catalog: roomCatalog(room) }),
        view,
        ...newestEvents(room, userId, view, since, mostActions),
      }),
    };
    update.viewers.push(index);
    updates.set(key, update);
  }
  return [...updates.values()];
}

/** Reaches twice as far back each time, so that the work stops soon after the message is full. */
function newestEvents(
  room: Room,
  userId: string | null,
  { version, game }: RoomView,
  since: number,
  mostActions: number,
): Pick<UpdateMessage, "events" | "truncated"> {
  if (!game || since === version) return { events: [] };
  for (let reach = FIRST_REACH; ; reach *= 2) {
    const from = game.actionCount <= reach ? since : Math.max(since, version - reach);
    const all = roomEvents(room, userId, from);
    const events = newestThatFit(all);
    const isFull = events.length < all.length;
    if (!isFull && from === since) return { events };
    if (isFull || reach >= mostActions) return { events, truncated: true };
  }
}

function newestThatFit(events: GameEvent[]): GameEvent[] {
  let bytes = 1;
  const tooOld = events.findLastIndex((event) => {
    bytes += Buffer.byteLength(JSON.stringify(event)) + 1;
    return bytes > EVENT_BYTES;
  });
  return events.slice(tooOld + 1);
}
