/** What the server sends. Lengths are in the table's units; x is east, y north and z up. */
import type { Point, XY, XYZ } from "./plane";

/** A table of keys in the table file: the whole file, or one feature or unit in it. */
export type Keys = Record<string, unknown>;
export type Polygon = XY[][];

/** Flat where `bottom` equals `top`. */
export interface Prism {
  polygons: Polygon[];
  bottom: number;
  top: number;
}

export interface Feature {
  kind: string;
  index: number;
  name: string;
  colour: string;
  prisms: Prism[];
  entry: Keys;
  label_at: XYZ;
  crest: { summit: XYZ; ridge: XYZ[] | null } | null;
  mesh: { vertices: number[]; faces: number[] } | null;
}

export interface Unit {
  index: number;
  name: string;
  type: string;
  side: string | null;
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
  hex_kinds: string[];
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

export interface Version {
  session: string;
  revision: number;
  saved: boolean;
}

export interface State extends Version {
  file: string;
  fingerprint: string;
  document: Keys;
  rule_sets: string[];
  rules: string;
  settings: Keys;
  /** The words that a setting may be, where they are few. */
  choices: Record<string, string[]>;
  catalogue: Record<string, UnitType>;
  kinds: Record<string, { height: number; width: number }>;
  templates: string[];
  questions: string[];
  terrain_key: string;
  scene: Scene;
}

export type Tone = "clear" | "blocked" | "warning" | "info" | "shade" | "draft";
export type Area = { type: "area"; prisms: Prism[]; tone: Tone; label: string; strength: number };
export type Line = { type: "line"; points: XYZ[]; tone: Tone; label?: string; dashed?: boolean };
export type Pin = { type: "pin"; at: XYZ; tone: Tone; label?: string };
export type Mark = Area | Line | Pin;

/** Whether an area is what a ruling is about, and not a faint wash round it. */
export const isBold = (area: Area): boolean => area.strength >= 0.2;

export interface Profile {
  length: number;
  margin: number;
  line: [XY, XY];
  crests: { name: string; at: XY }[];
  sections: { name: string; kind: string; start: number; end: number; bottom: number; top: number }[];
  blocker: { name: string; kind: string; at: XY } | null;
}

export interface Ruling<Result = unknown> {
  question: string;
  result: Result & { text: string };
  marks: Mark[];
  profile: Profile | null;
  fingerprint: string;
  settings: Keys;
  command: string;
}

/** The keys of each result that the page shows apart from its text. Boards leave some out. */
export interface Sighting {
  visible: boolean;
  range: number;
  blocker: { name: string; kind: string } | null;
  line?: [XYZ, XYZ];
  exposure?: number;
  hull_down?: boolean;
  cover?: string;
  close_call?: boolean;
  spot_chance?: number;
  spotted?: boolean;
}

export interface Shot {
  possible: boolean;
  face?: string | null;
  angle?: number | null;
  hit_chance?: number | null;
  kill_chance?: number | null;
  attack?: number | null;
  defence?: number | null;
  die_modifier?: number | null;
}

export interface Move {
  possible: boolean;
  path?: Place[];
  stop?: XY | null;
  stop_hex?: string;
  moves?: number | null;
  length?: number | null;
  climbs?: number | null;
  cost?: number | null;
  allowance?: number | null;
}

export interface Template {
  possible: boolean;
  reason: string | null;
  aim: XY | null;
  friends: string[];
  caught: Record<string, { faces: number[]; loss_chance: number | null; immobilise_chance: number | null }>;
}

/** A point, or a hex's name. */
export type Place = Point | string;

/** Where a unit is being dragged or turned to, before the table is changed. */
export type Moved = Record<string, { at: Place; facing?: number }>;

export interface Exported {
  state: State;
  rulings: { observer: string; target: string; sight: Ruling; shot: Ruling | null }[];
  note: string | null;
}
