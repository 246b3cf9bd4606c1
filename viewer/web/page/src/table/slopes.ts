/** Heights on a prism whose top slopes. */

import type { Point, XYZ } from "../geometry/plane";
import type { Prism } from "./state";

/** The server rounds each corner, so a point on a shared side may seem just outside both triangles. */
const SLACK = 1e-3;

/** The height of a prism's top over a point of its plan. On a slope, there is none where it has no triangle. */
export function topAt({ top, slope }: Prism, point: Point): number | undefined {
  if (!slope) return top;
  const side = (from: XYZ, to: XYZ) =>
    (from[0] - point[0]) * (to[1] - point[1]) - (from[1] - point[1]) * (to[0] - point[0]);
  for (const [a, b, c] of slope.triangles) {
    const [ofA, ofB, ofC] = [side(b, c), side(c, a), side(a, b)];
    const area = ofA + ofB + ofC;
    if (area > 0 && Math.min(ofA, ofB, ofC) >= -SLACK * area) return (ofA * a[2] + ofB * b[2] + ofC * c[2]) / area;
  }
  return undefined;
}

/** The height of a prism's underside, beneath a place where its top is at `top`. */
export function bottomUnder({ bottom, slope }: Prism, top: number): number {
  return slope?.thickness == null ? bottom : top - slope.thickness;
}

/** A prism's underside, as one with no thickness. */
export function underside(prism: Prism): Prism {
  const { slope } = prism;
  if (!slope) return { ...prism, top: prism.bottom };
  const lowered = <Corners extends XYZ[]>(corners: Corners) =>
    corners.map(([x, y, z]) => [x, y, bottomUnder(prism, z)]) as Corners;
  return { ...prism, slope: { triangles: slope.triangles.map(lowered), rim: slope.rim.map(lowered), thickness: 0 } };
}
