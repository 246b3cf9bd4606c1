import { expect, test } from "vitest";
import { Box } from "../geometry/box";
import type { XY } from "../geometry/plane";
import type { Unit } from "../table/state";
import type { Display, Handle } from "./mode";
import { handleAt, type Screen, tapAt, touchAt } from "./picking";

const unit = (name: string, at: XY) => ({ name, squad: null, at, z: 0, size: [10, 6, 4] }) as Unit;

/** A plan on which a pixel is one length. Able's label lies over Baker. */
function screen(display: Display = {}): Screen {
  return {
    view: { ray: (pixel) => () => pixel, project: ([x, y]) => [x, y], scale: 1 },
    ground: { under: (ray) => ray(0), hexNear: () => undefined, holds: () => true, board: null },
    units: [unit("Able", [100, 100]), unit("Baker", [125, 75])],
    labels: [{ text: "Able", unit: "Able", look: "unit", box: new Box(70, 67, 60), point: [100, 100] }],
    display,
  };
}

test("a label picks its unit, but not over another figure", () => {
  expect(tapAt(screen(), [80, 75]).unit?.name).toBe("Able");
  expect(tapAt(screen(), [124, 75]).unit?.name).toBe("Baker");
});

test("when a place is wanted, only the figure itself takes a tap, though its label can still be dragged", () => {
  const aiming = screen({ wantsPlace: true });
  expect(tapAt(aiming, [80, 75]).unit).toBeUndefined();
  expect(tapAt(aiming, [100, 114]).unit).toBeUndefined();
  expect(tapAt(aiming, [100, 103]).unit?.name).toBe("Able");
  expect(touchAt(aiming, [80, 75]).unit?.name).toBe("Able");
});

test("the corner of a small shape leaves its middle alone", () => {
  const corner: Handle = { at: [207, 205, 0], look: "corner", rival: [200, 200, 0] };
  const shown = screen({ handles: [corner] });
  const held = (pixel: XY) => handleAt(shown, pixel, touchAt(shown, pixel));
  expect(held([203, 202])).toBeUndefined();
  expect(held([210, 208])).toBe(corner);
});
