// A tab of the game with no browser: the page's own modules and game_core in Pyodide, over a storage and a
// server that the test holds.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const MODULES = [
  "network/carried",
  "network/outbox",
  "network/player",
  "player/bests",
  "player/sync",
  "race/finishing",
  "saved/moving",
  "saved/records",
  "storage/settings",
  "storage/storage",
];
/** What stands in for each module that needs a document. */
const STAND_INS = {
  "engine.js": `import { Fault } from "../words/fault.js";
    export const painter = { setLook() {} };
    export function ask(request, values = {}) {
      if (request === "lap.celebrate") return shown.push(values.moment);
      const { answer, error } = JSON.parse(askPython(request, JSON.stringify(values)));
      if (error) throw new Fault(error);
      return answer;
    }`,
  "i18n.js": "export const t = (key) => key, lookUp = t, language = () => 'en';",
  "toast.js": "export const toast = (text) => shown.push(text);",
  "history-entry.js": "export const entryValue = null;",
  "site.js":
    "export const hasServer = true, storageScope = '', apiUrl = (route) => 'http://server.invalid' + route;",
};

const standIns = {
  name: "stand-ins",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const contents = STAND_INS[path.split(/[\\/]/).at(-1)];
      return contents ? { contents } : null;
    }),
};
const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((name) => `export * from "./${name}.js";`).join(""),
    resolveDir: inRepository("web/js"),
  },
  bundle: true,
  write: false,
  globalName: "page",
  plugins: [standIns],
});

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/home/pyodide/game_core", inRepository("game_core"));
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
const askPython = pyodide.pyimport("game_core.client.game").Game(() => {}).ask;
export const ask = (request, values) => JSON.parse(askPython(request, JSON.stringify(values))).answer;

export const BOARD = { course: "5555", mode: "time-attack", rules: 1 };
/** Flat out after a wait of so many ticks. With none it takes 4020 ms, and with three 4070. */
export const lap = (wait = 0) => ({ ...BOARD, inputs: [...(wait ? [[0, wait]] : []), [4, 242]] });
export const ANN = { id: "ann", token: "ann's", name: "Ann" };

/** A `localStorage` that holds these records. Its `room` is how many keys fit. */
export function storageOf(records = {}) {
  const storage = Object.create({
    room: Number.POSITIVE_INFINITY,
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (!(key in storage) && Object.keys(storage).length >= storage.room) throw new Error("full");
      storage[key] = text;
    },
  });
  for (const [key, value] of Object.entries(records)) storage[`lockline.1.${key}`] = JSON.stringify(value);
  return storage;
}

export const refusal = (status, code, values, headers) =>
  Response.json({ code, values }, { status, headers });

/**
 * Gives the modules' exports, with `shown` (toasts and celebrations), `timers`, `routes`, which a test may
 * change, and `posted`, each lap that was sent with its token.
 */
export function openTab(storage = storageOf({ player: ANN }), changedRoutes = {}) {
  const [shown, timers, posted] = [[], [], []];
  const routes = {
    "POST /session": () => new Response(null, { status: 204 }),
    "PUT /session": () => ({}),
    "POST /players": () => ({ id: "guest", token: "guest's", name: "Guest" }),
    "GET /me": ({ token }) => ({ id: token.slice(0, -2), name: "Ann", has_code: false, hidden: false }),
    "GET /me/bests": () => ({ bests: [], assisted_bests: [] }),
    "POST /runs": () => ({ time_ms: 4020 }),
    "DELETE /me/token": () => ({}),
    ...changedRoutes,
  };
  async function fetch(url, { method, headers, body }) {
    const request = {
      token: headers.get("Authorization")?.slice("Bearer ".length),
      body: body && JSON.parse(body),
    };
    if (url.pathname === "/runs") posted.push(request);
    const reply = await routes[`${method} ${url.pathname}`](request); // a missing route is no network
    return reply instanceof Response ? reply : Response.json(reply);
  }
  const window = { setTimeout: (run, ms) => timers.push({ run, ms }) };
  const listen = { addEventListener() {} };
  const globals = { askPython, shown, fetch, window, localStorage: storage, document: listen, ...listen };
  const page = new Function(...Object.keys(globals), `${outputFiles[0].text}; return page;`)(
    ...Object.values(globals),
  );
  return { ...page, shown, timers, routes, posted };
}

/** Let every request that can be answered be so, and those that follow from it. */
export async function settle() {
  for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
}
