import { expect, test } from "vitest";
import type { XY } from "../geometry/plane";
import type { Keys } from "./keys";
import { entryIn, extentOf, type KitPiece, kitDocument, pieceOf, setDown, unusedName, withPieces } from "./kits";
import type { Feature } from "./state";

const box = (centre: XY, size: XY, facing?: number) => ({ centre, size, ...(facing ? { facing } : {}) });
const barn: KitPiece = {
  name: "Barn",
  kind: "building",
  unit: "in",
  entry: { outline: box([30, 9], [7, 4], 40), height: 3 },
};
const gate: KitPiece = {
  name: "Gate",
  kind: "wall",
  unit: "mm",
  entry: {
    path: [
      [100, 50],
      [354, 50],
    ],
    width: 12.7,
    openings: [{ from: 25.4, to: 50.8, top: 25.4 }],
    data: { height: 7 },
  },
};

test("a box faces the way that is asked, however it stood when it was kept", () => {
  expect(setDown(barn, "in", [10, 20], 90)).toEqual({ outline: box([10, 20], [7, 4], 90), height: 3 });
});

test("every length is converted, and the user's own data is not", () => {
  expect(setDown(gate, "in", [10, 20], 90)).toEqual({
    path: [
      [10, 25],
      [10, 15],
    ],
    width: 0.5,
    openings: [{ from: 1, to: 2, top: 1 }],
    data: { height: 7 },
  });
});

test("a hill's contours, holes and summit turn together, and it stands on the table", () => {
  const contours = [{ outer: box([10, 10], [8, 8]), holes: [box([8, 8], [1, 1])] }, box([10, 12], [2, 2])];
  const hill: KitPiece = { name: "Hill", kind: "hill", unit: "in", entry: { contours, summit: [10, 12], level: 3 } };
  expect(setDown(hill, "in", [0, 0], 90)).toEqual({
    contours: [{ outer: box([0, 0], [8, 8], 90), holes: [box([-2, 2], [1, 1], 90)] }, box([2, 0], [2, 2], 90)],
    summit: [2, 0],
  });
});

test("a kit's file holds every piece, on its table and clear of the rest", () => {
  const barns = Array.from({ length: 20 }, (_, n) => ({ ...barn, name: `Barn ${n}` }));
  const document = kitDocument(barns, "cm");
  const entries = document.building as Keys[];
  expect(entries.map(({ name }) => name)).toEqual(barns.map(({ name }) => name));
  expect(entryIn({ ...barn, unit: "cm", entry: entries[19] as Keys }, "in")).toMatchObject(entryIn(barn, "in"));
  const extents = entries.map(extentOf);
  const size = document.size as XY;
  for (const [low, high] of extents) {
    expect(Math.min(...low, size[0] - high[0], size[1] - high[1])).toBeGreaterThan(0);
    const met = extents.filter(([a, b]) => a[0] < high[0] && low[0] < b[0] && a[1] < high[1] && low[1] < b[1]);
    expect(met).toHaveLength(1);
  }
});

test("keeping a piece twice keeps one, and a different piece of that name replaces nothing", () => {
  const taller = { ...barn, entry: { ...barn.entry, height: 5 } };
  const metric: KitPiece = { ...barn, unit: "cm", entry: setDown(barn, "cm", [5, 5], 10) };
  const kit = withPieces([barn], [metric, taller]);
  expect(kit).toEqual([{ ...taller, name: "Barn 2" }, barn]);
  expect(withPieces(kit, [taller])).toEqual(kit);
});

test("names are numbered, whatever their case", () => {
  expect([unusedName("Barn", []), unusedName("Barn", ["barn", "Barn 2"])]).toEqual(["Barn", "Barn 3"]);
});

test("a part of a ruin stands for the whole, and a model is no piece", () => {
  const ruin = { name: "Chapel", outline: box([5, 5], [6, 4]) };
  const wall = { kind: "wall", index: 0, name: "Chapel wall", entry: gate.entry } as Feature;
  expect(pieceOf(wall, { ruin: [ruin] }, "in")).toEqual({ name: "Chapel", kind: "ruin", unit: "in", entry: ruin });
  const model = { ...wall, kind: "mesh", entry: { path: "tower.stl", at: [1, 1] } };
  expect(pieceOf(model, { mesh: [model.entry] }, "in")).toBeUndefined();
});
