// Bundles the web code into the Python package. Classic scripts, so that a copy on disk works.
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const out = "../src/bayesbook/built";
const common = { bundle: true, minify: true, target: "chrome90", charset: "utf8" };
const sheets = readdirSync("src/styles")
  .sort()
  .map((name) => `@import "./src/styles/${name}";`);

rmSync(out, { recursive: true, force: true });
await Promise.all([
  build({ ...common, entryPoints: ["src/entries/*.ts"], outdir: `${out}/site` }),
  build({ ...common, entryPoints: ["src/host/*.ts"], outdir: `${out}/host`, globalName: "host" }),
  build({
    ...common,
    stdin: { contents: sheets.join("\n"), loader: "css", resolveDir: "." },
    outfile: `${out}/site/book.css`,
    loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
  }),
]);
