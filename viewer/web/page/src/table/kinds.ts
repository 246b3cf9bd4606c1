/**
 * The kinds of terrain, which the server lists (viewer/web/data/kinds.py).
 * The page treats a kind by its form and its look, and never by its name.
 */

/**
 * How the file gives a feature's shape: a stack of outlines, one outline, a path with a width, a model's file,
 * a box that may be turned, or one point.
 */
export type Form = "contours" | "area" | "strip" | "model" | "box" | "point";

/**
 * How it is drawn. Most are the values of `Look` in terrain_models/table/kinds.py, which describes each. The page also
 * has a cloud; a slab that models stand on or under; a shell of walls and slabs; the border of a side's ground; and a token.
 */
export type Look =
  | "slopes"
  | "field"
  | "marsh"
  | "trees"
  | "water"
  | "track"
  | "shallows"
  | "deck"
  | "house"
  | "bushes"
  | "masonry"
  | "cloud"
  | "slab"
  | "shell"
  | "border"
  | "token";

export interface Kind {
  /** Its key in the table file, and what rulings call it. */
  name: string;
  label: string;
  form: Form;
  look: Look;
  colour: string;
  /** The defaults, in the table's units. A kind takes no height or width if its default is nought. */
  height: number;
  width: number;
  /** Whether it has a class and an underside. Its height is then its thickness. */
  is_bridge: boolean;
  /** The usual height of a slab's underside. */
  base: number;
  takes_openings: boolean;
  takes_tags: boolean;
}

/** The order in which a table is usually laid. */
const LAYING_ORDER: Look[] = [
  "slopes",
  "trees",
  "house",
  "shell",
  "track",
  "water",
  "deck",
  "shallows",
  "masonry",
  "bushes",
  "slab",
  "cloud",
  "marsh",
  "field",
  "border",
  "token",
];

/** What a skirmish is mostly fought among. */
const SKIRMISH_ORDER: Look[] = ["shell", "masonry", "field", "slab", "cloud", "border", "token"];

/**
 * The kinds that can be drawn by hand, in the order of their tools. Flat areas and tokens matter least, and come last,
 * except in a skirmish.
 */
export function drawableKinds(kinds: Kind[], isSkirmish = false): Kind[] {
  const isFlat = ({ form, height }: Kind) => Number(form === "point" || (form === "area" && !height));
  const place = ({ look }: Kind) => LAYING_ORDER.indexOf(look);
  const usual = kinds
    .filter(({ form }) => form !== "model")
    .sort((a, b) => isFlat(a) - isFlat(b) || place(a) - place(b));
  const first = isSkirmish ? SKIRMISH_ORDER.flatMap((look) => usual.filter((kind) => kind.look === look)) : [];
  return [...new Set([...first, ...usual])];
}

/** Narrow things are hard to hit, and small things lie on large ones, so those come first. */
const PICKING_ORDER: Look[] = [
  "token",
  "masonry",
  "bushes",
  "cloud",
  "slab",
  "shell",
  "deck",
  "shallows",
  "house",
  "track",
  "trees",
  "marsh",
  "water",
  "field",
  "slopes",
  "border",
];

/** Compares kinds by which should be picked first, when both are under a finger. */
export function pickedSooner(a: Kind, b: Kind): number {
  const place = (kind: Kind) => PICKING_ORDER.indexOf(isWatercourse(kind) ? "track" : kind.look);
  return place(a) - place(b) || a.width - b.width;
}

export const isWatercourse = ({ form, look }: Kind): boolean => form === "strip" && look === "water";

/** Whether it has a level top, on which its handles can stand. */
export const isFlatTopped = ({ look }: Kind): boolean => ["slopes", "house", "deck", "slab"].includes(look);
