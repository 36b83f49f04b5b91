// node compile.mjs PYODIDE_MJS STANDARD_LIBRARY OPTIMIZE ENVIRONMENT_JSON
// Has Pyodide compile modules. Reads {file name: source} and writes {file name: content of its
// .pyc}, both as JSON with the values in base64.

import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const COMPILER = `
import base64, importlib.util, json, marshal

HASH_BASED = (0b11).to_bytes(4, "little")  # As py_compile writes it: see PEP 552.

def pyc(name, source, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    stamp = importlib.util.source_hash(source)
    return importlib.util.MAGIC_NUMBER + HASH_BASED + stamp + marshal.dumps(code)

def compile_all(sources, optimize):
    return json.dumps({
        name: base64.b64encode(pyc(name, base64.b64decode(source), optimize)).decode()
        for name, source in json.loads(sources).items()
    })

compile_all
`;

const [loader, library, optimize, env] = process.argv.slice(2);
try {
  const sources = await text(process.stdin);
  const { loadPyodide } = await import(pathToFileURL(loader).href);
  const pyodide = await loadPyodide({
    indexURL: dirname(loader),
    stdLibURL: library,
    env: JSON.parse(env),
    stdout: console.error,
  });
  process.stdout.write(pyodide.runPython(COMPILER)(sources, Number(optimize)));
} catch (error) {
  // Left alone, Node would print the failing line, and Pyodide's lines are a megabyte long.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
