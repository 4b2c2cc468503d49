// Bundles the web code into the Python package. Classic scripts, so that a copy on disk works.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { transform } from "lightningcss";
import { decompress } from "wawoff2";
import { buildCalculator } from "./build-calculator.js";
import { explorerBuilds } from "./build-explorers.js";
import { FLOOR } from "./floor/browsers.js";

const out = "../src/bayesbook/built";

/** d3-array builds a few functions as it loads, which would put them in every bundle, used or not. */
const unusedD3 = {
  name: "unused-d3",
  setup: ({ onLoad }) =>
    onLoad({ filter: /d3-array\.mjs$/ }, ({ path }) => ({
      contents: read(path).replace(
        /^((?:const|var) \w+ = )((?:bisector|Blur2|shuffler)\(.*|\w+\.(?:left|right));$/gm,
        "$1/* @__PURE__ */ (() => $2)();",
      ),
    })),
};
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  metafile: true,
  plugins: [unusedD3],
  target: [`chrome${FLOOR.chrome}`, `ios${FLOOR.ios}`],
  // iOS 14 has it, but for one rare form, on account of which esbuild would refuse all of it.
  supported: { destructuring: true },
};
const read = (path) => readFileSync(path, "utf8");

// Whole fonts, which the book's build cuts down to what its pages use.
const textFonts = {
  "@fontsource/noto-serif-bengali": /-bengali-bengali-[47]00-normal\.woff2$/,
  "@fontsource/noto-serif": /-(latin|latin-ext|greek|math)-[47]00-normal\.woff2$/,
};

/** Each is unpacked too, which would take Python seconds at every build and every `assign`. */
async function copyFonts(folder, pattern) {
  for (const name of readdirSync(folder).filter((name) => pattern.test(name))) {
    const packed = readFileSync(`${folder}/${name}`);
    writeFileSync(`${out}/fonts/${name}`, packed);
    writeFileSync(`${out}/fonts/${name.replace(".woff2", ".ttf")}`, await decompress(packed));
  }
}

/** Lightning CSS rewrites what esbuild leaves too new, such as `margin-inline`. */
async function stylesheet(contents, outfile) {
  const stdin = { contents, loader: "css", resolveDir: "." };
  const result = await build({ ...common, stdin, outfile, write: false });
  const targets = { chrome: FLOOR.chrome << 16, ios_saf: FLOOR.ios << 16 };
  const { code } = transform({ code: result.outputFiles[0].contents, targets, minify: true });
  writeFileSync(outfile, code);
  return result;
}

function licenceOf(name) {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled but has no licence file`);
  const { version } = JSON.parse(read(`${folder}/package.json`));
  return { name, version, text: read(`${folder}/${file}`).trim() };
}

function bundledPackages(results) {
  const inputs = results.flatMap((result) => Object.keys(result.metafile.inputs));
  return inputs.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
}

rmSync(out, { recursive: true, force: true });
mkdirSync(`${out}/fonts`, { recursive: true });
await copyFonts("node_modules/katex/dist/fonts", /\.woff2$/);
for (const [name, pattern] of Object.entries(textFonts)) {
  await copyFonts(`node_modules/${name}/files`, pattern);
}

// The book's build writes its own @font-face rules, and host/katex-markup.ts its own stacks and sizes.
const REPLACED = /[^{}]*(@font-face|\.vlist|\.reset-size|\.mfrac>)[^{}]*{[^}]*}/g;
const katexCss =
  read("node_modules/katex/dist/katex.min.css").replace(REPLACED, "") +
  read("src/host/katex-markup.css");
const sheets = readdirSync("src/styles")
  .sort()
  .map((name) => `@import "./src/styles/${name}";`);

const results = await Promise.all([
  build({ ...common, entryPoints: ["src/entries/*.ts"], outdir: `${out}/site` }),
  build({ ...common, entryPoints: ["src/host/*.ts"], outdir: `${out}/host`, globalName: "host" }),
  ...explorerBuilds(`${out}/site`).map((options) => build({ ...common, ...options })),
  buildCalculator(common, `${out}/site`),
  // Scripts that the build writes into a page or completes with data.
  build({ ...common, entryPoints: ["src/inline/*.ts"], outdir: `${out}/inline` }),
  stylesheet(katexCss, `${out}/katex.css`),
  stylesheet(sheets.join("\n"), `${out}/theme.css`),
  stylesheet(read("src/revision/revision.css"), `${out}/revision.css`),
]);

const packages = new Set([...Object.keys(textFonts), ...bundledPackages(results.flat())]);
writeFileSync(`${out}/licences.json`, JSON.stringify([...packages].sort().map(licenceOf)));
