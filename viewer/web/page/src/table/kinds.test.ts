import { expect, test } from "vitest";
import { drawableKinds, type Form, type Kind, type Look, pickedSooner } from "./kinds";

function kind(name: string, form: Form, look: Look, height = 0, width = 0): Kind {
  return {
    name,
    label: name,
    form,
    look,
    colour: "",
    height,
    width,
    is_bridge: false,
    base: 0,
    takes_openings: false,
    takes_tags: true,
  };
}

const KINDS = [
  kind("tarn", "area", "water"),
  kind("canal", "strip", "water", 0, 4),
  kind("statue", "model", "masonry"),
  kind("ditch", "strip", "water", 0, 0.5),
  kind("lane", "strip", "track", 0, 1),
  kind("orchard", "area", "trees", 2),
];
const names = (kinds: Kind[]) => kinds.map(({ name }) => name);

test("every kind but a model has a tool, with flat areas last", () => {
  expect(names(drawableKinds(KINDS))).toEqual(["orchard", "lane", "canal", "ditch", "tarn"]);
});

test("a finger picks a narrow strip before a wide one, and either before an area", () => {
  expect(names(KINDS.toSorted(pickedSooner))).toEqual(["statue", "ditch", "lane", "canal", "orchard", "tarn"]);
});
