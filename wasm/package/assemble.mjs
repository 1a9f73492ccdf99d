// Lays out the package from src/ and the bindings in build/.
//   node assemble.mjs FOLDER VERSION

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const [folder, version] = process.argv.slice(2);
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const write = (path, text) => writeFileSync(join(folder, path), `${text}\n`);

const wasm = readFileSync(here("build/dreamduel.wasm"));
writeFileSync(here("build/inlined.js"), `export default "${wasm.toString("base64")}";\n`);
writeFileSync(here("build/inlined.d.ts"), "declare const base64: string;\nexport default base64;\n");

const entries = ["index", "slim"];
const bundle = {
  absWorkingDir: here("."),
  entryPoints: entries.map((entry) => `src/${entry}.ts`),
  bundle: true,
  target: "es2022",
  // The raw bindings have the same names, and a stack trace should not say `applyAction2`.
  keepNames: true,
};
buildSync({ ...bundle, format: "esm", outdir: folder });
buildSync({
  ...bundle,
  format: "cjs",
  platform: "node",
  outdir: join(folder, "cjs"),
  // Jest's jsdom environment hides these two globals.
  banner: {
    js: '"use strict";\nconst { TextDecoder, TextEncoder } = globalThis.TextDecoder ? globalThis : require("util");',
  },
});

// Node's `import` and both sets of types lead to the CommonJS build, so that there is one error class and one brand.
write("cjs/package.json", JSON.stringify({ type: "commonjs", sideEffects: false }));
for (const entry of entries) {
  const names = Object.keys(createRequire(import.meta.url)(resolve(folder, `cjs/${entry}.js`)));
  write(`cjs/${entry}.mjs`, `export { ${names.join(", ")} } from "./${entry}.js";`);
  write(`${entry}.d.ts`, `export * from "./cjs/${entry}.js";`);
}

const { name, ...manifest } = JSON.parse(readFileSync(here("manifest.json"), "utf8"));
write("package.json", JSON.stringify({ name, version, ...manifest }, null, 2));
writeFileSync(join(folder, "dreamduel.wasm"), wasm);
cpSync(here("README.md"), join(folder, "README.md"));
cpSync(here("../../LICENSE"), join(folder, "LICENSE"));
cpSync(here("../../schemas"), join(folder, "schemas"), { recursive: true });
