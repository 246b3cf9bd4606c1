import { expect, test } from "vitest";
import { rectangle } from "../geometry/plane";
import { storeyBelow, storeyOf } from "./storeys";

const slab = (width: number, top: number) => ({ polygons: [[rectangle([0, 0], [width, 4])]], bottom: top - 0.2, top });
const SLABS = [slab(3, 6), slab(6, 3)];

test("a model keeps its storey, and comes down where that floor ends", () => {
  expect([1, 5, 8].map((x) => storeyBelow(SLABS, [x, 2], 6))).toEqual([6, 3, undefined]);
});

test("a model under a floor is not on it", () => {
  expect([0, 3].map((z) => storeyOf(SLABS, { at: [1, 2], z }))).toEqual([undefined, 3]);
});
