import { expect, test } from "vitest";
import { rectangle } from "../geometry/plane";
import { partsOf, replacing, slid } from "./outlines";

const square = (low: number, high: number) => rectangle([low, low], [high, high]);

test("a contour that slides takes those above it along, and leaves those below", () => {
  const hill = { contours: [square(0, 9), square(2, 7), square(3, 4)], summit: [3.5, 3.5] };
  expect(slid(hill, 1, [1, 1])).toEqual({ contours: [square(0, 9), square(3, 8), square(4, 5)], summit: [4.5, 4.5] });
});

test("a model slides with no tail of digits, and its file is not taken for a line", () => {
  const model = { path: "tower.stl", at: [0.1, 0.1] };
  expect(slid(model, 0, [0.2, 0.2])).toEqual({ at: [0.3, 0.3] });
  expect(partsOf(model, 0)).toEqual([]);
});

test("replacing a hole changes one key, and leaves the entry as it was", () => {
  const entry = { name: "Copse", outline: { outer: square(0, 9), holes: [square(1, 2), square(5, 6)] } };
  expect(replacing(entry, ["outline", "holes", 1], square(4, 7))).toEqual({
    outline: { outer: square(0, 9), holes: [square(1, 2), square(4, 7)] },
  });
  expect(entry.outline.holes[1]).toEqual(square(5, 6));
});
