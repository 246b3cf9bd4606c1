/** Model soldiers and vehicles, built about their feet and facing north, within the size the server gives. */

import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  type MeshLambertMaterial,
  SphereGeometry,
} from "three";
import type { XYZ } from "../geometry/plane";
import type { Palette } from "../table/palette";
import type { Unit } from "../table/state";
import { paint } from "./materials";
import { solid } from "./surfaces";

type Coat = "body" | "light" | "dark" | "skin";
/** A shape one unit each way, its coat, and its size and middle in shares of the model's width, length and height. */
type Part = [keyof typeof SHAPES, Coat, XYZ, XYZ];

const SHAPES = {
  box: () => new BoxGeometry(),
  sloped: () => new CylinderGeometry(0.6, Math.SQRT1_2, 1, 4).rotateY(Math.PI / 4).rotateX(Math.PI / 2),
  post: () => new CylinderGeometry(0.5, 0.5, 1, 14).rotateX(Math.PI / 2),
  disc: () => new CylinderGeometry(0.5, 0.5, 1, 28).rotateX(Math.PI / 2),
  tube: () => new CylinderGeometry(0.5, 0.5, 1, 8),
  wheel: () => new CylinderGeometry(0.5, 0.5, 1, 12).rotateZ(Math.PI / 2),
  ball: () => new SphereGeometry(0.5, 10, 8),
} satisfies Record<string, () => BufferGeometry>;

const bothSides = ([shape, coat, size, [x, y, z]]: Part): Part[] =>
  [x, -x].map((side) => [shape, coat, size, [side, y, z]]);
const wheels = (...along: number[]) =>
  along.flatMap((y) => bothSides(["wheel", "dark", [0.18, 0.2, 0.4], [0.42, y, 0.2]]));

function tank(hull: number): Part[] {
  const turret = (1 + hull) / 2;
  return [
    ...bothSides(["box", "dark", [0.24, 0.86, hull * 0.5], [0.38, 0, hull * 0.25]]),
    ...[-0.42, 0.42].flatMap((y) => bothSides(["wheel", "dark", [0.24, 0.16, hull * 0.5], [0.38, y, hull * 0.25]])),
    ["sloped", "body", [0.96, 0.98, hull * 0.6], [0, 0, hull * 0.7]],
    ["sloped", "light", [0.7, 0.4, 1 - hull], [0, 0, turret]],
    ["post", "dark", [0.24, 0.11, 0.04], [0.1, -0.05, 1]],
    ["tube", "dark", [0.1, 0.52, 0.1], [0, 0.42, turret]],
  ];
}

const BASE: Part = ["disc", "light", [1, 1, 0.07], [0, 0, 0.035]];

const SOLDIER: Part[] = [
  BASE,
  ["post", "body", [0.62, 0.46, 0.7], [0, 0, 0.42]],
  ["ball", "skin", [0.36, 0.36, 0.2], [0, 0.03, 0.84]],
  ["ball", "body", [0.48, 0.48, 0.16], [0, 0, 0.92]],
  ["tube", "dark", [0.1, 0.9, 0.05], [0.26, 0.25, 0.62]],
];

const RIDER: Part[] = [
  ...[-0.25, 0.25].map((y): Part => ["box", "dark", [0.5, 0.08, 0.4], [0, y, 0.22]]),
  ["tube", "dark", [0.7, 0.7, 0.24], [0, 0, 0.48]],
  ["sloped", "dark", [0.4, 0.24, 0.28], [0, 0.38, 0.66]],
  ["post", "body", [0.6, 0.2, 0.36], [0, 0, 0.72]],
  ["ball", "skin", [0.36, 0.14, 0.14], [0, 0, 0.93]],
];

const TRUCK: Part[] = [
  ...wheels(-0.3, 0.32),
  ["box", "body", [0.86, 1, 0.3], [0, 0, 0.42]],
  ["sloped", "body", [0.86, 0.2, 0.32], [0, 0.18, 0.72]],
  ["sloped", "light", [1, 0.56, 0.5], [0, -0.22, 0.75]],
];

