// Bundles scripts or styles. Reads esbuild's options as JSON and prints the files as JSON.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const { outputFiles } = await build({
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  outdir: "out",
  write: false,
  external: ["*.woff2"],
  ...JSON.parse(readFileSync(0, "utf8")),
});
console.log(JSON.stringify(Object.fromEntries(outputFiles.map((f) => [basename(f.path), f.text]))));
