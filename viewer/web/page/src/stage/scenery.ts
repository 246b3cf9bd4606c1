/** A free table in 3D: the cloth in its frame, hills, water and roads, and what stands on them. */

import { ConeGeometry, DoubleSide, type Material, Mesh, type Object3D } from "three";
import { bearing, type Point, pairs, plus, rectangle, stepped, times, turned, type XY } from "../geometry/plane";
import type { Ground } from "../table/ground";
import type { Look } from "../table/kinds";
import { underside } from "../table/slopes";
import type { Feature, Prism } from "../table/state";
import { marking } from "./markings";
import { PATTERN_OF, type Pattern, paint, patterned } from "./materials";
import { decal, geometryOf, rims, sides, solid, tintedByHeight, tops } from "./surfaces";
import { plant, type Tree } from "./trees";

export interface Scenery {
  objects: Object3D[];
  trees: Tree[];
}

/** The looks that are painted on the ground, from the bottom up. Trees have a floor. */
const FLAT_LOOKS: Look[] = ["field", "trees", "marsh", "water", "track", "shallows"];
const BUILT_LOOKS: Look[] = ["house", "masonry", "bushes", "deck"];

/** The order in which surfaces at one height are painted. The flat kinds share the space below `deck`. */
const LAYER = { ground: 0.5, flat: 1, deck: 2, ridge: 3 };

/** In steps. A lower table does not use the whole ramp of tints. Renders use the same figure. */
const FEWEST_TINTS = 3.75;
const MANY_CONTOURS = 12;

export function tableScenery(ground: Ground): Scenery {
  const { inch, features, palette } = ground;
  const woods = batchesLike(ground, ["trees"]).flatMap(({ prisms }) => prisms);
  return {
    objects: [
      ...frame(ground, palette.scenery.grass),
      ...hills(ground),
      ...flats(ground),
      ...trim(ground, "ground", "flock", LAYER.ground),
      ...trim(ground, "deck", "flock", LAYER.deck + 0.1),
      ...batchesLike(ground, BUILT_LOOKS).flatMap((batch) => blocks(ground, batch)),
      ...features.flatMap((feature) => [
        ...marking(feature, ground),
        ...crest(feature, ground),
        ...model(feature, ground),
      ]),
    ],
    trees: plant(woods, 1.7 * inch),
  };
}

/** The features of one kind that share a colour, and so can be drawn as one. */
interface Batch {
  look: Look;
  colour: string;
  prisms: Prism[];
}

/** The batches with these looks, in that order. Within a look the wider strip is later, as a river lies over a stream. */
function batchesLike({ kinds, features }: Ground, looks: Look[]): Batch[] {
  const drawn = kinds.filter(({ form }) => form !== "model").sort((a, b) => a.width - b.width);
  const inOrder = looks.flatMap((look) => drawn.filter((kind) => kind.look === look));
  return inOrder.flatMap(({ name, look, colour }) => {
    const own = features.filter(({ kind }) => kind === name);
    return [...new Set(own.map(({ tint }) => tint))].map((tint) => ({
      look,
      colour: tint ?? colour,
      prisms: own.filter((feature) => feature.tint === tint).flatMap(({ prisms }) => prisms),
    }));
  });
}

function topPaint({ inch, palette }: Ground, { colour, look }: Batch): Material {
  return patterned(colour, PATTERN_OF[look], 8 * inch, palette);
}

function flats(ground: Ground): Object3D[] {
  const batches = batchesLike(ground, FLAT_LOOKS);
  const lastWater = batches.findLastIndex(({ look }) => look === "water");
  const depths = trim(ground, "water", "ripples", LAYER.flat + (lastWater + 0.5) / batches.length);
  const patches = batches.flatMap((batch, n) => {
    const floors = batch.prisms.map(underside);
    const layer = LAYER.flat + n / batches.length;
    const patch = decal(tops(floors), topPaint(ground, batch), layer);
    if (batch.look === "track" || batch.look === "water") {
      // A road or a river runs down the face of each step. The rest of these sides is inside the hill.
      const steps = floors.filter(({ slope }) => !slope).map((floor) => ({ ...floor, bottom: 0 }));
      return [patch, decal(sides(steps), paint(batch.colour), layer)];
    }
    // Whether a base is within a plain patch can decide a ruling, so its edge is drawn.
    return batch.look === "field" ? [patch, rims(floors, ground.palette.scenery.edge, 0.6, ground.inch / 50)] : [patch];
  });
  return [...patches, ...depths];
}

