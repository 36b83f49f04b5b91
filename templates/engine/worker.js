// Answers requests with Python, as a SharedWorker or as a plain one. It knows nothing of any page.

import { LoadError, loadPython } from "./python.js";

/** @import { Setup, Status, ToPage, ToWorker } from "./protocol.js" */
/** @typedef {{postMessage(message: ToPage): void, onmessage: unknown}} Port */

const life = Math.random();
/** @type {Set<Port>} */
const ports = new Set();
/** @type {Status} */
const status = { state: "loading", loaded: 0, total: 0, reason: null };
/** @type {Promise<(json: string) => string> | undefined} */
let bridge;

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

if ("onconnect" in self) {
  self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
} else serve(/** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self)));
