import { expect, test } from "vitest";
import { typedLength } from "./lengths";

test.each([
  ["2.5", 2.5],
  [" .5 ", 0.5],
  ["-3", -3],
  ["6ft", 72],
  ["6 Feet", 72],
  ["5' 6", 66],
  ["5’6”", 66],
  ["5 ft. 6 1/2 in", 66.5],
  ['3 1/2"', 3.5],
  ["3-1/2″", 3.5],
  ["1½", 1.5],
  ["127 mm", 5],
  ["2.54cm", 1],
  ["1.27 meters", 50],
])("%s is %d inches", (typed, inches) => expect(typedLength(typed, "in")).toBe(inches));

test("a bare number is in the table's units, and the rest are converted to them", () => {
  expect(["6", "6ft", "1.8m", "7mm"].map((typed) => typedLength(typed, "cm"))).toEqual([6, 182.88, 180, 0.7]);
});

test.each(["", "tall", "6 furlongs", "1,5", "1/0", "0/0", "3 4", "2m 5", "5ft 6cm", "Infinity", "0x10"])(
  "%j is no length",
  (typed) => expect(typedLength(typed, "in")).toBeUndefined(),
);
