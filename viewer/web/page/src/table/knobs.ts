/** Where the knobs that turn units stand, so that a finger on one cannot be taken for another. */

import { distance, least, plus, turned, type XY } from "../geometry/plane";
import type { Unit } from "./state";

type Body = Pick<Unit, "at" | "facing" | "size">;

/** Degrees from a unit's front, best first. */
const ANGLES = [0, 180, 90, 270];

/** The place of a knob that stands `stem` clear of its unit, at an angle from the front. */
export function knobAt({ at, facing, size }: Body, angle: number, stem: number): XY {
  return plus(at, turned([0, size[0] / 2 + stem], facing + angle));
}

/** The angle of each unit's knob: the first that is `room` from the other units and knobs, or else the roomiest. */
export function knobAngles(units: Body[], stem: number, room: number, isInView: (place: XY) => boolean): number[] {
  const angles: number[] = [];
  for (const [n, unit] of units.entries()) {
    const knobs = units.map((other, m) => knobAt(other, angles[m] ?? 0, stem));
    const others = [...units.map(({ at }) => at).toSpliced(n, 1), ...knobs.toSpliced(n, 1)];
    const crowding = (angle: number) => {
      const place = knobAt(unit, angle, stem);
      return isInView(place) ? -Math.min(room, ...others.map((other) => distance(other, place))) : 0;
    };
    angles.push(least(ANGLES, crowding) ?? 0);
  }
  return angles;
}
