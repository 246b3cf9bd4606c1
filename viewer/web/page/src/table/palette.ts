/** The colours of the table and of rulings, which the server sends (viewer/web/data/colours.py). */

export interface Palette {
  /** Of the areas that a ruling marks on the ground. */
  tones: Record<Tone, string>;
  /** By kind. A hex with no terrain is `clear`. */
  hexes: Record<string, string> & { clear: string };
  hexsides: Record<string, string>;
  scenery: Record<SceneryColour, string>;
  /** Custom properties for the style sheets, by name. */
  css: Record<string, string>;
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
  | "edge"
  | "trunk"
  | "dark_leaves"
  | "light_leaves"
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
  | "groundlight"
  | "reed"
  | "puddle";
