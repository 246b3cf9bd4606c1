/** The terrain as the server drew it, for finding what is under a finger and for laying lines on the ground. */

import {
  clamp,
  distance,
  distanceToEdge,
  inside,
  least,
  lengthOf,
  type Point,
  type Ring,
  stepped,
  type XY,
  type XYZ,
} from "../geometry/plane";
import { type Kind, pickedSooner } from "./kinds";
import type { Palette } from "./palette";
import { topAt } from "./slopes";
import { type Board, type Feature, type Hex, INCH, type LengthUnit, type Place, type Prism, type State } from "./state";

/** Where a finger's ray meets the level plane at a height. */
export type Ray = (z: number) => XY;

const [MARCHING_STEPS, HALVINGS] = [32, 10];

export class Ground {
  readonly size: XY;
  readonly unit: LengthUnit;
  readonly features: Feature[];
  readonly kinds: Kind[];
  readonly palette: Palette;
  readonly board: Board | null;
  /** The length by which scenery is sized: an inch, or on a board a share of a hex. */
  readonly inch: number;
  /** The height of one contour. */
  readonly step: number;
  /** The surfaces that things stand on, highest first. */
  readonly floors: Prism[];
  /** The upper floors, which a model may stand on or under. */
  readonly slabs: Prism[];
  /** The floors and the decks of bridges, highest first: where a unit that is put down comes to rest. */
  private readonly footing: Prism[];
  private readonly hasSlopes: boolean;
  /** No ground is higher. */
  private readonly summit: number;
  private readonly hexes: Map<string, Hex>;

  constructor({ scene, kinds, palette }: State) {
    this.kinds = Object.values(kinds);
    this.palette = palette;
    this.size = scene.size;
    this.unit = scene.units_of_length;
    this.features = scene.features ?? [];
    this.board = scene.board;
    this.inch = scene.board ? scene.board.hex_size / 4 : INCH[this.unit];
    this.step = scene.contour_height;
    this.hexes = new Map(scene.board?.hexes.map((hex) => [hex.name, hex]));
    const raised = [...this.hexes.values()].filter((hex) => hex.z > 0);
    this.floors = [
      ...this.features.filter((feature) => this.kindOf(feature).form === "contours").flatMap(({ prisms }) => prisms),
      ...raised.map((hex) => ({ polygons: [[hex.corners]], bottom: 0, top: hex.z })),
    ].sort((a, b) => b.top - a.top);
    const decks = this.features.filter((feature) => this.kindOf(feature).is_bridge).flatMap(({ prisms }) => prisms);
    this.footing = [...this.floors, ...decks].sort((a, b) => b.top - a.top);
    this.hasSlopes = this.floors.some(({ slope }) => slope);
    this.summit = (this.footing[0]?.top ?? 0) + scene.contour_height;
    this.slabs = this.features
      .filter((feature) => this.kindOf(feature).look === "slab")
      .flatMap(({ prisms }) => prisms);
  }

  /** The kind of that name, if it is one. A ruling may also be blocked by a "unit" or a "crest". */
  kindNamed(name: string | undefined): Kind | undefined {
    return this.kinds.find((kind) => kind.name === name);
  }

  kindOf(feature: Feature): Kind {
    return this.kindNamed(feature.kind) as Kind;
  }

  height(point: Point): number {
    return this.highest(this.floors, point);
  }

  private highest(floors: Prism[], point: Point): number {
    if (!this.hasSlopes) return floors.find((floor) => covers(floor, point))?.top ?? 0;
    return Math.max(0, ...floors.map((floor) => (covers(floor, point) && topAt(floor, point)) || 0));
  }

  /** Where something put down at a place would stand. */
  on(place: Place): XYZ {
    const point = typeof place === "string" ? (this.hexes.get(place)?.centre ?? [0, 0]) : place;
    return [point[0], point[1], this.highest(this.footing, point)];
  }

  draped(path: Ring): XYZ[] {
    return stepped(path, Math.max(this.inch / 2, lengthOf(path) / 120)).map((point) => this.on(point));
  }

  under(ray: Ray): XY {
    if (this.hasSlopes) return ray(this.heightMet(ray));
    return ray(this.footing.find((floor) => covers(floor, ray(floor.top)))?.top ?? 0);
  }

  /** The height at which a ray first meets sloping ground: down it in steps, and then by halving the last. */
  private heightMet(ray: Ray): number {
    const isUnder = (z: number) => z <= this.highest(this.footing, ray(z));
    let step = this.summit / MARCHING_STEPS;
    let z = this.summit;
    while (z > 0 && !isUnder(z)) z = Math.max(0, z - step);
    for (let n = 0; n < HALVINGS; n++) {
      step /= 2;
      if (isUnder(z + step)) z += step;
    }
    return z;
  }

  holds([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.size[0] && y <= this.size[1];
  }

  within([x, y]: Point): XY {
    return [clamp(x, 0, this.size[0]), clamp(y, 0, this.size[1])];
  }

  /** A length rounded as finely as a finger can mean it, so that the file stays readable. */
  tidy(length: number): number {
    const steps = { in: 20, cm: 10, mm: 1 }[this.unit];
    return Math.round(length * steps) / steps + 0;
  }

  tidied([x, y]: Point): XY {
    return [this.tidy(x), this.tidy(y)];
  }

  /** The nearest hex, or on a free table the nearest tidy point. */
  place(point: Point): Place {
    return this.hexNear(point)?.name ?? this.within(this.tidied(point));
  }

  hex(name: string): Hex | undefined {
    return this.hexes.get(name);
  }

  hexNear(point: Point, except?: Hex): Hex | undefined {
    return least(this.hexes.values(), (hex) => (hex === except ? Infinity : distance(hex.centre, point)));
  }

  /** The features under a finger, the narrow ones (which are hard to hit) and the small ones first. */
  featuresUnder(ray: Ray, slack: number): Feature[] {
    const onGround = this.under(ray);
    const touches = (feature: Feature) =>
      feature.prisms.some((prism) =>
        [ray(prism.top), ray(prism.bottom), ...(prism.slope ? [onGround] : [])].some((point) =>
          isNear(prism, point, slack),
        ),
      );
    const byKind = (a: Feature, b: Feature) => pickedSooner(this.kindOf(a), this.kindOf(b));
    return this.features
      .filter((feature) => !feature.is_part && touches(feature))
      .sort((a, b) => byKind(a, b) || b.label_at[2] - a.label_at[2]);
  }
}

export const covers = (prism: Prism, point: Point): boolean => prism.polygons.some((rings) => inside(point, rings));

export const isNear = (prism: Prism, point: Point, slack: number): boolean =>
  covers(prism, point) || distanceToEdge(point, prism.polygons.flat()) < slack;
