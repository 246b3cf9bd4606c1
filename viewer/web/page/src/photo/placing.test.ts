/** Photographs are taken here by three.js's own camera, which shares no code with the one that is recovered. */
import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { between, distance, plus, rectangle, times, type XY, type XYZ } from "../geometry/plane";
import { boxOf } from "../table/outlines";
import { tracingError } from "./accuracy";
import { type Camera, pointsAt, tapError } from "./camera";
import { type Marks, marksOf, nearEdgeOf, shotOf, withNearEdge } from "./marking";
import { cameraOverTable, type Shot } from "./placing";

const PIXELS: XY = [2000, 1500];
const TABLE: XY = [72, 48];
const LENS = 26;
const CORNERS = rectangle([0, 0], TABLE);
const A4 = { name: "A4", size: [11.69, 8.27] as XY, level: 0 };

function photographer(from: XYZ, at: XY): (point: XY, z?: number) => XY {
  const focal = (LENS * Math.hypot(...PIXELS)) / Math.hypot(36, 24);
  const camera = new PerspectiveCamera((Math.atan(PIXELS[1] / 2 / focal) * 360) / Math.PI, PIXELS[0] / PIXELS[1]);
  camera.up.set(0, 0, 1);
  camera.position.set(...from);
  camera.lookAt(...at, 0);
  camera.updateMatrixWorld();
  return (point, z = 0) => {
    const { x, y } = new Vector3(...point, z).project(camera);
    return [((1 + x) * PIXELS[0]) / 2, ((1 - y) * PIXELS[1]) / 2];
  };
}

const shotFrom = (marks: Marks) => shotOf(marks, PIXELS, LENS) as Shot;
const traced = (shot: Shot, pixel: XY, z: number) => pointsAt(cameraOverTable(shot) as Camera, PIXELS, z)(pixel) as XY;

describe("a rectangle that lies anyhow", () => {
  const see = photographer([30, -25, 70], [36, 24]);
  const cases = [0, 1, 2, 3].flatMap((corner) => [1, 3].map((next) => ({ corner, next })));

  test.each(cases)("is placed by corner $corner and the edge towards the one $next on", ({ corner, next }) => {
    const level = corner;
    const roof = boxOf({ centre: [30, 20], size: A4.size, facing: 25 + 80 * corner }).map((point) => see(point, level));
    const at = CORNERS[corner] as XY;
    const landmark = [see(at), see(between(at, CORNERS[(corner + next) % 4] as XY))];
    const points = [...roof.toReversed(), ...landmark];
    const shot = shotFrom({ points, table: TABLE, reference: { ...A4, level }, tableCorner: corner, height: 70 });
    for (const z of [0, 4]) expect(distance(traced(shot, see([60, 40], z), z), [60, 40])).toBeLessThan(0.01);
    expect(shotFrom(marksOf(shot))).toEqual(shot);
  });

  test("with no landmark keeps distances, and puts the picture's middle at the table's", () => {
    const points = boxOf({ centre: [30, 20], size: A4.size, facing: 70 }).map((point) => see(point));
    const shot = shotFrom({ points, table: TABLE, reference: A4 });
    expect(distance(traced(shot, times(PIXELS, 0.5), 0), [36, 24])).toBeLessThan(1e-6);
    expect(distance(traced(shot, see([5, 5]), 0), traced(shot, see([45, 35], 3), 3))).toBeCloseTo(50, 1);
  });
});

test("the edge that was named keeps its name when another becomes the near one", () => {
  const points: XY[] = [
    [1000, 1400],
    [1900, 760],
    [1000, 100],
    [100, 740],
  ];
  const named = shotFrom(withNearEdge({ points, table: TABLE }, 2));
  expect(nearEdgeOf(named)).toBe(2);
  const reopened = marksOf(named);
  const moved = reopened.points.map((point): XY => (point[0] === 100 ? [100, 800] : point));
  const after = shotFrom({ ...reopened, points: moved });
  expect(after.corners).toEqual(moved);
  expect(nearEdgeOf(after)).toBe(1);
});

describe("the estimate of error", () => {
  let seed = 1;
  const uniform = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const sheet = boxOf({ centre: [20, 15], size: A4.size, facing: 20 });
  const bySheet = { table: TABLE, reference: A4, tableCorner: 0 };

  test.each([
    { name: "the table", from: [36, -35, 60], at: [36, 24], marked: CORNERS, marks: { table: TABLE } },
    { name: "a sheet, near", from: [20, -2, 42], at: [20, 14], marked: [...sheet, [0, 0], [35, 0]], marks: bySheet },
    { name: "a sheet, far", from: [36, -20, 70], at: [36, 24], marked: [...sheet, [0, 0], [60, 0]], marks: bySheet },
  ])("from $name holds for shaky taps, and is not far too large", ({ from, at, marked, marks }) => {
    const see = photographer(from as XYZ, at as XY);
    const points = (marked as XY[]).map((point) => see(point));
    const exact = shotFrom({ ...marks, points });
    const estimate = tracingError(exact, 4);
    const shaky = (pixel: XY) => plus(pixel, times([normal(), normal()], tapError(exact)));
    const shows = (place: XY) => see(place, 4).every((value, axis) => value > 0 && value < (PIXELS[axis] as number));
    const places = Array.from({ length: 13 * 9 }, (_, n): XY => [6 * (n % 13), 6 * Math.floor(n / 13)]).filter(shows);
    const worsts = Array.from({ length: 100 }, () => {
      const tagged = LENS * Math.exp(0.05 * normal());
      const camera = cameraOverTable(shotOf({ ...marks, points: points.map(shaky) }, PIXELS, tagged) as Shot) as Camera;
      const pointAt = pointsAt(camera, PIXELS, 4);
      return Math.max(...places.map((place) => distance(pointAt(shaky(see(place, 4))) as XY, place)));
    }).sort((a, b) => a - b);
    expect(worsts[89]).toBeLessThan(estimate);
    expect(worsts[99]).toBeGreaterThan(estimate / 2);
  });
});
