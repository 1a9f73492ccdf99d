// The views of the room that a worker thread is busy with, each built once.

import { type Room, type RoomView, sanitizeRoom } from "dreamduel";

let latest: { room?: Room; views: Map<string | null, RoomView> } = { views: new Map() };

export function viewOf(room: Room, userId: string | null): RoomView {
  if (latest.room !== room) latest = { room, views: new Map() };
  const view = latest.views.get(userId) ?? sanitizeRoom(room, userId);
  latest.views.set(userId, view);
  return view;
}

/** For what is the same in every view, such as the status. */
export function anyViewOf(room: Room, userId: string | null = null): RoomView {
  return (latest.room === room && latest.views.values().next().value) || viewOf(room, userId);
}
