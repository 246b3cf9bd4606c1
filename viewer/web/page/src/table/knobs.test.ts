import { expect, test } from "vitest";
import { distance, type XY, type XYZ } from "../geometry/plane";
import { knobAngles, knobAt } from "./knobs";

const [STEM, ROOM] = [34, 44];
const tank = (at: XY, facing: number) => ({ at, facing, size: [12, 6, 5] as XYZ });

test("a knob stands ahead of its unit when there is room", () => {
  expect(knobAngles([tank([0, 0], 90), tank([300, 0], 270)], STEM, ROOM, () => true)).toEqual([0, 0]);
});

test("two knobs are always more than a finger apart", () => {
  for (let gap = 10; gap < 130; gap += 10) {
    for (let turn = 0; turn < 144; turn++) {
      const [first, second] = [tank([0, 0], 30 * (turn % 12)), tank([gap, 0], 30 * Math.floor(turn / 12))];
      const [one = 0, other = 0] = knobAngles([first, second], STEM, ROOM, () => true);
      expect(distance(knobAt(first, one, STEM), knobAt(second, other, STEM))).toBeGreaterThan(30);
    }
  }
});

test("a knob that would be off the screen goes behind its unit", () => {
  expect(knobAngles([tank([10, 0], 270)], STEM, ROOM, ([x]) => x > 0)).toEqual([180]);
});
