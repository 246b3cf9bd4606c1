/** The pieces of a kit. Each is an entry of the table file about its own middle, so setting one down only moves it. */
import { between, boundsOf, minus, plus, times, turned, type XY } from "../geometry/plane";
import type { Keys } from "./keys";
import { type Outline, partsOf, pointsOf, type Shape } from "./outlines";
import { type Feature, INCH, type LengthUnit } from "./state";

/** An entry as it stands in some table's file. `kind` is the key of its list. Written by viewer/web/data/kit.py. */
export interface KitPiece {
  name: string;
  kind: string;
  unit: LengthUnit;
  entry: Keys;
}

/** The keys that hold a length which is not a place, in an entry and in a wall's openings. */
const LENGTHS = ["height", "width", "base", "storey_height", "floor_depth", "from", "to", "sill", "top"];
/** In inches: the width of the table that a kit's file lays its pieces out on, and the room between them. */
const [SHELF, GAP] = [72, 2];

/** A feature as a piece. A part of a ruin gives the whole ruin. A model gives none, since it needs its file. */
export function pieceOf(feature: Feature, document: Keys, unit: LengthUnit): KitPiece | undefined {
  const { kind, name, entry } = feature;
  if (!partsOf(entry, 0).length) return undefined;
  if (feature.index < ((document[kind] as Keys[] | undefined)?.length ?? 0)) return { name, kind, unit, entry };
  const ruins = ((document.ruin ?? []) as Keys[]).map(
    (entry, n): KitPiece => ({ name: `${entry.name ?? `ruin ${n + 1}`}`, kind: "ruin", unit, entry }),
  );
  const named = (wanted: string) => ruins.find((ruin) => ruin.name === wanted);
  return named(name) ?? named(name.replace(/ (wall|floor \d+)$/, ""));
}

/** A kit with more pieces at its front. None is replaced: one whose name is taken by another piece is numbered. */
export function withPieces(kit: KitPiece[], pieces: KitPiece[]): KitPiece[] {
  const added: KitPiece[] = [];
  for (const piece of pieces) {
    if (kit.some((each) => isAlike(each, piece))) continue;
    const taken = [...added, ...kit].map(({ name }) => name);
    added.push({ ...piece, name: unusedName(piece.name, taken) });
  }
  return [...added, ...kit];
}

/** Whether a kept piece is this same one, perhaps numbered, wherever each stood and in whatever units. */
export function isAlike(kept: KitPiece, piece: KitPiece): boolean {
  const roughly = (_: string, value: unknown) => (typeof value === "number" ? Math.round(value * 1000) : value);
  const shapeOf = (each: KitPiece) => JSON.stringify([each.kind, { ...entryIn(each, "in"), name: undefined }], roughly);
  return kept.name.startsWith(piece.name) && shapeOf(kept) === shapeOf(piece);
}

/** A piece's entry in some unit, with its middle at the origin and any box square to the axes. */
export function entryIn({ entry, unit }: KitPiece, wanted: LengthUnit): Keys {
  // A second peak's level was that of the hill on which it stood.
  const { level: _, ...alone } = entry;
  const base = partsOf(alone, 0)[0]?.shape;
  const facing = base && !Array.isArray(base) ? (base.facing ?? 0) : 0;
  const square = moved(alone, { turn: -facing, scale: INCH[wanted] / INCH[unit] });
  return moved(square, { shift: minus([0, 0], between(...extentOf(square))) });
}

/** The entry that sets a piece down with its middle at a place, and its north side facing a bearing. */
export function setDown(piece: KitPiece, unit: LengthUnit, at: XY, facing: number): Keys {
  return moved(entryIn(piece, unit), { turn: facing, shift: at });
}

/** The south-west and north-east corners of the box round an entry's outline or path. */
export function extentOf(entry: Keys): [XY, XY] {
  return boundsOf(partsOf(entry, 0).flatMap(({ shape }) => pointsOf(shape)));
}

/** A name that is not among those taken, whatever their letter case: "Barn", then "Barn 2". */
export function unusedName(name: string, taken: string[]): string {
  const folded = new Set(taken.map((each) => each.toLowerCase()));
  let candidate = name;
  for (let number = 2; folded.has(candidate.toLowerCase()); number += 1) candidate = `${name} ${number}`;
  return candidate;
}

/** A kit as a table file, with its pieces laid out in rows. */
export function kitDocument(pieces: KitPiece[], unit: LengthUnit): Keys {
  const gap = GAP * INCH[unit];
  const lists: Record<string, Keys[]> = {};
  let [x, y] = [gap, gap];
  let [east, north] = [gap, gap];
  for (const piece of pieces) {
    const [low, high] = extentOf(entryIn(piece, unit));
    const [width, depth] = minus(high, low);
    if (x + width > SHELF * INCH[unit]) [x, y] = [gap, north];
    const entry = setDown(piece, unit, [x + width / 2, y + depth / 2], 0);
    lists[piece.kind] = [...(lists[piece.kind] ?? []), { ...entry, name: piece.name }];
    x += Math.ceil(width) + gap;
    east = Math.max(east, x);
    north = Math.max(north, y + Math.ceil(depth) + gap);
  }
  return { format: 1, name: "My kit", units: unit, size: [Math.ceil(east), Math.ceil(north)], ...lists };
}

/** Scaled, then turned clockwise about the origin, then shifted. */
function moved(entry: Keys, { scale = 1, turn = 0, shift = [0, 0] as XY }): Keys {
  // This is finer than the gap across which outlines are joined, so contours that share an edge still do.
  const round = (value: number) => Number(value.toFixed(6)) + 0;
  const point = (at: XY) => plus(turned(times(at, scale), turn), shift).map(round) as XY;
  const shape = (old: Shape): Shape => {
    if (Array.isArray(old)) return old.map(point);
    const { facing: was = 0, ...rest } = old;
    const facing = round((((was + turn) % 360) + 360) % 360);
    const size = times(old.size, scale).map(round) as XY;
    return { ...rest, centre: point(old.centre), size, ...(facing ? { facing } : {}) };
  };
  const outline = (old: Outline): Outline =>
    "outer" in old ? { outer: shape(old.outer), holes: (old.holes ?? []).map(shape) } : shape(old);
  const movers: Record<string, (old: never) => unknown> = {
    outline,
    path: shape,
    ridge: shape,
    summit: point,
    contours: (old: Outline[]) => old.map(outline),
    openings: (old: Keys[]) => old.map((opening) => moved(opening, { scale })),
    ...Object.fromEntries(LENGTHS.map((key) => [key, (length: number) => round(length * scale)])),
  };
  return Object.fromEntries(Object.entries(entry).map(([key, old]) => [key, movers[key]?.(old as never) ?? old]));
}