const PARTS: Record<string, Part[]> = {
  infantry: SOLDIER,
  cavalry: [["box", "light", [1, 1, 0.05], [0, 0, 0.025]], ...RIDER],
  gun: [
    ...bothSides(["wheel", "dark", [0.14, 0.18, 0.62], [0.43, 0.05, 0.31]]),
    ...bothSides(["box", "body", [0.1, 0.55, 0.14], [0.2, -0.22, 0.16]]),
    ["box", "light", [0.86, 0.03, 0.75], [0, 0.12, 0.62]],
    ["tube", "body", [0.14, 0.6, 0.18], [0, 0.2, 0.68]],
  ],
  "armoured-car": [
    ...wheels(-0.3, 0.3),
    ["sloped", "body", [0.9, 1, 0.48], [0, 0, 0.48]],
    ["post", "light", [0.6, 0.28, 0.28], [0, 0, 0.86]],
    ["tube", "dark", [0.07, 0.3, 0.07], [0, 0.26, 0.86]],
  ],
  "half-track": [
    ...wheels(0.34),
    ...bothSides(["box", "dark", [0.2, 0.55, 0.38], [0.4, -0.2, 0.19]]),
    ["sloped", "body", [0.86, 1, 0.42], [0, 0, 0.5]],
    ["box", "light", [0.9, 0.66, 0.5], [0, -0.16, 0.75]],
  ],
};

/** A board's counter: a tile in the side's colour. */
const COUNTER: Part[] = [["box", "light", [1, 1, 0.2], [0, 0, 0.1]]];

/** The order of drawing: the scenery is at nought, then comes what shows of a model through it, then the model. */
const ORDER = { silhouette: 0.25, model: 0.5 };

/** If it `showsThrough`, whatever of it is behind a wall is drawn as a pale silhouette. */
export function figure(unit: Unit, palette: Palette, showsThrough: boolean): Group {
  const model = modelOf(unit, palette);
  if (!showsThrough) return model;
  const color = new Color(unit.colour).lerp(new Color("#ffffff"), 0.25);
  const flat = new MeshBasicMaterial({ color, depthFunc: GreaterDepth, depthWrite: false });
  const parts = model.children.filter((part) => part instanceof Mesh);
  for (const part of parts) part.renderOrder = ORDER.model;
  return model.add(
    ...parts.map((part) => Object.assign(new Mesh(part.geometry, flat), { renderOrder: ORDER.silhouette })),
  );
}

/** A model that is built for a box is made smaller, to stand within a curved base. */
function onItsBase(parts: Part[], { shape, category }: Unit): Part[] {
  if (shape === "box" || (shape === "round" && parts === SOLDIER)) return parts;
  const body = parts === SOLDIER || category === "cavalry" ? RIDER : parts;
  const within = ([x, y, z]: XYZ): XYZ => [x * Math.SQRT1_2, y * Math.SQRT1_2, z];
  return [BASE, ...body.map(([form, coat, size, middle]): Part => [form, coat, within(size), within(middle)])];
}

function modelOf(unit: Unit, palette: Palette): Group {
  const [length, width, height] = unit.size;
  const [hull, turret] = unit.prisms;
  const share = hull && turret ? (hull.top - hull.bottom) / height : 0.65;
  const parts = unit.category === "tank" || turret ? tank(share) : (PARTS[unit.category] ?? TRUCK);
  const coats = coatsOf(unit.colour, palette);
  if (!unit.hex) return assembled(onItsBase(parts, unit), coats, [width, length, height]);
  const proportions: XYZ = parts === SOLDIER ? [0.45, 0.45, 0.75] : [0.45, 0.8, 0.4];
  const model = assembled(parts, coats, proportions.map((side) => side * length) as XYZ);
  model.position.z = length * 0.1;
  return new Group().add(assembled(COUNTER, coats, [length, width, length / 2]), model);
}

function coatsOf(colour: string, { scenery }: Palette): Record<Coat, MeshLambertMaterial> {
  return {
    body: paint(colour),
    light: paint(new Color(colour).lerp(new Color("#ffffff"), 0.14)),
    dark: paint(scenery.rubber),
    skin: paint(scenery.skin),
  };
}

function assembled(parts: Part[], coats: Record<Coat, MeshLambertMaterial>, size: XYZ): Group {
  const meshes = parts.map(([shape, coat, extent, middle]) => {
    const geometry = SHAPES[shape]()
      .scale(...extent)
      .translate(...middle)
      .scale(...size);
    coats[coat].flatShading = true;
    return solid(geometry, coats[coat]);
  });
  return new Group().add(...meshes);
}
