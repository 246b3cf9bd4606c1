/** The paints of the scenery. Patterns are pale, and are tinted by the material that wears them. */

import {
  CanvasTexture,
  type Color,
  MathUtils,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  type Texture,
} from "three";
import type { Look } from "../table/kinds";
import type { Palette } from "../table/palette";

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
      const half = 7 + chance * 9;
      Object.assign(pen, { strokeStyle: chance < 0.3 ? "#00000018" : "#ffffff", lineWidth: 2.5 });
      pen.moveTo(x - half, y);
      pen.bezierCurveTo(x, y - 7, x, y + 7, x + half, y);
      pen.stroke();
    }),
  reeds: (pen: Pen, { scenery }: Palette) =>
    scatter(pen, 30, (x, y) => {
      pen.fillStyle = scenery.reed;
      for (const n of [-1, 0, 1]) pen.fillRect(x + n * 6, y, 3, Math.abs(n) * 6 - 16);
      pen.fillStyle = scenery.puddle;
      pen.fillRect(x - 14, y + 2, 32, 4);
    }),
  tiles: (pen: Pen) => {
    pen.fillStyle = "#00000020";
    for (let y = 0; y < TILE; y += 8) pen.fillRect(0, y, TILE, 2);
  },
  windows: (pen: Pen, { scenery }: Palette) => {
    pen.fillStyle = scenery.window;
    pen.fillRect(88, 66, 80, 110);
    pen.fillStyle = "#ffffff";
    pen.fillRect(124, 66, 8, 110);
    pen.fillRect(78, 176, 100, 12);
  },
};

export type Pattern = keyof typeof PATTERNS;
const textures = new Map<string, Texture>();

/** The pattern on the top of each look. */
export const PATTERN_OF: Record<Look, Pattern> = {
  slopes: "flock",
  field: "flock",
  marsh: "reeds",
  trees: "flock",
  water: "ripples",
  track: "flock",
  shallows: "ripples",
  deck: "flock",
  house: "flock",
  bushes: "flock",
  masonry: "flock",
  cloud: "flock",
  slab: "tiles",
  shell: "flock",
  border: "flock",
  token: "flock",
};

/** A plain matt paint. */
export function paint(color: Color | string): MeshLambertMaterial {
  return new MeshLambertMaterial({ color });
}

/** A matt paint, with a pattern that repeats every `span`. */
export function patterned(
  color: Color | string,
  pattern: Pattern,
  span: number,
  palette: Palette,
): MeshLambertMaterial {
  return new MeshLambertMaterial({ color, map: texture(pattern, span, palette) });
}

function texture(pattern: Pattern, span: number, palette: Palette): Texture {
  const known = textures.get(`${pattern} ${span}`);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as Pen;
  pen.fillStyle = "#ededed";
  pen.fillRect(0, 0, TILE, TILE);
  PATTERNS[pattern](pen, palette);
  const made = new CanvasTexture(canvas, undefined, RepeatWrapping, RepeatWrapping);
  made.colorSpace = SRGBColorSpace;
  made.repeat.setScalar(1 / span);
  textures.set(`${pattern} ${span}`, made);
  return made;
}
