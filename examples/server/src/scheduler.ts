// The work that nobody asks for: ticking rooms that are due, and removing idle ones. Every process takes a share.

import { report } from "./errors.js";
import type { Rooms } from "./rooms.js";
import type { Settings } from "./settings.js";
import type { Store } from "./storage/store.js";

/** The longest sleep, and so how late the rooms of a process that has died can be noticed. */
const POLL_MS = 1000;
/** Few enough to be ticked well within a lease, and to let commands in between. */
const ROOMS_PER_CLAIM = 16;

export class Scheduler {
  #timer: NodeJS.Timeout | undefined;
  #plannedAt = Infinity;
  #running: Promise<void> | null = null;
  #stopped = false;
  #sweepAt = 0;

  constructor(
    private readonly store: Store,
    private readonly rooms: Rooms,
    private readonly settings: Settings,
  ) {}

  /** Makes sure that there is a pass by that time. */
  wakeBy(time: number): void {
    this.#plannedAt = Math.min(this.#plannedAt, time);
    if (this.#stopped || this.#running) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), Math.max(0, Math.min(this.#plannedAt - Date.now(), POLL_MS)));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #run(): void {
    this.#plannedAt = Infinity;
    this.#running = this.#pass()
      .catch(report)
      .then((nextWakeAt) => {
        this.#running = null;
        this.wakeBy(Math.min(nextWakeAt ?? Infinity, Date.now() + POLL_MS));
      });
  }

  /** Returns when a room is next due. */
  async #pass(): Promise<number | null> {
    const { IDLE_ROOM_MS, LEASE_MS } = this.settings;
    const now = Date.now();
    if (now >= this.#sweepAt) {
      this.#sweepAt = now + POLL_MS;
      for (const code of await this.store.removeRoomsIdleSince(now - IDLE_ROOM_MS)) this.rooms.roomChanged(code, null);
    }
    const claimed = await this.store.claimDueRooms(now, now + LEASE_MS, ROOMS_PER_CLAIM);
    // A room that fails keeps its lease, so it is tried again later and holds up no other.
    await Promise.all(claimed.map((code) => this.rooms.tick(code).catch(report)));
    return this.store.nextWakeAt();
  }
}
