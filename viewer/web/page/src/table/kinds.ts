/**
 * The kinds of terrain, which the server lists (viewer/web/data/kinds.py).
 * The page treats a kind by its form and its look, and never by its name.
 */

/** How the file gives a feature's shape: a stack of outlines, one outline, a path with a width, or a model's file. */
export type Form = "contours" | "area" | "strip" | "model";

/** How it is drawn. These are the values of `Look` in terrain_models/table/kinds.py, which describes each. */
export type Look =
  "slopes" | "field" | "marsh" | "trees" | "water" | "track" | "shallows" | "deck" | "house" | "bushes" | "masonry";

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
}

/** The order in which a table is usually laid. */
const LAYING_ORDER: Look[] = [
  "slopes",
  "trees",
  "house",
  "track",
  "water",
  "deck",
  "shallows",
  "masonry",
  "bushes",
  "marsh",
  "field",
];

/** The kinds that can be drawn by hand, in the order of their tools. Flat areas matter least, and come last. */
export function drawableKinds(kinds: Kind[]): Kind[] {
  const isFlatArea = ({ form, height }: Kind) => Number(form === "area" && !height);
  const place = ({ look }: Kind) => LAYING_ORDER.indexOf(look);
  return kinds
    .filter(({ form }) => form !== "model")
    .sort((a, b) => isFlatArea(a) - isFlatArea(b) || place(a) - place(b));
}

/** Narrow things are hard to hit, and small things lie on large ones, so those come first. */
const PICKING_ORDER: Look[] = [
  "masonry",
  "bushes",
  "deck",
  "shallows",
  "house",
  "track",
  "trees",
  "marsh",
  "water",
  "field",
  "slopes",
];

/** Compares kinds by which should be picked first, when both are under a finger. */
export function pickedSooner(a: Kind, b: Kind): number {
  const place = (kind: Kind) => PICKING_ORDER.indexOf(isWatercourse(kind) ? "track" : kind.look);
  return place(a) - place(b) || a.width - b.width;
}

export const isWatercourse = ({ form, look }: Kind): boolean => form === "strip" && look === "water";

/** Whether it has a level top, on which its handles can stand. */
export const isFlatTopped = ({ look }: Kind): boolean => ["slopes", "house", "deck"].includes(look);
