import { expect, test, vi } from "vitest";
import type { Ruling } from "../table/rulings";
import { Asker } from "./asker";
import type { Source } from "./source";

/** An asker whose questions wait until `answer` is called. */
function slowAsker() {
  const asked: string[] = [];
  const waiting: (() => void)[] = [];
  const ask = (question: string) => {
    asked.push(question);
    return new Promise<Ruling>((resolve) => waiting.push(() => resolve({ question } as Ruling)));
  };
  const source: Source = { live: true, state: vi.fn(), ask };
  const answer = () => {
    waiting.shift()?.();
    return new Promise((resolve) => setTimeout(resolve));
  };
  return { asker: new Asker({ source, redraw: vi.fn() }), asked, answer };
}

test("of the questions put while one is on its way, only the latest is sent", async () => {
  const { asker, asked, answer } = slowAsker();
  for (const question of ["first", "second", "third"]) asker.ask(question, {});
  await answer();
  expect(asker.busy).toBe(true);
  await answer();
  expect(asked).toEqual(["first", "third"]);
  expect(asker.ruling?.question).toBe("third");
  expect(asker.busy).toBe(false);
});

test("an answer that comes after the question was cleared is dropped", async () => {
  const { asker, answer } = slowAsker();
  asker.ask("sight", {});
  asker.clear();
  await answer();
  expect(asker.ruling).toBeNull();
});
