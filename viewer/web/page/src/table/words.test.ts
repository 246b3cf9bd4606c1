import { expect, test } from "vitest";
import { counted, percent } from "./words";

test("only the impossible is 0%, and only the certain is 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("just over one move is not one move", () => {
  expect([1, 1.001, 2.5].map((count) => counted(count, "move"))).toEqual(["1 move", "1.01 moves", "2.5 moves"]);
});
