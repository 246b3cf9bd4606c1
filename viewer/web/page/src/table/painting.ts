/** The edits that a brush makes as it passes over a board's hexes, hexsides or roads. */

import { between, distance, pairs, type XY } from "../geometry/plane";
import type { Ground } from "./ground";
import type { Hex } from "./state";

export type PaintStroke =
  { paint: string | [string, string]; kinds: string[] } | { road: string[] } | { unroad: string[] };

/** The kind on the brush. Null rubs out. */
type Paint = string | null;

export const BRUSHES = { hexes: hexStrokes, hexsides: sideStrokes, roads: roadStrokes };

function hexStrokes(ground: Ground, points: XY[], kind: Paint): PaintStroke[] {
  // A hex is at one level, so each kind of slope takes another's place. Other kinds add up.
  const isLevel = (each: Paint) => !!each && ground.board?.hex_looks[each] === "slopes";
  const isRival = (each: string) => each !== kind && isLevel(each) && isLevel(kind);
  return [...new Set(hexesUnder(ground, points))].map(({ name, terrain }) => {
    const held = terrain.filter((each) => !isRival(each));
    return { paint: name, kinds: painted(held, points, kind) };
  });
}

function sideStrokes(ground: Ground, points: XY[], kind: Paint): PaintStroke[] {
  const sides = new Map<string, [string, string]>();
  for (const point of points) {
    const hex = ground.hexNear(point) as Hex;
    const other = ground.hexNear(point, hex);
    // A finger passing a corner brushes the third side there, so a drag must come near a side's middle.
    const reach = (ground.board?.hex_size ?? 0) * (points.length > 1 ? 0.2 : 0.5);
    if (!other || distance(point, between(hex.centre, other.centre)) > reach) continue;
    sides.set([hex.name, other.name].sort().join(), [hex.name, other.name]);
  }
  return [...sides].map(([key, paint]) => {
    const marks = ground.board?.hexsides.filter((side) => side.between.toSorted().join() === key) ?? [];
    const held = marks.map((mark) => mark.kind);
    return { paint, kinds: painted(held, points, kind) };
  });
}

function roadStrokes(ground: Ground, points: XY[], kind: Paint): PaintStroke[] {
  const hexes = hexesUnder(ground, points).map(({ name }) => name);
  const road = [...hexes.slice(0, 1), ...pairs(hexes).flatMap(([a, b]) => (a === b ? [] : [b]))];
  if (kind) return road.length > 1 ? [{ road }] : [];
  const paved = new Set(ground.board?.roads.flatMap((each) => each.hexes));
  return [...new Set(road)].filter((hex) => paved.has(hex)).map((hex) => ({ unroad: [hex] }));
}

function hexesUnder(ground: Ground, points: XY[]): Hex[] {
  return points.flatMap((point) => ground.hexNear(point) ?? []);
}

/** What a place holds after the brush has been over it. A single tap on what is already there takes it off. */
function painted(held: string[], points: XY[], kind: Paint): string[] {
  if (!kind) return [];
  const others = held.filter((each) => each !== kind);
  return points.length === 1 && others.length < held.length ? others : [...others, kind];
}
