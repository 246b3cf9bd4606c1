/** Doors and windows, as a wall's entry gives them: along its path, and above its foot. */

import { clamp, distance, distanceToSegment, least, lengthOf, minus, pairs, type XY } from "../geometry/plane";

export interface Opening {
  from: number;
  to: number;
  sill?: number;
  top?: number;
}

export type OpeningSort = "door" | "window";

/** In inches. In a wall too low for them, a door is a gap and a window takes the middle third. */
const USUAL = { door: { width: 2, top: 2.5 }, window: { width: 1, sill: 1 } };

/** How far along a path its nearest point to `point` is. */
export function distanceAlong(path: XY[], point: XY): number {
  const legs = pairs(path).map(([a, b], n) => ({ a, b, before: lengthOf(path.slice(0, n + 1)) }));
  const leg = least(legs, ({ a, b }) => distanceToSegment(point, a, b));
  if (!leg) return 0;
  const length = distance(leg.a, leg.b);
  const [way, offset] = [minus(leg.b, leg.a), minus(point, leg.a)];
  return leg.before + clamp((way[0] * offset[0] + way[1] * offset[1]) / (length || 1), 0, length);
}

/** An opening of the usual size, as near a point as fits in the wall. `inch` is an inch in the table's units. */
export function openingAt(sort: OpeningSort, point: XY, path: XY[], height: number, inch: number): Opening {
  // Rounded down, so that it never runs past the end of the wall.
  const tidy = (length: number) => Math.floor(length * 100 + 1e-9) / 100;
  const length = lengthOf(path);
  const width = Math.min(USUAL[sort].width * inch, length / 2);
  const from = clamp(distanceAlong(path, point) - width / 2, 0, length - width);
  const span = { from: tidy(from), to: tidy(from + width) };
  if (sort === "door") return USUAL.door.top * inch < height ? { ...span, top: tidy(USUAL.door.top * inch) } : span;
  const sill = Math.min(USUAL.window.sill * inch, height / 3);
  return { ...span, sill: tidy(sill), top: tidy(2 * sill) };
}
