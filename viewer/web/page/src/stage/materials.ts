/** The colours and patterns of the scenery. Patterns are pale, and are tinted by the material that wears them. */
import {
  CanvasTexture,
  Color,
  MathUtils,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from "three";
import type { Tone } from "../table/rulings";

export const TONES: Record<Tone, string> = {
  clear: "#3ddc84",
  blocked: "#ff5043",
  warning: "#ffb224",
  info: "#7ccaff",
  shade: "#171a38",
  draft: "#fff3c4",
};

/** Terrain on free tables, then hexes and hexsides on boards. */
const COLOURS: Record<string, string> = {
  table: "#7d9e52",
  hill: "#b7b069",
  wood: "#47703a",
  swamp: "#6d9078",
  lake: "#4f93bd",
  building: "#b5583c",
  river: "#4f93bd",
  stream: "#63a6cb",
  road: "#d6c194",
  ford: "#a5cbd3",
  bridge: "#a39a8c",
  wall: "#b3ada0",
  hedge: "#38622f",
  clear: "#a9bb72",
  slope: "#c4ac6c",
  hilltop: "#dcb96f",
  woods: "#47703a",
  town: "#a29c92",
  gully: "#8f8659",
  marsh: "#84a78c",
  pond: "#3f86b8",
  dune: "#f0dc9c",
  ridge: "#8a5630",
  crest: "#62402a",
};

export const colourOf = (kind: string): string => COLOURS[kind] ?? "#a8a296";

/** Hills dry from the table's green towards sand as they rise. */
export function levelColour(level: number, highest: number): Color {
  return new Color(colourOf("table")).lerp(new Color("#e0c784"), (level / Math.max(highest, 4)) ** 1.15);
}

type Pen = CanvasRenderingContext2D;
const TILE = 256;

/** A generator of repeatable numbers from 0 to 1, so that scenery looks the same on every visit. */
export function seeded(seed: number): () => number {
  let count = 0;
  return () => MathUtils.seededRandom(seed * 7919 + ++count * 104729);
}

function scatter(pen: Pen, count: number, draw: (x: number, y: number, chance: number) => void): void {
  const random = seeded(count);
  for (let n = 0; n < count; n++) {
    const [x, y, chance] = [random() * TILE, random() * TILE, random()];
    pen.beginPath();
    for (const across of [-TILE, 0, TILE]) for (const down of [-TILE, 0, TILE]) draw(x + across, y + down, chance);
  }
}

const PATTERNS = {
  flock: (pen: Pen) =>
    scatter(pen, 2500, (x, y, chance) => {
      pen.fillStyle = chance < 0.5 ? "#0000000c" : "#ffffff50";
      pen.fillRect(x, y, 2 + chance * 3, 4 - chance * 2);
    }),
  ripples: (pen: Pen) =>
    scatter(pen, 46, (x, y, chance) => {
      pen.fillStyle = chance < 0.3 ? "#00000012" : "#ffffff";
      pen.fillRect(x, y, 14 + chance * 22, 3);
    }),
  reeds: (pen: Pen) =>
    scatter(pen, 30, (x, y) => {
      pen.fillStyle = "#10300a60";
      for (const n of [-1, 0, 1]) pen.fillRect(x + n * 6, y, 3, Math.abs(n) * 6 - 16);
      pen.fillStyle = "#cfe4ff";
      pen.fillRect(x - 14, y + 2, 32, 4);
    }),
  tiles: (pen: Pen) => {
    pen.fillStyle = "#00000020";
    for (let y = 0; y < TILE; y += 8) pen.fillRect(0, y, TILE, 2);
  },
  windows: (pen: Pen) => {
    pen.fillStyle = "#4a5560";
    pen.fillRect(88, 66, 80, 110);
    pen.fillStyle = "#ffffff";
    pen.fillRect(124, 66, 8, 110);
    pen.fillRect(78, 176, 100, 12);
  },
};

export type Pattern = keyof typeof PATTERNS;
const textures = new Map<string, Texture>();

/** A matt paint, with a pattern that repeats every `span`. */
export function paint(color: Color | string, pattern?: Pattern, span = 1): MeshLambertMaterial {
  return new MeshLambertMaterial({ color, map: pattern ? texture(pattern, span) : null });
}

function texture(pattern: Pattern, span: number): Texture {
  const known = textures.get(`${pattern} ${span}`);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as Pen;
  pen.fillStyle = "#ededed";
  pen.fillRect(0, 0, TILE, TILE);
  PATTERNS[pattern](pen);
  const made = new CanvasTexture(canvas, undefined, RepeatWrapping, RepeatWrapping);
  made.colorSpace = SRGBColorSpace;
  made.repeat.setScalar(1 / span);
  textures.set(`${pattern} ${span}`, made);
  return made;
}
