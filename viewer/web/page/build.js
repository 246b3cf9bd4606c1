// Bundles the page into ../static. With --check it writes nothing, and fails if what is there is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { relative } from "node:path";
import { build } from "esbuild";

process.chdir(import.meta.dirname);
const licences = new Map();
for (const name of ["three", "preact"]) {
  licences.set(`LICENSE-${name}.txt`, await readFile(`node_modules/${name}/LICENSE`, "utf8"));
}

const { outputFiles } = await build({
  entryPoints: { app: "src/main.tsx", "front/front": "src/front/main.tsx" },
  outdir: "../static",
  bundle: true,
  minify: true,
  lineLimit: 400,
  target: ["es2022", "safari16"],
  legalComments: "none",
  banner: {
    js: "/* Crestline, built from viewer/web/page. Includes three.js and Preact, whose licences are at the end. */",
  },
  // The bundle travels alone in an exported page, so it carries the licences itself.
  footer: { js: [...licences].map(([name, text]) => `/* ${name}\n${text}*/`).join("\n") },
  write: false,
});

for (const [name, text] of [...outputFiles.map((file) => [relative("../static", file.path), file.text]), ...licences]) {
  const path = `../static/${name}`;
  if (!process.argv.includes("--check")) {
    await writeFile(path, text);
  } else if (text !== (await readFile(path, "utf8").catch(() => ""))) {
    console.error(
      `viewer/web/static/${name} is out of date. Run "npm run build" in viewer/web/page and commit the result.`,
    );
    process.exitCode = 1;
  }
}
