// Storage can be full, forbidden or damaged. None of that may stop a game.

export interface Store {
  /** What was saved: undefined if nothing was, and null if it is no longer JSON. */
  load(key: string): unknown;
  save(key: string, value: unknown): void;
}

function store(area: () => Storage): Store {
  const unsaved = new Map<string, string>();
  return {
    load(key) {
      try {
        const text = unsaved.get(key) ?? area().getItem(`dreamduel.${key}`);
        return text === null ? undefined : JSON.parse(text);
      } catch (error) {
        return error instanceof SyntaxError ? null : undefined;
      }
    },
    save(key, value) {
      const text = JSON.stringify(value);
      try {
        area().setItem(`dreamduel.${key}`, text);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, text);
      }
    },
  };
}

export const device = store(() => localStorage);
export const tab = store(() => sessionStorage);

/** The fields of a value that ought to be an object. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" ? { ...value } : {};
}
