/** An edit as the server takes it: what each piece is expected to hold, and what to put there. */
import { type Keys, same } from "../table/keys";

/** With no `before` the piece is added, and with no `after` it is removed. Read by server/keeping/differences.py. */
export interface Difference {
  kind: string;
  id?: string;
  before?: Keys;
  after?: Keys;
}

/** The keys in which two entries differ, as they are in each. */
export function changedKeys(old: Keys, wanted: Keys): { before: Keys; after: Keys } {
  const keys = Object.keys({ ...old, ...wanted }).filter((key) => !same(old[key], wanted[key]));
  const from = (entry: Keys) => Object.fromEntries(keys.map((key) => [key, entry[key]]));
  return { before: from(old), after: from(wanted) };
}

/**
 * What someone means who `wanted` a change to a value that they `saw`, when their own last edit has made it `now`.
 * So dragging a second corner does not put the first one back. A point is one thing, and is never mixed.
 */
export function rebased(saw: unknown, now: unknown, wanted: unknown): unknown {
  const isList = (value: unknown): value is unknown[] => Array.isArray(value) && typeof value[0] === "object";
  if (!isList(saw) || !isList(now) || !isList(wanted)) return wanted;
  if (saw.length !== now.length || saw.length !== wanted.length) return wanted;
  return wanted.map((part, n) => (same(part, saw[n]) ? now[n] : rebased(saw[n], now[n], part)));
}
