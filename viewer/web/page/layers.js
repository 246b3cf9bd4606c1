// Fails if a file imports from a layer above its own, or a library that its layer may not use.
// Imports of types count. Cycles within a layer are found by Biome's noImportCycles.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

/** The folders of src from the bottom up, each with its libraries. A layer may import those listed before it. */
const LAYERS = {
  geometry: [],
  table: [],
  client: [],
  stage: ["three"],
  photo: ["three"],
  widgets: ["preact"],
  app: ["preact"],
  panels: ["preact"],
  editor: ["preact"],
  modes: ["preact"],
  shell: ["preact"],
  style: [],
  front: ["preact"],
  "main.tsx": ["preact"],
};
const ORDER = Object.keys(LAYERS);
const IMPORT = /(?:^import |^(?:import|export|\}).* from |\bimport\()"([^"]+)"/gm;

const topOf = (path) => path.split("/")[0];

function* faultsIn(file, text) {
  const layer = topOf(file);
  if (!ORDER.includes(layer)) {
    yield "is in no layer. Move it, or add its folder to layers.js.";
    return;
  }
  const libraries = file.endsWith(".test.ts") ? [...LAYERS[layer], "vitest"] : LAYERS[layer];
  const reachable = ORDER.slice(0, ORDER.indexOf(layer) + 1);
  for (const [, target] of text.matchAll(IMPORT)) {
    if (!target.startsWith(".")) {
      if (!libraries.includes(topOf(target))) yield `imports ${target}, which ${layer} may not use.`;
    } else if (!reachable.includes(topOf(posix.join(posix.dirname(file), target)))) {
      yield `imports ${target}, which is above ${layer}. Move the shared part down, or pass it in.`;
    }
  }
}

process.chdir(`${import.meta.dirname}/src`);
for (const file of readdirSync(".", { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
  for (const fault of faultsIn(file.replaceAll(sep, "/"), readFileSync(file, "utf8"))) {
    console.error(`src/${file} ${fault}`);
    process.exitCode = 1;
  }
}
