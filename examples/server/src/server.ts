// Puts the parts together, and takes them down in order.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { Connection } from "./connection.js";
import { report } from "./errors.js";
import { AddressLimits, FRAME_BYTES } from "./limits.js";
import { Rooms } from "./rooms.js";
import { routes } from "./routes.js";
import { Scheduler } from "./scheduler.js";
import type { Settings } from "./settings.js";
import { PostgresDatabase } from "./storage/postgres.js";
import { migrate } from "./storage/schema.js";
import { SqliteDatabase } from "./storage/sqlite.js";
import { Store } from "./storage/store.js";

/** How long clients get to hang up, once their commands have been answered. */
const HANG_UP_MS = 2000;

export interface RunningServer {
  origin: string;
  /** Takes nothing new, answers what it has taken, and closes everything. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { DATABASE_URL, SQLITE_FILE } = settings;
  const database = DATABASE_URL ? new PostgresDatabase(DATABASE_URL) : new SqliteDatabase(SQLITE_FILE);
  await migrate(database);
  const store = new Store(database);
  const rooms = new Rooms(store, settings.BOT_DELAY_MS);
  await database.listen(rooms);
  const scheduler = new Scheduler(store, rooms, settings);
  rooms.onWakeAt = (time) => scheduler.wakeBy(time);

  const limits = new AddressLimits(settings);
  const http = createServer({ requestTimeout: 30_000 }, routes(store, rooms, limits));
  http.listen(settings.PORT, settings.HOST);
  await once(http, "listening");

  const connections = new Set<Connection>();
  // With one message to each turn of the event loop, a client that floods cannot starve the others.
  const sockets = new WebSocketServer({
    server: http,
    path: "/ws",
    maxPayload: FRAME_BYTES,
    allowSynchronousEvents: false,
  });
  sockets.on("error", report).on("connection", (socket, request) => {
    const connection = new Connection(socket, store, rooms, settings);
    connections.add(connection);
    socket.on("close", () => connections.delete(connection));
    try {
      socket.on("close", limits.admitSocket(request));
    } catch (error) {
      connection.refuse(error);
    }
  });
  scheduler.wakeBy(Date.now());

  async function stop(): Promise<void> {
    const closed = once(http.close(), "close");
    sockets.close();
    await Promise.all([scheduler.stop(), ...[...connections].map((connection) => connection.finish())]);
    const impatience = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
      http.closeAllConnections();
    }, HANG_UP_MS);
    await closed;
    clearTimeout(impatience);
    await database.close();
  }

  const { address, family, port } = http.address() as AddressInfo;
  return { origin: `http://${family === "IPv6" ? `[${address}]` : address}:${port}`, stop };
}
