/** A ruling as the server sends it, with the marks that show it. Written by viewer/web/data/ruling.py. */

import type { XY, XYZ } from "../geometry/plane";
import type { Keys } from "./keys";
import type { Tone } from "./palette";
import type { Prism } from "./state";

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
  crest_line: { name: string; line: [XY, XY]; label: string } | null;
  sections: {
    name: string;
    kind: string;
    start: number;
    end: number;
    bottom: number;
    top: number;
    bottom_rise: number;
    top_rise: number;
  }[];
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
  fully_visible?: boolean;
  distance?: number;
  effects?: Effects;
  pairs?: PairSighting[];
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
  step?: XY | null;
  /** Between squads, the two models that `line` and `step` are about. */
  nearest_pair?: [string, string] | null;
}

export type Effects = Record<string, boolean | number>;

/** One observer and one target, within a ruling on squads. */
export interface PairSighting {
  observer: string;
  target: string;
  visible: boolean;
  /** What each effect would be if it depended on this target alone. */
  qualifies: Effects;
}

export interface Coherency {
  squad: string;
  coherent: boolean;
  stragglers: string[];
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
  moves?: number | null;
  length?: number | null;
  /** Of the feet, at the end of each move. */
  heights?: number[];
  /** Whether a squad is in coherency after its first move. */
  coherent?: boolean | null;
  climbs?: number | null;
  cost?: number | null;
  allowance?: number | null;
}

export interface Template {
  possible: boolean;
  reason: string | null;
  aim: XY | null;
  guns: number;
  friends: string[];
  caught: Record<string, { faces: number[]; salvo_loss_chance: number | null; salvo_immobilise_chance: number | null }>;
  sheltered: Record<string, { by: string[]; faces: number[] }>;
  out_of_range: string | null;
}
