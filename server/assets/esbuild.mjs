// Bundles and minifies the page. web.py runs this in a scratch folder that holds a copy of web/.
// Usage: node esbuild.mjs BROWSER...   It writes out/, and esbuild's account of it as meta.json.

import { readdirSync, writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import { build } from "esbuild";

/** `import all from "every:screen"` gives a folder's files by name. web/js/every.d.ts has the types. */
const LISTS = {
  screen: { folder: "web/js/screens", ending: ".js", imported: "* as" },
  catalogue: { folder: "web/words", ending: ".ftl", imported: "" },
};

function listModule({ folder, ending, imported }) {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort();
  const imports = files.map((file, index) => `import ${imported} file${index} from "./${file}";`);
  const entries = files.map((file, index) => `"${parse(file).name}": file${index}`);
  return { contents: `${imports.join("")} export default {${entries}};`, resolveDir: resolve(folder) };
}

const everyFile = {
  name: "every",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^every:/ }, ({ path }) => ({ path: path.split(":")[1], namespace: "every" }));
    onLoad({ filter: /./, namespace: "every" }, ({ path }) => listModule(LISTS[path]));
  },
};

const shared = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: process.argv.slice(2),
  outbase: "web",
  outdir: "out",
  tsconfigRaw: {}, // not that of whatever folder the cache is in
  logLevel: "error",
};

try {
  const [{ metafile }] = await Promise.all([
    build({
      ...shared,
      entryPoints: ["web/js/boot.js", "web/js/app.js", "web/page.css"],
      format: "esm",
      splitting: true,
      chunkNames: "js/[name]-[hash]",
      assetNames: "fonts/[name]",
      loader: { ".woff2": "file", ".ftl": "text" },
      plugins: [everyFile],
      sourcemap: true,
      metafile: true,
    }),
    build({ ...shared, entryPoints: ["web/js/old-browser.js"], target: "es2015" }),
    build({ ...shared, entryPoints: ["web/js/export-loader.js", "web/js/export-launcher.js"] }),
    // Not a module: in a frame with no origin, Chromium starts no worker from one.
    build({ ...shared, entryPoints: ["web/js/sandbox-worker.js"], external: ["node:*", "ws"] }),
  ]);
  writeFileSync("meta.json", JSON.stringify(metafile));
} catch {
  process.exit(1); // esbuild has said what is wrong, and where
}
