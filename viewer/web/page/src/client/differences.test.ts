import { expect, test } from "vitest";
import { changedKeys, rebased } from "./differences";

const line = (...xs: number[]) => xs.map((x) => [x, 0]);

test("only the keys that differ are sent, so that others' edits of the rest stand", () => {
  const old = { name: "Able", at: [1, 2], z: 3 };
  expect(changedKeys(old, { name: "Able", at: [5, 6] })).toEqual({
    before: { at: [1, 2], z: 3 },
    after: { at: [5, 6] },
  });
});

test("a second corner, dragged before the first was answered, leaves the first where it was put", () => {
  expect(rebased(line(1, 2, 3), line(9, 2, 3), line(1, 2, 8))).toEqual(line(9, 2, 8));
});

test("a point is never made of two others", () => {
  expect(rebased([1, 1], [5, 1], [1, 7])).toEqual([1, 7]);
});
