// An action as JSON. `JSON.stringify` costs more than playing one, and games repeat the same few.

/** A tree of the actions that have been met. A path is each field's name and then its value. */
interface Met {
  next: Map<unknown, Met> | null;
  json: string | null;
}

const MOST_NODES = 8192;
/** Longer than any name in an action. */
const LONGEST_STEP = 32;
const root: Met = { next: null, json: null };
let nodes = 0;

function isStep(value: unknown): boolean {
  return typeof value === "string" ? value.length <= LONGEST_STEP : typeof value !== "object" || value === null;
}

function follow(from: Met, step: unknown): Met {
  from.next ??= new Map();
  let to = from.next.get(step);
  if (to === undefined) {
    to = { next: null, json: null };
    from.next.set(step, to);
    nodes++;
  }
  return to;
}

/** `copy` is what `plainCopy` gave. */
export function actionJson(copy: unknown): string {
  if (nodes > MOST_NODES) {
    root.next = null;
    nodes = 0;
  }
  if (typeof copy !== "object" || copy === null || Array.isArray(copy)) return JSON.stringify(copy);
  let met = root;
  for (const name of Object.keys(copy)) {
    const value = (copy as Record<string, unknown>)[name];
    if (!isStep(name) || !isStep(value)) return JSON.stringify(copy);
    met = follow(follow(met, name), value);
  }
  met.json ??= JSON.stringify(copy);
  return met.json;
}
