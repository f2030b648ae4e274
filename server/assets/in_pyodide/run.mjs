// Starts stock Pyodide under Node and has it write the trimmed standard library.
// Usage: node run.mjs PYODIDE_FOLDER OUTPUT_ZIP MODULE...

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, output, ...modules] = process.argv.slice(2);

/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: folder });

try {
  pyodide.runPython(readFileSync(new URL("trim.py", import.meta.url), "utf8"));
  pyodide.globals.get("write_stdlib")("/tmp/stdlib.zip", ...modules);
  writeFileSync(output, pyodide.FS.readFile("/tmp/stdlib.zip"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
