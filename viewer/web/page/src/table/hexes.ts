import { minus, type Point } from "../geometry/plane";
import type { Ground } from "./ground";

/**
 * The range between the hexes that two points are in, however the board is turned or staggered.
 * A step to a neighbour goes one and a half radii towards two of a hex's corners, and less far towards the rest.
 */
export function hexesBetween(ground: Ground, from: Point, to: Point): number {
  const [first, last] = [ground.hexNear(from), ground.hexNear(to)];
  if (!first || !last) return 0;
  const [east, north] = minus(last.centre, first.centre);
  const radiiTowards = first.corners.map((corner) => {
    const [x, y] = minus(corner, first.centre);
    return (east * x + north * y) / (x * x + y * y);
  });
  return Math.round(Math.max(...radiiTowards) / 1.5) + 0;
}
