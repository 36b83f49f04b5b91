// Pyodide as it comes: its defaults, the whole standard library and the wheel as source.

async function load() {
  const wheel = fetch("rules_core.whl").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await wheel, "wheel");
  const { answer } = pyodide.pyimport("rules_core.bridge");
  postMessage("ready");
  return answer;
}

const bridge = load();

self.onmessage = async ({ data }) => postMessage({ id: data.id, json: (await bridge)(data.json) });
