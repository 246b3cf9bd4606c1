/** Where a photograph lies on the table, when the rectangle marked in it is not the table itself. */
import { Matrix4, Vector3 } from "three";
import { bearing, distance, minus, radians, rectangle, times, type XY } from "../geometry/plane";
import { type Camera, pointsAt, recoverCamera, recoverSteadyCamera, type Snapshot } from "./camera";

/** One corner of the table, counted anticlockwise from the south-west, with its pixel and one along either edge. */
export interface Landmark {
  corner: number;
  pixels: [at: XY, along: XY];
}

export interface Placing {
  /** Which rectangle was marked, by its name in the list of those known. */
  reference: string;
  /** The height of the rectangle above the table top, as for a roof. */
  level: number;
  table: XY;
  /** With none, the middle of the picture is the middle of the table, and the rectangle is square to its edges. */
  landmark?: Landmark | undefined;
}

/** A marked photograph. With no `placing`, its rectangle is the table. */
export interface Shot extends Snapshot {
  placing?: Placing | undefined;
}

/** A point of the table, the same point measured from the rectangle, and the bearing there of the table's north. */
interface Anchor {
  onTable: XY;
  byRectangle: XY;
  north: number;
}

export const tableOf = (shot: Shot): XY => shot.placing?.table ?? shot.size;

/** The same shot with every length multiplied, as when the table's units change. */
export function rescaled(shot: Shot, factor: number): Shot {
  const { size, height, placing } = shot;
  return {
    ...shot,
    size: times(size, factor),
    height: height && height * factor,
    placing: placing && { ...placing, level: placing.level * factor, table: times(placing.table, factor) },
  };
}

/** Whether a shot is of a table of this size. A change of units may have left a difference in the last digits. */
export const isOfSize = (shot: Shot, size: XY): boolean => distance(tableOf(shot), size) < 1e-6 * Math.hypot(...size);

/** The camera in the table's own coordinates. It is null if what places the picture is above the horizon. */
export function cameraOverTable(shot: Shot, lensSlip = 0): Camera | null {
  const { placing } = shot;
  if (!placing) return recoverCamera(shot, lensSlip);
  const height = shot.height && shot.height > placing.level ? shot.height - placing.level : undefined;
  const camera = recoverSteadyCamera({ ...shot, height }, lensSlip);
  const anchor = anchorOf(shot, placing, pointsAt(camera, shot.pixels, -placing.level));
  if (!anchor) return null;
  const fromTable = new Matrix4()
    .makeTranslation(...anchor.byRectangle, -placing.level)
    .multiply(new Matrix4().makeRotationZ(-radians(anchor.north)))
    .multiply(new Matrix4().makeTranslation(...times(anchor.onTable, -1), 0));
  return {
    ...camera,
    place: new Vector3(...camera.place).applyMatrix4(fromTable.clone().invert()).toArray(),
    projection: camera.projection.multiply(fromTable),
  };
}

function anchorOf(shot: Shot, { table, landmark }: Placing, pointAt: (pixel: XY) => XY | undefined): Anchor | null {
  if (!landmark) {
    const middle = pointAt(times(shot.pixels, 0.5));
    return middle ? { onTable: times(table, 0.5), byRectangle: middle, north: 0 } : null;
  }
  const [corner, along] = landmark.pixels.map(pointAt);
  if (!corner || !along) return null;
  // The rectangle is on the table, so the side on which it lies tells which of the corner's two edges was marked.
  const [edge, inward] = [minus(along, corner), minus(times(shot.size, 0.5), corner)];
  const runsAnticlockwise = edge[0] * inward[1] > edge[1] * inward[0];
  const bearingOnTable = (runsAnticlockwise ? 90 : 0) - 90 * landmark.corner;
  return {
    onTable: rectangle([0, 0], table)[landmark.corner] as XY,
    byRectangle: corner,
    north: bearing(corner, along) - bearingOnTable,
  };
}
