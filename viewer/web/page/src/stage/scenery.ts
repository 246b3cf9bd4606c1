/** A free table in 3D: the cloth in its frame, stepped hills, water and roads, and what stands on them. */
import { ConeGeometry, DoubleSide, Mesh, type Object3D } from "three";
import { bearing, type Point, pairs, plus, rectangle, stepped, times, turned, type XY } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Feature, Prism } from "../table/state";
import { colourOf, levelColour, type Pattern, paint } from "./materials";
import { decal, geometryOf, rims, sides, solid, tops } from "./surfaces";
import { plant, type Tree } from "./trees";

export interface Scenery {
  objects: Object3D[];
  trees: Tree[];
}

/** From the bottom up. */
const FLAT: [string, Pattern][] = [
  ["wood", "flock"],
  ["swamp", "reeds"],
  ["lake", "ripples"],
  ["stream", "ripples"],
  ["river", "ripples"],
  ["road", "flock"],
  ["ford", "ripples"],
];

export function tableScenery(ground: Ground): Scenery {
  const { inch, features } = ground;
  const prisms = (kind: string) => features.filter((feature) => feature.kind === kind).flatMap(({ prisms }) => prisms);
  const flats = FLAT.flatMap(([kind, pattern], layer) => {
    const floors = prisms(kind).map((prism) => ({ ...prism, top: prism.bottom }));
    return floors.length ? [decal(tops(floors), paint(colourOf(kind), pattern, 8 * inch), layer + 1)] : [];
  });
  const block = (kind: string, pattern: Pattern) => [
    solid(tops(prisms(kind)), paint(colourOf(kind), pattern, 8 * inch)),
    solid(
      sides(prisms(kind), inch),
      kind === "building" ? paint("#f0e4cb", "windows") : paint(colourOf(kind), pattern, 8),
    ),
    rims(prisms(kind), "#2a2018", 0.5, inch / 100),
  ];
  const decks = prisms("bridge").filter(({ top, bottom }) => top === bottom);
  return {
    objects: [
      ...frame(ground, colourOf("table")),
      ...hills(ground),
      ...flats,
      ...block("building", "tiles"),
      ...block("wall", "flock"),
      ...block("hedge", "flock"),
      ...block("bridge", "tiles"),
      decal(tops(decks), paint(colourOf("bridge"), "tiles", 8 * inch), FLAT.length + 1),
      ...features.flatMap((feature) => [...crest(feature, ground), ...model(feature)]),
    ],
    trees: plant(prisms("wood"), 1.7 * inch),
  };
}

/** The table top, in a wooden surround. */
export function frame({ size, inch }: Ground, cloth: string): Object3D[] {
  const rim = Math.max(...size) * 0.014;
  const edge = rectangle([0, 0], size);
  const surround = { polygons: [[rectangle([-rim, -rim], plus(size, [rim, rim])), edge]], bottom: -rim * 2, top: 0 };
  const top = solid(tops([{ polygons: [[edge]], bottom: 0, top: 0 }]), paint(cloth, "flock", 8 * inch));
  top.castShadow = false;
  return [top, new Mesh(tops([surround]), paint("#6b4a2e")), new Mesh(sides([surround]), paint("#573a23"))];
}

function hills({ floors, inch }: Ground): Object3D[] {
  const levels = [...new Set(floors.map(({ top }) => top))].reverse();
  const steps = levels.map((level, n) =>
    solid(tops(floors.filter(({ top }) => top === level)), paint(levelColour(n + 1, levels.length), "flock", 8 * inch)),
  );
  return [...steps, solid(sides(floors, inch), paint("#9a7d4e", "flock", 8)), rims(floors, "#54401f", 0.6, inch / 100)];
}

/** A cairn at the summit, and a dashed line along the ridge. */
function crest({ crest, prisms }: Feature, { inch }: Ground): Object3D[] {
  if (!crest) return [];
  const top = Math.max(...prisms.map((prism) => prism.top));
  const cairn = solid(new ConeGeometry(0.45 * inch, 0.45 * inch, 4).rotateX(Math.PI / 2), paint("#7a5f38"));
  cairn.position.set(crest.summit[0], crest.summit[1], top + 0.22 * inch);
  const dashes = pairs(stepped(crest.ridge ?? [], inch * 0.7)).filter((_, n) => n % 2 === 0);
  const ridge = dashes.map(([a, b]) => band(a, b, 0.2 * inch, top, top));
  return [cairn, decal(tops(ridge), paint("#7a5f38"), 9)];
}

function model({ mesh, colour }: Feature): Object3D[] {
  if (!mesh) return [];
  const material = paint(colour);
  material.side = DoubleSide;
  return [solid(geometryOf(mesh.faces.flatMap((corner) => mesh.vertices.slice(3 * corner, 3 * corner + 3))), material)];
}

/** A straight strip from one point to another. */
export function band(a: Point, b: Point, width: number, bottom: number, top: number): Prism {
  const right = turned([width / 2, 0], bearing(a, b));
  const left = times(right, -1);
  const ring: XY[] = [plus(a, right), plus(b, right), plus(b, left), plus(a, left)];
  return { polygons: [[ring]], bottom, top };
}
