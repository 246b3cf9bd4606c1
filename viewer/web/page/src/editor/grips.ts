/** The handles that reshape an outline or a path. */
import type { App } from "../app/app";
import type { Drag, Handle, Touch } from "../app/mode";
import { bearing, between, boundsOf, distance, minus, pairs, plus, turned, type XY, type XYZ } from "../geometry/plane";
import { boxOf, type Centred, type Part, pointsOf, type Shape } from "../table/outlines";

export interface Reshaping {
  app: App;
  /** The height at which the handles stand. */
  level(point: XY): number;
  /** A drag that shows each new shape, and keeps the last. */
  drag(shapeAt: (point: XY) => Shape, level: number): Drag;
  chosen: number | undefined;
  choose(corner: number): void;
}

/** In pixels. Handles closer than this are left out until the user zooms in. */
const ROOM = 20;

export function gripsFor({ shape, closed }: Part, work: Reshaping): Handle[] {
  const middle = between(...boundsOf(pointsOf(shape)));
  const rival: XYZ = [...middle, work.level(middle)];
  const grip = (at: XY, look: Handle["look"], shapeAt: (point: XY) => Shape): Handle => ({
    at: [...at, work.level(at)],
    look,
    // The + of a straight path is at its very middle.
    ...(look === "add" && !closed ? { reach: ROOM / 2 } : { rival }),
    drag: (_: Touch) => work.drag(shapeAt, work.level(at)),
  });
  if (!Array.isArray(shape)) return centredGrips(shape, work, grip);
  const room = ROOM * work.app.view.scale;
  const corners: Handle[] = [];
  shape.forEach((corner, n) => {
    const last = corners.at(-1);
    if (last && n !== work.chosen && shape.length > 8 && distance(last.at, corner) < room) return;
    const look = n === work.chosen ? "chosen" : "corner";
    corners.push({ ...grip(corner, look, (point) => shape.with(n, point)), tap: () => work.choose(n) });
  });
  const middles = pairs(shape, closed).flatMap(([a, b], n) =>
    distance(a, b) > 3 * room ? [grip(between(a, b), "add", (point) => shape.toSpliced(n + 1, 0, point))] : [],
  );
  return [...middles, ...corners];
}

type Grip = (at: XY, look: Handle["look"], shapeAt: (point: XY) => Shape) => Handle;

/** Each corner stretches the shape from the opposite one, and a knob turns it. */
function centredGrips(shape: Centred, { app: { ground, view } }: Reshaping, grip: Grip): Handle[] {
  const { centre, size, facing = 0 } = shape;
  const corners = boxOf(shape).map((corner) => {
    const fixed = minus(centre, minus(corner, centre));
    return grip(corner, "corner", (point) => ({
      ...shape,
      centre: ground.tidied(between(fixed, point)),
      size: ground.tidied(turned(minus(point, fixed), -facing).map(Math.abs) as XY),
    }));
  });
  const ahead = plus(centre, turned([0, size[1] / 2 + 34 * view.scale], facing));
  return [...corners, grip(ahead, "turn", (point) => ({ ...shape, facing: Math.round(bearing(centre, point)) % 360 }))];
}
