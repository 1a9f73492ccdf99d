// A real WebSocket that keeps what it is sent.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import type { RoomView } from "dreamduel";
import { type ClientOptions, WebSocket } from "ws";
import type { AckMessage, ClientCommand, EnterMessage, ErrorMessage, ServerMessage } from "../../src/protocol.js";
import type { Server } from "./server.js";
import { PATIENCE_MS } from "./wait.js";

export type Answer = AckMessage | ErrorMessage;

export class SocketClosed extends Error {}

export class Socket {
  readonly raw: WebSocket;
  readonly received: ServerMessage[] = [];
  lastView: RoomView | undefined;
  #closeCode: number | undefined;
  #lastId = 0;
  readonly #news = new EventEmitter();

  constructor(server: Server, options?: ClientOptions) {
    this.raw = new WebSocket(`${server.origin.replace("http", "ws")}/ws`, options);
    this.raw.on("open", () => this.#news.emit("news"));
    this.raw.on("message", (data) => {
      const message: ServerMessage = JSON.parse(data.toString());
      this.received.push(message);
      if ("view" in message) this.lastView = message.view;
      this.#news.emit("news");
    });
    // A close follows every error.
    this.raw.on("error", () => {});
    this.raw.on("close", (code) => {
      this.#closeCode = code;
      this.#news.emit("news");
    });
  }

  get view(): RoomView {
    return this.lastView ?? assert.fail("no view has come");
  }

  get errors(): ErrorMessage[] {
    return this.received.filter((message) => message.type === "error");
  }

  /** Waits until `find` finds something. Throws `SocketClosed` if it no longer can. */
  async until<T>(find: () => T | undefined | false): Promise<T> {
    for (;;) {
      const found = find();
      if (found) return found;
      if (this.#closeCode)
        throw new SocketClosed(`closed with ${this.#closeCode}: ${JSON.stringify(this.errors.at(-1))}`);
      const timer = setTimeout(() => this.#news.emit("error", new Error(`nothing came for: ${find}`)), PATIENCE_MS);
      await once(this.#news, "news").finally(() => clearTimeout(timer));
    }
  }

  /** Returns the close code. */
  closed(): Promise<number> {
    return this.until(() => this.#closeCode);
  }

  async opened(): Promise<this> {
    await this.until(() => this.raw.readyState === WebSocket.OPEN);
    return this;
  }

  async enter(entry: Omit<EnterMessage, "type">): Promise<this> {
    await this.opened();
    this.raw.send(JSON.stringify({ type: "enter", ...entry }));
    await this.until(() => this.lastView);
    return this;
  }

  /** Sends a command, and returns its id. */
  tell(command: ClientCommand): number {
    this.raw.send(JSON.stringify({ type: "command", id: ++this.#lastId, command }));
    return this.#lastId;
  }

  answerTo(id: number): Answer | undefined {
    return this.received.findLast((message): message is Answer => "id" in message && message.id === id);
  }

  ask(command: ClientCommand): Promise<Answer> {
    const id = this.tell(command);
    return this.until(() => this.answerTo(id));
  }

  /** Sends a command that must be accepted. */
  async command(command: ClientCommand): Promise<void> {
    const answer = await this.ask(command);
    assert.equal(answer.type, "ack", JSON.stringify(answer));
  }
}
