/** Which floor a model stands on. The server rules on whatever height is chosen here. */

import type { Point } from "../geometry/plane";
import { covers } from "./ground";
import type { Prism, Unit } from "./state";

/** Heights that differ by less than this, in any units, are one height that was rounded twice. */
const SAME_HEIGHT = 1e-3;

/** The tops of the slabs over any of some points, lowest first. */
export function storeysAt(slabs: Prism[], points: Point[]): number[] {
  const over = slabs.filter((slab) => points.some((point) => covers(slab, point)));
  return [...new Set(over.map(({ top }) => Number(top.toFixed(4))))].sort((a, b) => a - b);
}

/** Where a model comes to rest if it is let down from a height: on the highest slab below that, or else the ground. */
export function storeyBelow(slabs: Prism[], at: Point, height: number): number | undefined {
  return storeysAt(slabs, [at]).findLast((top) => top < height + SAME_HEIGHT);
}

/** The top of the slab that a unit stands on, if it does. */
export function storeyOf(slabs: Prism[], { at, z }: Pick<Unit, "at" | "z">): number | undefined {
  return storeysAt(slabs, [at]).find((top) => Math.abs(top - z) < SAME_HEIGHT);
}
