// node compile.mjs PYODIDE_MJS STANDARD_LIBRARY ARCHIVE OPTIMIZE
// Has Pyodide turn each .py file of a zip archive into a .pyc, in place.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, zipfile

HASH_BASED = (0b11).to_bytes(4, "little")  # As py_compile writes it: see PEP 552.

with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            header = importlib.util.MAGIC_NUMBER + HASH_BASED + importlib.util.source_hash(content)
            name, content = name + "c", header + marshal.dumps(code)
        compiled.writestr(name, content)
`;

const [loader, library, archive, optimize] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(loader).href);
  const pyodide = await loadPyodide({
    indexURL: dirname(loader),
    stdLibURL: library,
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.FS.writeFile("/in.zip", readFileSync(archive));
  pyodide.globals.set("optimize", Number(optimize));
  pyodide.runPython(COMPILE);
  writeFileSync(archive, pyodide.FS.readFile("/out.zip"));
} catch (error) {
  // Left alone, Node would print the failing line, and Pyodide's lines are a megabyte long.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
