import { expect, test } from "vitest";
import { reverted } from "./undo";

const table = (able: number, anton: number) => ({
  unit: [
    { name: "Able", facing: able },
    { name: "Anton", facing: anton },
  ],
});
const turnAble = { before: table(0, 0), after: table(90, 0) };

test("undo leaves alone what someone else has changed since", () => {
  expect(reverted(table(90, 180), turnAble)).toEqual(table(0, 180));
});

test("undo refuses if someone else has changed the same unit", () => {
  expect(() => reverted(table(45, 0), turnAble)).toThrow("Someone else has changed that");
});

test("undo takes away a key that the edit added", () => {
  expect(reverted({ name: "Tuesday" }, { before: {}, after: { name: "Tuesday" } })).toStrictEqual({});
});
