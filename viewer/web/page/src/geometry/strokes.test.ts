import { expect, test } from "vitest";
import { distanceToSegment, oval, pairs, type XY } from "./plane";
import { closedUp, simplified } from "./strokes";

test("a simplified stroke keeps its ends and stays within the tolerance", () => {
  const wave = Array.from({ length: 200 }, (_, n): XY => [n / 10, Math.sin(n / 10)]);
  const corners = simplified(wave, 0.1);
  expect([corners[0], corners.at(-1)]).toEqual([wave[0], wave.at(-1)]);
  expect(corners.length).toBeLessThan(30);
  for (const point of wave) {
    const gaps = pairs(corners).map(([a, b]) => distanceToSegment(point, a, b));
    expect(Math.min(...gaps)).toBeLessThanOrEqual(0.1);
  }
});

test("a loop loses the tail that runs on past its start", () => {
  const loop = oval([0, 0], [20, 20], 0, 24);
  const overshot = [...loop, ...oval([0, 0], [19.8, 19.8], 0, 24).slice(0, 5)];
  expect(closedUp(overshot, 1)).toEqual(loop);
});
