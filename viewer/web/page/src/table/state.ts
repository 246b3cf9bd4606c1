/**
 * The table as the server sends it. Written by viewer/web/data/state.py and scene.py.
 * Lengths are in the table's units; x is east, y north and z up.
 */

import type { Point, XY, XYZ } from "../geometry/plane";
import type { Keys } from "./keys";
import type { Kind, Look } from "./kinds";
import type { Palette } from "./palette";

export type Polygon = XY[][];

/** Flat where `bottom` equals `top`. */
export interface Prism {
  polygons: Polygon[];
  bottom: number;
  top: number;
  /** Its true top, if that is not level. `bottom` and `top` are then only a guide. */
  slope?: Slope;
}

export interface Slope {
  triangles: [XYZ, XYZ, XYZ][];
  /** The sides of its outline, each with the inside on its left. */
  rim: [XYZ, XYZ][];
  /** With one, the underside follows the top. */
  thickness: number | null;
}

export interface Feature {
  /** It lasts through edits and restarts. The session fills it in from the state's `ids`. */
  id: string;
  kind: string;
  index: number;
  /** It has no entry of its own, so it is drawn but cannot be picked. The whole that it belongs to can. */
  is_part: boolean;
  /** Its colour, if its tags or its side give it another than its kind's. */
  tint: string | null;
  /** How a floor plan shows a wall. */
  plan: Record<"standing" | "doors" | "windows", Polygon[]> | null;
  /** Paint that makes it look like what it is: banks, verges, parapets. */
  trim: { on: "ground" | "water" | "deck"; colour: string; prisms: Prism[] }[];
  name: string;
  prisms: Prism[];
  entry: Keys;
  label_at: XYZ;
  crest: { summit: XYZ; ridge: XYZ[] | null; branches: XYZ[][] } | null;
  mesh: { vertices: number[]; faces: number[] } | null;
}

export interface Unit {
  id: string;
  index: number;
  name: string;
  type: string;
  side: string | null;
  squad: string | null;
  /** Of its base. */
  shape: "round" | "oval" | "box";
  /** Its type's and its own. */
  tags: string[];
  fires_indirectly: boolean;
  colour: string;
  category: string;
  at: XY;
  z: number;
  facing: number;
  size: XYZ;
  eye: number;
  prisms: Prism[];
  hex: string | null;
  entry: Keys;
}

export type Piece = Feature | Unit;
/** The key in the file of the list that holds a piece. */
export const listOf = (piece: Piece): string => ("kind" in piece ? piece.kind : "unit");

export interface Hex {
  name: string;
  centre: XY;
  corners: XY[];
  terrain: string[];
  z: number;
}

export interface Board {
  hex_size: number;
  hexes: Hex[];
  hexsides: { between: [string, string]; kind: string; ends: [XY, XY] }[];
  roads: { hexes: string[]; points: XYZ[] }[];
  /** The kinds that a hex may hold, with how each is drawn. Those that look like slopes give its level. */
  hex_looks: Record<string, Look>;
  hexside_kinds: string[];
}

export interface Scene {
  name: string;
  units_of_length: LengthUnit;
  size: XY;
  contour_height: number;
  sides: Record<string, string>;
  features: Feature[] | null;
  board: Board | null;
  units: Unit[];
}

export type LengthUnit = "in" | "cm" | "mm";
export const INCH: Record<LengthUnit, number> = { in: 1, cm: 2.54, mm: 25.4 };

export interface UnitType {
  category?: string;
  size?: XYZ;
  weapons?: string[];
}

/** What the rule set has values for. */
export interface Policy {
  has_shots: boolean;
  has_coherency: boolean;
  /** Whether sight is one line from the eye, with cover and a chance to spot, and not a search between bodies. */
  is_eye_line: boolean;
  /** The templates that are laid from the firer, and so take no observer. */
  templates_from_firer: string[];
  terrain_tags: string[];
  unit_tags: string[];
}

/** How one of the rule set's settings is shown. Written by viewer/web/data/settings.py. */
export interface SettingForm {
  name: string;
  topic: string;
  label: string;
  help: string;
  unit: string;
  is_length: boolean;
  /** All that it may be, where that is a few words or switches. */
  choices: (string | boolean)[];
}

export interface Version {
  session: string;
  revision: number;
  saved: boolean;
}

/** A token's place at a hosted table. A `side` of null is the umpire. */
export interface Seat {
  side: string | null;
  hidden: boolean;
}

/** The side whose units alone may be changed from this page, if it is held to one. */
export const ownSide = ({ seat }: State): string | null => (seat?.hidden ? seat.side : null);

/** Whether any unit's name has passed to another, as happens to `unit 2` when `unit 1` is removed. */
export function haveNamesMoved(before: State, after: State): boolean {
  const ids = new Map(before.scene.units.map(({ name, id }) => [name, id]));
  return after.scene.units.some(({ name, id }) => (ids.get(name) ?? id) !== id);
}

/** An offline page has no `ids`, `notice` or `seat`. */
export interface State extends Version {
  /** For each list in the document, the identity of each entry. */
  ids?: Record<string, string[]>;
  /** What the server has to say about the keeping of this table. */
  notice?: string;
  seat?: Seat | null;
  file: string;
  fingerprint: string;
  document: Keys;
  rule_sets: string[];
  rules: string;
  settings: Keys;
  setting_forms: SettingForm[];
  catalogue: Record<string, UnitType>;
  kinds: Record<string, Kind>;
  palette: Palette;
  templates: string[];
  policy: Policy;
  questions: string[];
  terrain_key: string;
  scene: Scene;
}

/** A point, or a hex's name. */
export type Place = Point | string;

/** Where a unit is being dragged or turned to, before the table is changed. A `z` of null is the ground. */
export type Pose = { at: Place; facing?: number; z?: number | null };
export type Moved = Record<string, Pose>;
