/** Undo and redo of this browser's own edits, which leave other people's alone. */
import { type Keys, same } from "../table/keys";
import { Refusal } from "./source";

export interface Step {
  before: Keys;
  after: Keys;
}

/** The document with a step taken back. Refuses if someone has since changed the same feature or unit. */
export function reverted(document: Keys, { before, after }: Step): Keys {
  const keys = [...new Set([document, before, after].flatMap(Object.keys))];
  const values = keys.map((key) => [key, revertedList(document[key], before[key], after[key])]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

function revertedList(now: unknown, before: unknown, after: unknown): unknown {
  const listsOfEntries = [now, before, after].every((list) => Array.isArray(list) && typeof list[0] === "object");
  const [current, old, made] = [now, before, after] as [Keys[], Keys[], Keys[]];
  if (!listsOfEntries || current.length !== old.length || old.length !== made.length) {
    return revertedValue(now, before, after);
  }
  return current.map((entry, n) => revertedValue(entry, old[n], made[n]));
}

function revertedValue(now: unknown, before: unknown, after: unknown): unknown {
  if (same(before, after)) return now;
  if (same(now, after)) return before;
  throw new Refusal("Someone else has changed that since, so it was left as it is.", "Overtaken");
}
