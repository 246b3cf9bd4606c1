/** The outlines and paths inside a feature's entry, in whichever of the file's forms they are written. */
import { between, minus, oval, plus, rectangle, times, turned, type XY } from "../geometry/plane";
import type { Keys } from "./keys";

export interface Centred {
  centre: XY;
  size: XY;
  facing?: number;
  shape?: "box" | "oval";
}
export type Shape = XY[] | Centred;
export type Outline = Shape | { outer: Shape; holes?: Shape[] };

/** The keys that lead from an entry to something inside it. */
export type Address = [string, ...(string | number)[]];

export interface Part {
  address: Address;
  shape: Shape;
  closed: boolean;
}

/** Where a feature keeps its outline; for a hill, that of one contour. */
export const outlineAddress = (entry: Keys, contour: number): Address =>
  entry.contours ? ["contours", contour] : ["outline"];

/** The shapes that can be taken hold of: a path, or an outline and its holes, with a hill's ridge. */
export function partsOf(entry: Keys, contour: number): Part[] {
  // A model's `path` is its file, not a line.
  const lines = ["path", "ridge"].filter((key) => Array.isArray(entry[key]));
  const paths = lines.map((key): Part => ({ address: [key], shape: entry[key] as XY[], closed: false }));
  const address = outlineAddress(entry, contour);
  const outline = valueAt(entry, address) as Outline | undefined;
  if (!outline) return paths;
  if (!("outer" in outline)) return [{ address, shape: outline, closed: true }, ...paths];
  const holes = (outline.holes ?? []).map(
    (shape, n): Part => ({ address: [...address, "holes", n], shape, closed: true }),
  );
  return [{ address: [...address, "outer"], shape: outline.outer, closed: true }, ...holes, ...paths];
}

export function valueAt(entry: Keys, address: Address): unknown {
  return address.reduce<unknown>((value, key) => (value as Keys | undefined)?.[key], entry);
}

/** The one key of an entry that changes when something inside it is replaced. */
export function replacing(entry: Keys, [key, ...rest]: Address, value: unknown): Keys {
  const replaced = (old: unknown, [next, ...further]: (string | number)[]): unknown => {
    if (next === undefined) return value;
    const inner = replaced((old as Keys)[next], further);
    return Array.isArray(old) ? old.with(next as number, inner) : { ...(old as Keys), [next]: inner };
  };
  return { [key]: replaced(entry[key], rest) };
}

export function withHole(outline: Outline, hole: Shape): Outline {
  return "outer" in outline
    ? { ...outline, holes: [...(outline.holes ?? []), hole] }
    : { outer: outline, holes: [hole] };
}

export function boxOf({ centre, size, facing = 0 }: Centred): XY[] {
  return rectangle(times(size, -0.5), times(size, 0.5)).map((corner) => plus(centre, turned(corner, facing)));
}

/** The box between two opposite corners, turned so that its own south-west corner is the first of them. */
export function boxFromCorner(first: XY, second: XY): Required<Omit<Centred, "shape">> {
  const [east, north] = minus(second, first);
  const facing = north >= 0 ? (east >= 0 ? 0 : 270) : east >= 0 ? 90 : 180;
  const size: XY = [Math.abs(east), Math.abs(north)];
  return { centre: between(first, second), size: facing % 180 ? [size[1], size[0]] : size, facing };
}

export function pointsOf(shape: Shape): XY[] {
  if (Array.isArray(shape)) return shape;
  return shape.shape === "oval" ? oval(shape.centre, shape.size, shape.facing) : boxOf(shape);
}

/** The keys that change when a feature slides. A hill's contour takes those above it along. */
export function slid(entry: Keys, contour: number, by: XY): Keys {
  // Sums such as 0.1 + 0.2 must not leave a tail of digits in the file.
  const point = (at: XY) => plus(at, by).map((value) => Number(value.toFixed(6))) as XY;
  const shape = (old: Shape): Shape => (Array.isArray(old) ? old.map(point) : { ...old, centre: point(old.centre) });
  const outline = (old: Outline): Outline =>
    "outer" in old ? { outer: shape(old.outer), holes: (old.holes ?? []).map(shape) } : shape(old);
  const movers = {
    outline,
    path: shape,
    ridge: shape,
    summit: point,
    at: point,
    contours: (old: Outline[]) => old.map((each, n) => (n < contour ? each : outline(each))),
  };
  const held = Object.entries(movers).filter(([key]) => entry[key] instanceof Object);
  return Object.fromEntries(held.map(([key, move]) => [key, move(entry[key] as never)]));
}