/** The features' trim that lies on one thing, with a mesh for each colour. */
function trim(ground: Ground, on: Feature["trim"][number]["on"], pattern: Pattern, layer: number): Object3D[] {
  const patches = ground.features.flatMap((feature) => feature.trim).filter((patch) => patch.on === on);
  return [...new Set(patches.map(({ colour }) => colour))].map((colour, n) => {
    const prisms = patches.filter((patch) => patch.colour === colour).flatMap((patch) => patch.prisms);
    return decal(tops(prisms), patterned(colour, pattern, 8 * ground.inch, ground.palette), layer + n / 1000);
  });
}

function blocks(ground: Ground, batch: Batch): Object3D[] {
  const { inch, palette } = ground;
  const { look, colour, prisms } = batch;
  const sidePaint =
    look === "house"
      ? patterned(palette.scenery.plaster, "windows", 1, palette)
      : patterned(colour, PATTERN_OF[look], 8, palette);
  // A deck has no thickness where it lies on the ground.
  const flush = prisms.filter(({ top, bottom }) => top === bottom);
  return [
    solid(tops(prisms), topPaint(ground, batch)),
    solid(sides(prisms, inch), sidePaint),
    rims(prisms, palette.scenery.edge, 0.5, inch / 100),
    ...(flush.length ? [decal(tops(flush), topPaint(ground, batch), LAYER.deck)] : []),
  ];
}

/** The table top, in a wooden surround. */
export function frame({ size, inch, palette }: Ground, cloth: string): Object3D[] {
  const rim = Math.max(...size) * 0.014;
  const edge = rectangle([0, 0], size);
  const surround = { polygons: [[rectangle([-rim, -rim], plus(size, [rim, rim])), edge]], bottom: -rim * 2, top: 0 };
  const top = solid(tops([{ polygons: [[edge]], bottom: 0, top: 0 }]), patterned(cloth, "flock", 8 * inch, palette));
  top.castShadow = false;
  return [
    top,
    new Mesh(tops([surround]), paint(palette.scenery.frame_top)),
    new Mesh(sides([surround]), paint(palette.scenery.frame_side)),
  ];
}

/** Hills dry from the table's green towards sand as they rise. */
function hills({ floors, inch, step, palette }: Ground): Object3D[] {
  if (!floors.length) return [];
  const { earth, contour } = palette.scenery;
  const surface = tops(floors);
  surface.computeBoundingBox();
  const highest = Math.max(surface.boundingBox?.max.z ?? 0, FEWEST_TINTS * step);
  const turf = Object.assign(patterned("white", "flock", 8 * inch, palette), { vertexColors: true });
  return [
    solid(tintedByHeight(surface, Object.values(palette.heights), highest), turf),
    solid(sides(floors, inch), patterned(earth, "flock", 8, palette)),
    rims(floors, contour, highest / step > MANY_CONTOURS ? 0.15 : 0.6, inch / 100),
  ];
}

/** A cairn at the summit, and a dashed line along the ridge. */
function crest({ crest, prisms }: Feature, { inch, palette }: Ground): Object3D[] {
  if (!crest) return [];
  const top = Math.max(...prisms.map((prism) => prism.top));
  const cairn = solid(new ConeGeometry(0.45 * inch, 0.45 * inch, 4).rotateX(Math.PI / 2), paint(palette.scenery.crest));
  cairn.position.set(crest.summit[0], crest.summit[1], top + 0.22 * inch);
  const lines = [crest.ridge ?? [], ...crest.branches];
  const dashes = lines.flatMap((line) => pairs(stepped(line, inch * 0.7)).filter((_, n) => n % 2 === 0));
  const ridge = dashes.map(([a, b]) => band(a, b, 0.2 * inch, top, top));
  return [cairn, decal(tops(ridge), paint(palette.scenery.crest), LAYER.ridge)];
}

function model(feature: Feature, ground: Ground): Object3D[] {
  const { mesh } = feature;
  if (!mesh) return [];
  const material = paint(ground.kindOf(feature).colour);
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
