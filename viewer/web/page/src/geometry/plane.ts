/** Plan geometry for picking and drawing. Nothing here decides a ruling. */

export type XY = [number, number];
export type XYZ = [number, number, number];
export type Point = readonly [number, number, ...number[]];
export type Ring = readonly Point[];

export const plus = (a: Point, b: Point): XY => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): XY => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): XY => [a[0] * factor, a[1] * factor];
export const between = (a: Point, b: Point, share = 0.5): XY => plus(a, times(minus(b, a), share));
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Degrees clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return ((Math.atan2(to[0] - from[0], to[1] - from[1]) * 180) / Math.PI + 360) % 360;
}

/** A point turned clockwise about the origin. */
export function turned([x, y]: Point, degrees: number): XY {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return [x * cos + y * sin, y * cos - x * sin];
}

/** Each item with the next; if `closed`, the last with the first as well. */
export function pairs<T>(items: readonly T[], closed = false): [T, T][] {
  return items.slice(0, closed ? undefined : -1).map((item, n) => [item, items[(n + 1) % items.length] as T]);
}

export function lengthOf(path: Ring): number {
  return pairs(path).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

export function middleOf(points: Ring): XY {
  return times(points.reduce<XY>(plus, [0, 0]), 1 / points.length);
}

/** The south-west and north-east corners of the box round some points. */
export function boundsOf(points: Ring): [XY, XY] {
  const [low, high]: [XY, XY] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const point of points) {
    for (const axis of [0, 1] as const) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return [low, high];
}

export function rectangle(low: Point, high: Point): XY[] {
  return [
    [low[0], low[1]],
    [high[0], low[1]],
    [high[0], high[1]],
    [low[0], high[1]],
  ];
}

export function oval(centre: Point, [across, along]: Point, facing = 0, corners = 48): XY[] {
  return Array.from({ length: corners }, (_, n) => {
    const [x, y] = turned([0, 0.5], (-360 * n) / corners);
    return plus(centre, turned([x * across, y * along], facing));
  });
}

/** Whether a point is inside an outline and outside its holes. */
export function inside([x, y]: Point, rings: readonly Ring[]): boolean {
  let within = false;
  for (const ring of rings) {
    let a = ring.at(-1) as Point;
    for (const b of ring) {
      if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1])) within = !within;
      a = b;
    }
  }
  return within;
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [way, offset] = [minus(b, a), minus(point, a)];
  const share = (offset[0] * way[0] + offset[1] * way[1]) / (way[0] ** 2 + way[1] ** 2 || 1);
  return distance(point, between(a, b, clamp(share, 0, 1)));
}

export function distanceToEdge(point: Point, rings: readonly Ring[]): number {
  const edges = rings.flatMap((ring) => pairs(ring, true));
  return edges.reduce((least, [a, b]) => Math.min(least, distanceToSegment(point, a, b)), Infinity);
}

/** The item that scores least, if it scores under `limit`. */
export function least<T>(items: Iterable<T>, score: (item: T) => number, limit = Infinity): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, limit];
  for (const item of items) {
    const value = score(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** Points along a path, no more than `step` apart. */
export function stepped(path: Ring, step: number): XY[] {
  const points = pairs(path).flatMap(([a, b]) => {
    const count = Math.max(1, Math.ceil(distance(a, b) / step));
    return Array.from({ length: count }, (_, n) => between(a, b, n / count));
  });
  return [...points, ...path.slice(-1).map(([x, y]): XY => [x, y])];
}
