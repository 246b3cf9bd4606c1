/** Turns the server's prisms into triangles. */
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  LineBasicMaterial,
  LineSegments,
  type Material,
  Mesh,
  type Object3D,
  ShapeUtils,
  Vector2,
} from "three";
import { distance, pairs, type XY, type XYZ } from "../geometry/plane";
import { bottomUnder } from "../table/slopes";
import type { Prism } from "../table/state";

/** The prisms' tops. Their textures are laid by plan position, so patterns run on from piece to piece. */
export function tops(prisms: Prism[]): BufferGeometry {
  const [places, uvs]: [number[], number[]] = [[], []];
  for (const { polygons, top, slope } of prisms) {
    for (const [x, y, z] of slope?.triangles.flat() ?? []) {
      places.push(x, y, z);
      uvs.push(x, y);
    }
    for (const polygon of slope ? [] : polygons) {
      const [outer = [], ...holes] = polygon.map((ring) => ring.map((point) => new Vector2(...point)));
      const triangles = ShapeUtils.triangulateShape(outer, holes);
      const corners = [outer, ...holes].flat();
      for (const index of triangles.flat()) {
        const { x, y } = corners[index] as Vector2;
        places.push(x, y, top);
        uvs.push(x, y);
      }
    }
  }
  return geometryOf(places, uvs);
}

/** The prisms' walls. A texture repeats a whole number of times along each, about once in `bay`. */
export function sides(prisms: Prism[], bay = 1): BufferGeometry {
  const [places, uvs]: [number[], number[]] = [[], []];
  for (const prism of prisms) {
    for (const [a, b] of prism.slope?.rim ?? []) {
      const [underA, underB] = [a, b].map(([x, y, z]) => [x, y, bottomUnder(prism, z)]) as [XYZ, XYZ];
      places.push(...underA, ...underB, ...b, ...underA, ...b, ...a);
      uvs.push(...Array(12).fill(0));
    }
  }
  for (const { polygons, bottom, top } of prisms.filter((prism) => !prism.slope && prism.top > prism.bottom)) {
    const rows = Math.max(1, Math.round((top - bottom) / bay));
    for (const [a, b] of polygons.flatMap((polygon) => polygon.flatMap((ring, n) => pairs(wound(ring, n > 0), true)))) {
      const bays = Math.round(distance(a, b) / bay);
      places.push(...a, bottom, ...b, bottom, ...b, top, ...a, bottom, ...b, top, ...a, top);
      uvs.push(0, 0, bays, 0, bays, rows, 0, 0, bays, rows, 0, rows);
    }
  }
  return geometryOf(places, uvs);
}

/** Give each corner a colour by its height, along a ramp that runs from the table top to `highest`. */
export function tintedByHeight(geometry: BufferGeometry, ramp: string[], highest: number): BufferGeometry {
  const places = geometry.getAttribute("position");
  const stops = ramp.map((colour) => new Color(colour));
  const colours = new Float32BufferAttribute(3 * places.count, 3);
  const tint = new Color();
  for (let corner = 0; corner < places.count; corner++) {
    const along = Math.min(places.getZ(corner) / highest, 1) * (stops.length - 1);
    const below = Math.min(Math.floor(along), stops.length - 2);
    tint.lerpColors(stops[below] as Color, stops[below + 1] as Color, along - below);
    colours.setXYZ(corner, tint.r, tint.g, tint.b);
  }
  return geometry.setAttribute("color", colours);
}

/** A hairline round the prisms' tops, drawn `lift` above them. */
export function rims(prisms: Prism[], color: Color | string, opacity: number, lift: number): LineSegments {
  const places = prisms.flatMap(({ polygons, top, slope }) =>
    slope
      ? slope.rim.flat().flatMap(([x, y, z]) => [x, y, z + lift])
      : polygons.flat().flatMap((ring) => pairs(ring, true).flatMap(([a, b]) => [...a, top + lift, ...b, top + lift])),
  );
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(places, 3));
  return new LineSegments(geometry, new LineBasicMaterial({ color, opacity, transparent: true, depthWrite: false }));
}

export function solid(geometry: BufferGeometry, material: Material): Mesh {
  return Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
}

/** A surface lying on another, over those of a lower `layer`. */
export function decal(geometry: BufferGeometry, material: Material, layer: number): Mesh {
  material.setValues({ depthWrite: false, polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -2 });
  return Object.assign(new Mesh(geometry, material), { renderOrder: layer, receiveShadow: true });
}

/**
 * Empty a group and free its geometry. Materials are left to the garbage collector: disposing of the last of a
 * kind would throw away its shader, to be compiled again at the next edit.
 */
export function empty(group: Object3D): void {
  group.traverse((child) => {
    if (child instanceof Mesh || child instanceof LineSegments) child.geometry.dispose();
    if (child !== group && "isInstancedMesh" in child) (child as unknown as { dispose(): void }).dispose();
  });
  group.clear();
}

export function geometryOf(places: number[], uvs?: number[]): BufferGeometry {
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(places, 3));
  if (uvs) geometry.setAttribute("uv", new Float32BufferAttribute(uvs, 2));
  geometry.computeVertexNormals();
  return geometry;
}

function wound(ring: XY[], clockwise: boolean): XY[] {
  return ShapeUtils.isClockWise(ring.map((point) => new Vector2(...point))) === clockwise ? ring : ring.toReversed();
}
