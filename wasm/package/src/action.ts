// Actions by number. Writing and reading one's JSON costs more than playing it, and games repeat the same few.

import type { Kept } from "./engine.js";

/** A tree of the actions that have been met. A path is each field's name and then its value. */
interface Met {
  next: Map<unknown, Met> | null;
  /** Where the engine keeps the action that ends here. */
  number: number;
  /** The engine has read it if this is still what it keeps. */
  among: Kept | null;
}

const MOST_NODES = 8192;
/** Longer than any name in an action. */
const LONGEST_STEP = 32;
const unread = (number: number): Met => ({ next: null, number, among: null });
let root = unread(0);
let nodes = 0;

function isStep(value: unknown): boolean {
  return typeof value === "string" ? value.length <= LONGEST_STEP : typeof value !== "object" || value === null;
}

function follow(from: Met, step: unknown): Met {
  from.next ??= new Map();
  let to = from.next.get(step);
  if (to === undefined) {
    to = unread(++nodes);
    from.next.set(step, to);
  }
  return to;
}

/** `copy` is what `plainCopy` gave. An action that is not flat and short is new each time. */
export function meet(copy: unknown): Met {
  if (nodes > MOST_NODES) {
    root = unread(0);
    nodes = 0;
  }
  if (typeof copy !== "object" || copy === null || Array.isArray(copy)) return unread(0);
  let met = root;
  for (const name of Object.keys(copy)) {
    const value = (copy as Record<string, unknown>)[name];
    if (!isStep(name) || !isStep(value)) return unread(0);
    met = follow(follow(met, name), value);
  }
  return met;
}
