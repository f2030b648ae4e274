// Runs a driver, which may be a stranger's, and gives back its buttons. docs/bots.md says what this promises.
//
// A frame with no origin, which may load nothing, starts a worker for each run. No worker runs a second driver,
// so none can leave anything for the next. What a worker says is only ever read as a driver's own words.

import { h } from "../../dom/dom.js";
import { runtimeFiles } from "../../engine/runtime.js";
import { DRIVER_LIMITS } from "../../generated/constants.js";
import { unpacked } from "../../hosting/unpack.js";
import { Fault } from "../../words/fault.js";
import { failure, Reports } from "./sandbox-reports.js";

/**
 * @typedef {{source: string, course: string, mode: string}} Job
 * @typedef {import("./sandbox-reports.js").Outcome} Outcome
 */

const START_SECONDS = 60;
const RUN_SECONDS = 60;
const { patience, grace } = DRIVER_LIMITS;

/** @type {Promise<Window> | undefined} */
let frame;
/** A worker that has run no driver. @type {Promise<MessagePort> | undefined} */
let spare;

/** @param {import("../../engine/downloads.js").Download} file */
async function download({ url, packedAt }) {
  const reply = await fetch(packedAt ?? url);
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return (packedAt ? unpacked(reply, "") : reply).arrayBuffer();
}

async function makeFrame() {
  const { wasm, lock, sandbox } = runtimeFiles();
  const files = [sandbox.frame, sandbox.script, sandbox.library, sandbox.game, wasm];
  const [page, script, library, game, python] = await Promise.all(files.map(download));
  const srcdoc = new TextDecoder().decode(page);
  const element = h("iframe", { hidden: true, sandbox: "allow-scripts", srcdoc });
  await new Promise((resolve) => {
    element.addEventListener("load", resolve);
    document.body.append(element);
  });
  const inside = /** @type {Window} */ (element.contentWindow);
  inside.postMessage({ script, library, game, python, lock }, "*", [script, library, game, python]);
  return inside;
}

/** @returns {Promise<MessagePort>} through which the worker is given a job, or null to end it */
async function startWorker() {
  frame ??= makeFrame();
  const inside = await frame.catch((error) => {
    frame = undefined;
    throw error;
  });
  const { port1: port, port2 } = new MessageChannel();
  inside.postMessage(null, "*", [port2]);
  const { ready, failed } = await new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, START_SECONDS * 1000, { failed: "timeout" });
  });
  if (ready) return port;
  endWorker(port);
  throw new Error(failed);
}

/** @param {MessagePort} port */
function endWorker(port) {
  port.postMessage(null);
  port.close();
}

function spareWorker() {
  spare ??= startWorker().catch(({ message }) => {
    spare = undefined;
    throw new Fault({ code: "sandbox_failed", values: { cause: message } });
  });
  return spare;
}

/** Downloads the sandbox and starts a worker, but runs no driver. Any failure is left for a run to report. */
export const warmUp = () => spareWorker().catch(() => {});

/**
 * The inputs are a whole lap only if there is no error, and their time is for the caller to replay.
 * @param {Job} job
 * @param {AbortSignal} [signal] ends the run, which then rejects with the signal's reason
 * @returns {Promise<Outcome>} rejects with a Fault if the sandbox cannot be started
 */
export async function runDriver(job, signal = new AbortController().signal) {
  const offered = spareWorker();
  const port = await offered;
  signal.throwIfAborted();
  if (spare !== offered) return runDriver(job, signal); // another run has taken it
  spare = undefined;
  warmUp();
  const outcome = await follow(port, job, signal).finally(() => endWorker(port));
  signal.throwIfAborted();
  return outcome;
}

/**
 * Seconds are counted as they are noticed, so that a page that was busy or asleep does not blame the driver.
 * @param {MessagePort} port
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome>}
 */
function follow(port, { source, course, mode }, signal) {
  let [clock, seconds, silent] = [0, 0, 0];
  return new Promise((resolve) => {
    const reports = new Reports(resolve);
    signal.addEventListener("abort", () => reports.end(null));
    clock = setInterval(() => {
      if (++silent > patience + grace) reports.end(failure("driver_slow", { seconds: patience }));
      if (++seconds > RUN_SECONDS) reports.end(failure("driver_long", { seconds: RUN_SECONDS }));
    }, 1000);
    port.onmessage = ({ data: { text, forbidden } }) => {
      silent = 0;
      if (typeof text === "string") reports.read(text);
      else reports.end(forbidden ? failure("driver_forbidden") : failure("driver_crashed"));
    };
    port.postMessage(JSON.stringify({ source, course, mode, patience }));
  }).finally(() => clearInterval(clock));
}

// For the browser's console, and for tests and benchmarks.
Object.assign(Object(window).lockline, { runDriver });
