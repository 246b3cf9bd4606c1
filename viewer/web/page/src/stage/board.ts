/** A hex board in 3D: hexes at their levels, marked sides, roads, woods and towns. */

import type { Object3D } from "three";
import { between, minus, oval, pairs, plus, turned } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Look } from "../table/kinds";
import type { Board, Hex, Prism } from "../table/state";
import { PATTERN_OF, paint, patterned } from "./materials";
import { band, frame, type Scenery } from "./scenery";
import { decal, rims, sides, solid, tops } from "./surfaces";
import { plant } from "./trees";

export function boardScenery(ground: Ground, board: Board): Scenery {
  const { inch, palette } = ground;
  const { scenery } = palette;
  const lookingLike = (look: Look) =>
    board.hexes.filter((hex) => hex.terrain.some((kind) => board.hex_looks[kind] === look));
  const houses = lookingLike("house").flatMap((hex) => village(hex, inch));
  const woods = lookingLike("trees").map((hex) => ({ ...slab(hex), bottom: hex.z, top: hex.z + 1.2 * inch }));
  const roof = ground.kinds.find(({ look }) => look === "house")?.colour ?? scenery.plaster;
  return {
    objects: [
      ...frame(ground, scenery.board),
      solid(tops(ground.floors), paint(scenery.earth)),
      solid(sides(ground.floors), paint(scenery.earth)),
      ...faces(ground, board),
      decal(tops(roads(ground, board)), paint(scenery.hex_road), 2),
      rims(board.hexes.map(slab), scenery.hex_grid, 0.3, inch / 50),
      ...markedSides(ground, board),
      solid(tops(houses), paint(roof)),
      solid(sides(houses), paint(scenery.plaster)),
    ],
    trees: plant(woods, inch * 0.9),
  };
}

const slab = (hex: Hex): Prism => ({ polygons: [[hex.corners]], bottom: 0, top: hex.z });

/** Each hex is painted as what stands on it, or else as its level. */
function faces({ inch, palette }: Ground, { hexes, hex_looks: looks }: Board): Object3D[] {
  const faceOf = ({ terrain }: Hex) => terrain.find((kind) => looks[kind] !== "slopes") ?? terrain[0] ?? "clear";
  return [...new Set(hexes.map(faceOf))].map((kind) => {
    const look = looks[kind] ?? "field";
    // A town's tiles are on its houses, not on the ground between them.
    const pattern = look === "house" ? "flock" : PATTERN_OF[look];
    const material = patterned(palette.hexes[kind] ?? palette.hexes.clear, pattern, 8 * inch, palette);
    return decal(tops(hexes.filter((hex) => faceOf(hex) === kind).map(slab)), material, 1);
  });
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
    const material = paint(ground.palette.hexsides[kind] ?? ground.palette.scenery.edge);
    return [solid(tops(prisms), material), solid(sides(prisms), material)];
  });
}

function village({ centre, corners, z }: Hex, inch: number): Prism[] {
  return pairs(corners, true).map(([corner, next], n) => {
    const at = between(centre, corner, 0.6);
    return band(at, between(at, between(centre, next, 0.6), 0.55), inch * 0.55, z, z + inch * (0.45 + (n % 3) * 0.15));
  });
}
