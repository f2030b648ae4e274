// Bundles and minifies the page. web.py runs this in a scratch folder that holds a copy of web/.
// Usage: node esbuild.mjs BROWSER...   It writes out/, and esbuild's account of it as meta.json.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse, resolve } from "node:path";
import { build } from "esbuild";

/** `import all from "every:screen"` gives a folder's files by name. web/js/every.d.ts has the types. */
const LISTS = {
  screen: { folder: "web/js/screens", ending: ".js", imported: "* as" },
  catalogue: { folder: "web/words", ending: ".ftl", imported: "" },
  "code-catalogue": { folder: "web/words", ending: ".ftl", imported: "", suffix: "?code" },
};

function listModule({ folder, ending, imported, suffix = "" }) {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .sort();
  const imports = files.map((file, index) => `import ${imported} file${index} from "./${file}${suffix}";`);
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

/** A message of the page at /code, which goes on over indented lines, and blank ones between them. */
const CODE_MESSAGE = /^code-.*(?:[\r\n]+ .*)*/gm;

const onDemand = {
  name: "on-demand",
  setup({ onLoad }) {
    onLoad({ filter: /\.ftl$/ }, ({ path, suffix }) => {
      const text = readFileSync(path, "utf8");
      const contents = suffix
        ? `\n${text.match(CODE_MESSAGE)?.join("\n")}\n`
        : text.replace(CODE_MESSAGE, "");
      return { contents, loader: "text" };
    });
    // esbuild makes a chunk for each set of entries that share code. As these share all of app.js, a start fetches it as one.
    onLoad({ filter: /(clip-dialog|code-page)\.js$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(resolve("web/js/app.js"))};`,
    }));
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
      loader: { ".woff2": "file" },
      plugins: [everyFile, onDemand],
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
