// One Python, for one run of one driver, in a worker of the frame that screens/code/sandbox.js makes.
//
// The frame keeps it from the page and the network. This keeps it from the worker's own JavaScript, whose memory
// has no cap: WebAssembly can call only its imports, and all but a few are cut off before the driver is read.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @typedef {{python: WebAssembly.Module, library: ArrayBuffer, game: ArrayBuffer, lock: import("pyodide").Lockfile, snapshot?: Uint8Array}} Files */

const MAX_MEMORY = 256 * 2 ** 20;
const MAX_REPORTED = 8_000_000; // bytes: the longest lap, and all that it may print in JSON's longest spelling
const REPORT_MS = 50; // a message for each tick would cost more than the tick
const SIGINT = 2;
const POLLS_PER_SIGNAL = 1000;
const REFUSED = -63; // EPERM
const WRITING = 0o1103; // O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. A file's contents are in JavaScript's memory.
/** Reading files and clocks, writing reports, and Python's calls into itself. */
const HARMLESS =
  /^(fd_(read|seek|close|fdstat_get|write)|__syscall_(\w*stat(64|at)|getcwd)|clock_\w+|random_get|emscripten_(get_now|date_now|get_heap_max)|_(tzset|localtime|gmtime|mktime)_js|_PyEM_TrampolineCall_JS|_Py_CheckEmscriptenSignals_Helper)$/;
/** Imports that are allowed with some arguments. @type {Record<string, (...values: number[]) => boolean>} */
const LIMITED = {
  __syscall_openat: (_folder, _path, flags) => !(flags & WRITING),
  emscripten_resize_heap: (bytes) => bytes >>> 0 <= MAX_MEMORY,
};
const PREPARE = `
import gc, signal, sys
sys.path.append("/lib/game_core.zip")
from game_core.driver.reporting import report_run
del sys.meta_path[3:]  # those that import JavaScript's objects
for name in [name for name in sys.modules if name.split(".")[0] in ("js", "pyodide_js")]:
    del sys.modules[name]
signal.signal(signal.SIGINT, signal.SIG_IGN)
gc.collect()
`;

let locked = false;
let unsent = "";
const decoder = new TextDecoder();

class Forbidden extends Error {}

/** @param {WebAssembly.ModuleImports} imports which are changed in place, as Pyodide links to them later too */
function guard(imports) {
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== "function" || HARMLESS.test(name)) continue;
    /** @param {number[]} values */
    const guarded = (...values) => {
      if (!locked || LIMITED[name]?.(...values)) return original(...values);
      if (name === "emscripten_resize_heap") return 0;
      if (name.startsWith("__syscall_")) return REFUSED;
      throw new Forbidden(name);
    };
    imports[name] = Object.assign(guarded, original);
  }
}

/** Pyodide takes only URLs, so it is given its files through the two functions that it loads them with. @param {Files} files */
async function startPython({ python, library, game, lock, snapshot }) {
  globalThis.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_, imports = {}) => {
    guard(imports.env);
    return { module: python, instance: await WebAssembly.instantiate(python, imports) };
  };
  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    lockFileContents: lock,
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  pyodide.FS.writeFile("/lib/game_core.zip", new Uint8Array(game));
  if (!snapshot) pyodide.runPython(PREPARE);
  return pyodide;
}

function sendReports() {
  if (unsent) postMessage({ text: unsent });
  unsent = "";
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} job for game_core/driver/reporting.py
 */
function run(pyodide, job) {
  let [polls, reported, sentAt] = [0, 0, 0];
  /** @param {Uint8Array} bytes */
  function write(bytes) {
    reported += bytes.length;
    if (reported <= MAX_REPORTED) unsent += decoder.decode(bytes);
    sendIfDue();
    return bytes.length;
  }
  function sendIfDue() {
    if (performance.now() < sentAt + REPORT_MS) return;
    sentAt = performance.now();
    sendReports();
  }
  function poll() {
    if (++polls % POLLS_PER_SIGNAL) return 0;
    sendIfDue();
    return SIGINT;
  }
  pyodide.setStdout({ write });
  pyodide.setStderr({ write: (bytes) => bytes.length });
  // Python looks here for a signal as it runs. A buffer that the page could write to would need cross-origin isolation.
  const signals = Object.defineProperty({}, 0, { get: poll, set() {} });
  pyodide.globals.set("job", job);
  pyodide.setInterruptBuffer(Object(signals));
  // `runPython` would need the imports that are cut off.
  const { _PyRun_SimpleString, stringToNewUTF8 } = Object(pyodide)._module;
  const program = stringToNewUTF8("report_run(job, 1)");
  locked = true;
  _PyRun_SimpleString(program);
}

addEventListener(
  "message",
  async ({ data: files }) => {
    try {
      const pyodide = await startPython(files);
      postMessage({ ready: true, snapshot: files.snapshot ? null : pyodide.makeMemorySnapshot() });
      const { data: job } = await new Promise((resolve) => addEventListener("message", resolve));
      run(pyodide, job);
      throw new Error("Python has ended."); // which is no news after a last report
    } catch (error) {
      sendReports();
      postMessage({ failed: String(error), forbidden: error instanceof Forbidden });
    }
  },
  { once: true },
);
