import { expect, test } from "vitest";
import { plainRefusal } from "./refusals";

test.each([
  [
    "C:\\club night\\a.toml, line 7: wood 'Copse': the outline crosses itself at (3, 3). List its corners in order round the edge.",
    "Copse: the outline crosses itself at (3, 3). Move a corner so that no two sides cross.",
  ],
  [
    "abbey-ridge: unit 'Able', at: (50, 3) is off the table. Keep x between 0 and 40 in, and y between 0 and 30 in.",
    "Able: (50, 3) is off the table. Keep east between 0 and 40 in, and north between 0 and 30 in.",
  ],
  ["table: wall 1, opening 1: Measure `from` along the path.", "Wall 1, opening 1: Measure from along the path."],
])("a refusal names no file, line or key", (words, plain) => {
  expect(plainRefusal(words, "TableError")).toBe(plain);
});

test("an error that really is about a file keeps its name", () => {
  expect(plainRefusal("a.toml: the disk is full.", "FileError")).toBe("a.toml: the disk is full.");
});
