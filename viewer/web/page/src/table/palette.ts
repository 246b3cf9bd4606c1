/** The colours of the table and of rulings, which the server sends (`PAGE` in terrain_models/palette.py). */

export interface Palette {
  /** Of the areas that a ruling marks on the ground. */
  tones: Record<Tone, string>;
  /** Those that take another colour as a wash, which the colour-blind can tell from the ground. */
  washes: Partial<Record<Tone, string>>;
  /** Evenly spaced tints, from the table top to the highest ground. */
  heights: Record<number, string>;
  /** By kind. A hex with no terrain is `clear`. */
  hexes: Record<string, string> & { clear: string };
  hexsides: Record<string, string>;
  scenery: Record<SceneryColour, string>;
}

/** Every colour as a custom property for the style sheets, such as `--tones-blocked`. */
export function customProperties(palette: Palette): [name: string, colour: string][] {
  return Object.entries(palette).flatMap(([group, colours]) =>
    Object.entries<string>(colours).map(([name, colour]): [string, string] => [`--${group}-${name}`, colour]),
  );
}

export type Tone = "clear" | "blocked" | "warning" | "info" | "shade" | "draft";

type SceneryColour =
  | "grass"
  | "upland"
  | "earth"
  | "contour"
  | "crest"
  | "frame_top"
  | "frame_side"
  | "plaster"
  | "window"
  | "glass"
  | "doorway"
  | "token"
  | "edge"
  | "trunk"
  | "dark_leaves"
  | "light_leaves"
  | "reed"
  | "puddle"
  | "board"
  | "hex_grid"
  | "hex_road"
  | "rubber"
  | "skin"
  | "unknown_unit"
  | "blocker"
  | "blocker_edge"
  | "sky"
  | "sunlight"
  | "skylight"
  | "groundlight";
