import { expect, test } from "vitest";
import { distance } from "../geometry/plane";
import { freshSquadName, huddle, shortName } from "./squads";

test("only a model that is numbered for its squad goes by its number", () => {
  expect(shortName({ name: "Ash 10", squad: "Ash" })).toBe("10");
  expect(shortName({ name: "Ash leader", squad: "Ash" })).toBe("Ash leader");
  expect(shortName({ name: "Ash 1", squad: null })).toBe("Ash 1");
});

test("a new squad's name starts no other name", () => {
  expect(freshSquadName(["alpha 3", "Bravo", "Charlies"])).toBe("Charlie");
});

test("a huddle keeps to free ground, and no two bases overlap", () => {
  const places = huddle([0, 0], 10, 1.5, ([x]) => x > 0);
  expect(places.filter(([x]) => x > 0)).toHaveLength(10);
  const gaps = places.flatMap((a, n) => places.slice(0, n).map((b) => distance(a, b)));
  expect(Math.min(...gaps)).toBeCloseTo(1.5);
});
