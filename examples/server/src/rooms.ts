// Every change to a room: load it, let the library work out the next one, commit that, and only then show it.

import { applyCommand, newRoom, type RoomCommand, roomInfo, roomMatch, tickRoom } from "dreamduel";
import { Refusal, report } from "./errors.js";
import type { CreateRoomRequest } from "./protocol.js";
import type { ChangeListener } from "./storage/database.js";
import type { Store, StoredRoom } from "./storage/store.js";

/** Each lost swap means that another process has won one, so the room as a whole always moves on. */
const ATTEMPTS = 20;
/** After these, bots pause. If any command made them pause, a player could hold off a timeout for ever. */
const MOVES: readonly RoomCommand["type"][] = ["start", "restart", "act"];

/** One socket's interest in a room. */
export interface Watcher {
  /** The last revision that it was shown. */
  readonly revision: number;
  show(stored: StoredRoom): void;
  roomIsGone(): void;
}

/** The room after a command or a tick. */
interface Change extends Pick<StoredRoom, "room" | "activeAt"> {
  /** Whether the game may have moved on, and so may have ended. */
  isMove: boolean;
}

export const noSuchRoom = (): Refusal => new Refusal("not_found", "there is no room with this code", "code");

export class Rooms implements ChangeListener {
  /** Told when a room that this process has written will next be due. */
  onWakeAt: (time: number) => void = () => {};
  readonly #watchers = new Map<string, Set<Watcher>>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: Store,
    private readonly botDelayMs: number,
  ) {}

  /** Returns the new room's code. */
  async create(userId: string, { config, name, turnTimeoutMs }: CreateRoomRequest): Promise<string> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const now = Date.now();
      const room = newRoom({ hostId: userId, userId, hostName: name, config, turnTimeoutMs }, now);
      const { code, revision, wakeAt } = roomInfo(room);
      if (await this.store.addRoom({ code, revision, room, activeAt: now, pausedUntil: 0 }, wakeAt)) return code;
    }
    throw new Refusal("unavailable", "no room code is free; try again");
  }

  /** Shows the watcher the room now, and after every change. */
  async watch(code: string, watcher: Watcher): Promise<void> {
    // Listed before the room is read, so that no change can fall between the two.
    this.#watchers.set(code, (this.#watchers.get(code) ?? new Set()).add(watcher));
    await this.#inTurn(code, () => this.#load(code));
  }

  unwatch(code: string, watcher: Watcher): void {
    const watchers = this.#watchers.get(code);
    if (watchers?.delete(watcher) && watchers.size === 0) this.#watchers.delete(code);
  }

  /** Resolves once the command is committed and shown. */
  async command(code: string, userId: string, given: RoomCommand): Promise<{ duplicate: boolean }> {
    const command = given.type === "join" ? { ...given, userId } : given;
    const changed = await this.#change(code, (stored, now) => {
      const { room, duplicate } = applyCommand(stored.room, userId, command, now);
      return duplicate ? null : { room, activeAt: now, isMove: MOVES.includes(command.type) };
    });
    return { duplicate: !changed };
  }

  /** Lets time act on a room that has been claimed. */
  async tick(code: string): Promise<void> {
    await this.#change(code, (stored, now) => {
      // A write since the claim may have put the work off. That write has scheduled the room, too.
      if (now < (dueAt(roomInfo(stored.room).wakeAt, stored) ?? Infinity)) return null;
      return { room: tickRoom(stored.room, now).room, activeAt: stored.activeAt, isMove: true };
    });
  }

  roomChanged(code: string, revision: number | null): void {
    // Asked again in the room's turn: by then this process's own writes, and earlier reloads, have been shown.
    const isNews = (): boolean => this.#watchersOf(code).some((watcher) => watcher.revision < (revision ?? Infinity));
    if (!isNews()) return;
    this.#inTurn(code, async () => isNews() && (await this.#load(code))).catch((error) => {
      if (error instanceof Refusal) return;
      report(error);
      setTimeout(() => this.roomChanged(code, revision), 1000).unref();
    });
  }

  changesMissed(): void {
    for (const code of this.#watchers.keys()) this.roomChanged(code, null);
  }

  /** False if `decide` found nothing to change. */
  #change(code: string, decide: (stored: StoredRoom, now: number) => Change | null): Promise<boolean> {
    return this.#inTurn(code, async () => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const stored = await this.#load(code);
        const now = Date.now();
        const change = decide(stored, now);
        if (!change) return false;
        if (await this.#commit(stored, change, now)) return true;
      }
      throw new Refusal("unavailable", "the room is too busy; try again");
    });
  }

  async #commit(stored: StoredRoom, { room, activeAt, isMove }: Change, now: number): Promise<boolean> {
    const { code, revision, wakeAt } = roomInfo(room);
    const next = { code, revision, room, activeAt, pausedUntil: isMove ? now + this.botDelayMs : stored.pausedUntil };
    const due = dueAt(wakeAt, next);
    if (!(await this.store.replaceRoom(stored.revision, next, due, isMove ? roomMatch(room) : null))) return false;
    this.#show(next);
    if (due !== null) this.onWakeAt(due);
    return true;
  }

  /** Also brings the watchers up to date, so that even a refusal comes after the view that explains it. */
  async #load(code: string): Promise<StoredRoom> {
    const stored = await this.store.findRoom(code);
    if (!stored) {
      for (const watcher of this.#watchersOf(code)) watcher.roomIsGone();
      throw noSuchRoom();
    }
    this.#show(stored);
    return stored;
  }

  #show(stored: StoredRoom): void {
    for (const watcher of this.#watchersOf(stored.code)) {
      if (watcher.revision < stored.revision) watcher.show(stored);
    }
  }

  #watchersOf(code: string): Watcher[] {
    return [...(this.#watchers.get(code) ?? [])];
  }

  /** One piece of work at a time for each room, so that a process never races itself. */
  #inTurn<T>(code: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(code) ?? Promise.resolve()).then(work);
    const leave = (): unknown => this.#queues.get(code) === last && this.#queues.delete(code);
    const last = result.then(leave, leave);
    this.#queues.set(code, last);
    return result;
  }
}

function dueAt(wakeAt: number | null, { pausedUntil }: StoredRoom): number | null {
  return wakeAt === null ? null : Math.max(wakeAt, pausedUntil);
}
