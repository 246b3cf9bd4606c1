/** A finger's stroke, made fit to keep. */
import { distance, distanceToSegment, least, pairs, type XY } from "./plane";

/** A finger's stroke with only the corners that matter (Douglas and Peucker). */
export function simplified(stroke: XY[], tolerance: number): XY[] {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return stroke;
  const furthest = least(stroke, (point) => -distanceToSegment(point, first, last), -tolerance);
  if (!furthest) return [first, last];
  const at = stroke.indexOf(furthest);
  return [...simplified(stroke.slice(0, at + 1), tolerance), ...simplified(stroke.slice(at), tolerance).slice(1)];
}

/** A freehand loop without the tail where the finger ran on past its start. */
export function closedUp(stroke: XY[], gap: number): XY[] {
  const [start] = stroke as [XY];
  const nearest = least(stroke.slice(Math.floor(stroke.length * 0.6)), (point) => distance(point, start)) as XY;
  const loop = stroke.slice(0, stroke.indexOf(nearest) + 1);
  return loop.slice(0, loop.findLastIndex((point) => distance(point, start) > gap) + 1);
}

/**
 * How near a tap must come to a corner of a half-drawn outline to mean that corner, and not the next.
 * The next is likely to be about a side away, so this is under half of the shortest side.
 */
export function closingReach(corners: XY[]): number {
  return 0.4 * Math.min(...pairs(corners).map(([a, b]) => distance(a, b)));
}
