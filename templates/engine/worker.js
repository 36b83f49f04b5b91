// Answers requests with Python, as a SharedWorker or as a plain one. It knows nothing of any page.

import { LoadError, loadPython } from "./python.js";

/** @import { Setup, Status, ToPage, ToWorker } from "./protocol.js" */
/** @typedef {{postMessage(message: ToPage): void, onmessage: unknown}} Port */

const IDLE_MS = 200;
const life = 1 + Math.random();
const shared = "onconnect" in self;
/** @type {Set<Port>} */
const ports = new Set();
/** @type {Status} */
const status = { state: "loading", loaded: 0, total: 0, reason: null };
/** @type {Promise<(json: string) => string> | undefined} */
let bridge;
let lastRequest = 0;

function report() {
  for (const port of ports) port.postMessage({ life, status });
}

/** @param {number} bytes */
function count(bytes) {
  const percent = () => Math.floor((100 * status.loaded) / status.total);
  const before = percent();
  status.loaded += bytes;
  if (percent() > before) report();
}

/** @param {Setup} setup */
async function load(setup) {
  status.total = Object.values(setup.manifest.files).reduce((sum, file) => sum + file.size, 0);
  try {
    const pyodide = await loadPython(setup, count);
    const { answer } = pyodide.pyimport("rules_core.bridge");
    status.state = "ready";
    report();
    if (shared) importAhead(pyodide, setup.manifest.packages);
    return answer;
  } catch (error) {
    const reason = error instanceof LoadError ? error.reason : "crashed";
    if (reason === "crashed") console.error(error);
    // A worker remembers a failed import for life. Closing gives the next attempt a new one.
    self.close();
    Object.assign(status, { state: "failed", reason });
    report();
    return new Promise(() => {});
  }
}

/**
 * Imports the rest of the core between requests, so that later pages find their game ready.
 * @param {{pyimport(name: string): unknown}} pyodide
 * @param {string[]} packages
 */
async function importAhead(pyodide, packages) {
  lastRequest = performance.now();
  for (const name of packages) {
    do await new Promise((resume) => setTimeout(resume, 10));
    while (performance.now() - lastRequest < IDLE_MS);
    try {
      pyodide.pyimport(name);
    } catch {
      // The request that needs this package will report what is wrong with it.
    }
  }
}

/** @param {Port} port @param {number} id @param {string} json */
async function reply(port, id, json) {
  const answer = await /** @type {NonNullable<typeof bridge>} */ (bridge);
  if (!ports.has(port)) return;
  try {
    port.postMessage({ id, json: answer(json) });
  } catch (error) {
    // After anything but a Python exception Pyodide is unusable. Pages then start another.
    const fatal = /** @type {Error} */ (error).name !== "PythonError";
    if (fatal) self.close();
    port.postMessage({ id, fault: `${error}`, fatal });
  }
  lastRequest = performance.now();
}

/** @param {Port} port */
function serve(port) {
  port.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
    if ("start" in data) {
      bridge ??= load(data.start);
      ports.add(port);
      port.postMessage({ life, status });
    } else if ("bye" in data) ports.delete(port);
    else reply(port, data.id, data.json);
  };
}

if (shared) {
  self.addEventListener("connect", (event) => serve(/** @type {MessageEvent} */ (event).ports[0]));
} else serve(/** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self)));
