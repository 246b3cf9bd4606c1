import { expect, test } from "vitest";
import type { XY } from "../geometry/plane";
import { openingAt } from "./openings";

const PATH: XY[] = [
  [0, 0],
  [6, 0],
  [6, 5],
];

test("a door is measured along the path, round its bends", () => {
  expect(openingAt("door", [6.2, 2], PATH, 5, 1)).toEqual({ from: 7, to: 9, top: 2.5 });
});

test("an opening stays within the length and height of its wall", () => {
  expect(openingAt("window", [6, 9], PATH, 1.5, 1)).toEqual({ from: 10, to: 11, sill: 0.5, top: 1 });
});
