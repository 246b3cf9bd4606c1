/** A hex board in 3D: hexes at their levels, marked sides, roads, woods and towns. */
import type { Object3D } from "three";
import { between, minus, oval, pairs, plus, turned } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Board, Hex, Prism } from "../table/state";
import { colourOf, type Pattern, paint } from "./materials";
import { band, frame, type Scenery } from "./scenery";
import { decal, rims, sides, solid, tops } from "./surfaces";
import { plant } from "./trees";

const PATTERNS: Record<string, Pattern> = { swamp: "reeds", marsh: "reeds", river: "ripples", ford: "ripples" };
const SIDE_COLOURS: Record<string, string> = {
  slope: "#8f6230",
  hilltop: "#e8801f",
  woods: "#1f5424",
  town: "#565a60",
};
export const sideColour = (kind: string): string => SIDE_COLOURS[kind] ?? colourOf(kind);

export function boardScenery(ground: Ground, board: Board): Scenery {
  const { inch } = ground;
  const slab = (hex: Hex): Prism => ({ polygons: [[hex.corners]], bottom: 0, top: hex.z });
  const holding = (kind: string) => board.hexes.filter((hex) => hex.terrain.includes(kind));
  const face = (hex: Hex) =>
    hex.terrain.find((kind) => !["slope", "hilltop"].includes(kind)) ?? hex.terrain[0] ?? "clear";
  const faces = [...new Set(board.hexes.map(face))].map((kind) =>
    decal(
      tops(board.hexes.filter((hex) => face(hex) === kind).map(slab)),
      paint(colourOf(kind), PATTERNS[kind] ?? "flock", 8 * inch),
      1,
    ),
  );
  const houses = holding("town").flatMap((hex) => village(hex, inch));
  return {
    objects: [
      ...frame(ground, "#55613f"),
      solid(tops(ground.floors), paint(colourOf("slope"))),
      solid(sides(ground.floors), paint("#9a7d4e")),
      ...faces,
      decal(tops(roads(ground, board)), paint("#efe2c0"), 2),
      rims(board.hexes.map(slab), "#39401f", 0.3, inch / 50),
      ...markedSides(ground, board),
      solid(tops(houses), paint(colourOf("building"))),
      solid(sides(houses), paint("#f0e4cb")),
    ],
    trees: plant(
      holding("woods").map((hex) => ({ ...slab(hex), bottom: hex.z, top: hex.z + 1.2 * inch })),
      inch * 0.9,
    ),
  };
}

/** Each stretch is two halves, each at the level of its own hex. */
function roads(ground: Ground, board: Board): Prism[] {
  const width = ground.inch * 0.6;
  const steps = board.roads.flatMap(({ hexes }) => pairs(hexes.map((name) => ground.on(name))));
  return steps.flatMap(([a, b]) =>
    [a, b].flatMap((end) => [
      band(end, between(a, b), width, end[2], end[2]),
      { polygons: [[oval(end, [width, width], 0, 12)]], bottom: end[2], top: end[2] },
    ]),
  );
}

/** Where one side has several marks they lie abreast. */
function markedSides(ground: Ground, board: Board): Object3D[] {
  const width = ground.inch * 0.3;
  const counts = new Map<string, number>();
  const bars = board.hexsides.map(({ between: hexes, kind, ends: [a, b] }) => {
    const key = hexes.toSorted().join();
    const earlier = counts.get(key) ?? 0;
    counts.set(key, earlier + 1);
    const aside = between([0, 0], turned(minus(b, a), 90), earlier * 0.13);
    const level = Math.max(...hexes.map((name) => ground.on(name)[2]));
    return { kind, prism: band(plus(a, aside), plus(b, aside), width, 0, level + width / 2) };
  });
  return [...new Set(bars.map(({ kind }) => kind))].flatMap((kind) => {
    const prisms = bars.filter((bar) => bar.kind === kind).map(({ prism }) => prism);
    return [solid(tops(prisms), paint(sideColour(kind))), solid(sides(prisms), paint(sideColour(kind)))];
  });
}

function village({ centre, corners, z }: Hex, inch: number): Prism[] {
  return pairs(corners, true).map(([corner, next], n) => {
    const at = between(centre, corner, 0.6);
    return band(at, between(at, between(centre, next, 0.6), 0.55), inch * 0.55, z, z + inch * (0.45 + (n % 3) * 0.15));
  });
}
