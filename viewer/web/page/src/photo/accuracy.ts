/**
 * How far off a tracing may be.
 *
 * Each source of error is moved in turn by its standard error: each marked point, across and down; the traced point
 * itself; and the focal length. The camera is worked out again, and the shifts of a point on the table are summed in
 * squares. The answer is a multiple of that, at the worst place that the picture shows. It grows quickly with
 * the distance from a small rectangle. A lens's distortion, and a wrong size or height, are not counted.
 */
import { distance, plus, type XY } from "../geometry/plane";
import { type Camera, pixelOf, pointsAt, tapError } from "./camera";
import { cameraOverTable, type Shot, tableOf } from "./placing";

/** Enough that nine tracings in ten have no point further off. */
const STANDARD_ERRORS = 2.5;
/** The table is tried at this many steps each way. */
const STEPS = 24;

/** The error on the table top and on things up to `tallest` high. It is infinite if the marks fix nothing. */
export function tracingError(shot: Shot, tallest: number): number {
  const camera = cameraOverTable(shot);
  const others = [...slipped(shot).map((each) => cameraOverTable(each)), cameraOverTable(shot, 1)];
  if (!camera || !others.every((other) => other !== null)) return Infinity;
  const errors = [0, tallest].flatMap((level) => errorsAt(level, shot, camera, others));
  return errors.length ? STANDARD_ERRORS * Math.max(...errors) : Infinity;
}

/** The standard error at each place that the picture shows, at one height. */
function errorsAt(level: number, shot: Shot, camera: Camera, others: Camera[]): number[] {
  const pointAt = pointsAt(camera, shot.pixels, level);
  const otherPointsAt = others.map((other) => pointsAt(other, shot.pixels, level));
  return grid(tableOf(shot)).flatMap((place) => {
    const pixel = pixelOf(camera, shot.pixels, [...place, level]);
    if (!pixel?.every((value, axis) => value >= 0 && value <= (shot.pixels[axis] as number))) return [];
    const found = [
      ...otherPointsAt.map((otherPointAt) => otherPointAt(pixel)),
      ...slips(shot).map((slip) => pointAt(plus(pixel, slip))),
    ];
    return Math.hypot(...found.map((point) => (point ? distance(point, place) : Infinity)));
  });
}

function slips(shot: Shot): XY[] {
  return [
    [tapError(shot), 0],
    [0, tapError(shot)],
  ];
}

/** The shot with each marked point moved in turn, each way. */
function slipped(shot: Shot): Shot[] {
  const variants = (points: XY[]) =>
    points.flatMap((point, n) => slips(shot).map((slip) => points.with(n, plus(point, slip))));
  const byCorners = variants(shot.corners).map((corners) => ({ ...shot, corners }));
  const { placing } = shot;
  const landmark = placing?.landmark;
  if (!landmark) return byCorners;
  const byLandmark = variants(landmark.pixels).map((pixels) => ({
    ...shot,
    placing: { ...placing, landmark: { ...landmark, pixels: pixels as [XY, XY] } },
  }));
  return [...byCorners, ...byLandmark];
}

function grid([width, depth]: XY): XY[] {
  const shares = Array.from({ length: STEPS + 1 }, (_, n) => n / STEPS);
  return shares.flatMap((east) => shares.map((north): XY => [east * width, north * depth]));
}
