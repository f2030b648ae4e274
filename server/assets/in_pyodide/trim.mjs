// Starts Pyodide under Node on a whole standard library in source, and overwrites that with the trimmed one.
// Usage: node trim.mjs PYODIDE_FOLDER LIBRARY_ZIP MODULE...

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, library, ...modules] = process.argv.slice(2);

try {
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL: library });
  pyodide.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
  pyodide.globals.get("write_stdlib")("/tmp/stdlib.zip", ...modules);
  writeFileSync(library, pyodide.FS.readFile("/tmp/stdlib.zip"));
} catch (error) {
  console.error(String(error)); // left alone, Node would quote a megabyte of minified source
  process.exit(1);
}
