/** From the points that the user has tapped in a photograph, and what they have said of them, to a shot. */
import { least, type XY } from "../geometry/plane";
import { inOrder, recoverCamera } from "./camera";
import { type Shot, tableOf } from "./placing";
import type { Reference } from "./references";

export interface Marks {
  /** The rectangle's corners in any order, and then the two points of a landmark. */
  points: XY[];
  /**
   * Which of the points is the rectangle's south-west corner, once that has been said. It is a corner that is held, and
   * not an edge's name, since moving a corner can make another edge the near one.
   */
  first?: number | undefined;
  table: XY;
  /** With none, the rectangle is the table. */
  reference?: Omit<Reference, "noun"> | undefined;
  /** The corner of the table that the landmark is at, if the picture is placed by one. */
  tableCorner?: number | undefined;
  height?: number | undefined;
}

/** By how much a quarter turn must fit better before it is taken unasked. */
const BETTER_FIT = 2;

export function pointsWanted({ reference, tableCorner }: Marks): number {
  return reference && tableCorner !== undefined ? 6 : 4;
}

/** It is null until all the points are marked, and while the corners are no rectangle's. */
export function shotOf(marks: Marks, pixels: XY, lens: number | undefined): Shot | null {
  const { points, first, table, reference, tableCorner, height } = marks;
  const ring = inOrder(points.slice(0, 4));
  if (!ring || points.length < pointsWanted(marks)) return null;
  const landmark = tableCorner === undefined ? undefined : { corner: tableCorner, pixels: points.slice(4) as [XY, XY] };
  const placing = reference && { reference: reference.name, level: reference.level, table, landmark };
  const startingAt = (start: number): Shot => {
    const corners = [...ring.slice(start), ...ring.slice(0, start)];
    return { pixels, corners, size: reference?.size ?? table, lens, height, placing };
  };
  if (first !== undefined) return startingAt(ring.indexOf(points[first] as XY));
  // A picture taken from the rectangle's end fits far better a quarter turn round.
  const start = least([0, 1], (start) => recoverCamera(startingAt(start)).misfit + start * BETTER_FIT);
  return startingAt(start ?? 0);
}

/** The marks that a shot was made from, so that they can be moved. */
export function marksOf(shot: Shot): Marks {
  const { placing } = shot;
  return {
    points: [...shot.corners, ...(placing?.landmark?.pixels ?? [])],
    first: 0,
    table: tableOf(shot),
    reference: placing && { name: placing.reference, size: shot.size, level: placing.level },
    tableCorner: placing?.landmark?.corner,
    height: shot.height,
  };
}

/** Which of the rectangle's edges is nearest the camera, counted anticlockwise from the south. */
export function nearEdgeOf({ corners }: Shot): number {
  return corners.indexOf(inOrder(corners)?.[0] as XY);
}

/** The marks, with the near edge said to be that one. */
export function withNearEdge(marks: Marks, edge: number): Marks {
  const ring = inOrder(marks.points.slice(0, 4));
  return ring ? { ...marks, first: marks.points.indexOf(ring[(4 - edge) % 4] as XY) } : marks;
}
