// Starting Python on the game's archives, and passing bytes to and from it.
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json";
import type { Downloads, Files } from "./archives";

export const HOME = "/scorch";
const SLOW_START = 5000; // milliseconds

/** The engine is compiled while the rest is still coming, or being unpacked. */
export async function startPython({ engine, files }: Downloads): Promise<PyodideAPI> {
  const [pyodide] = await Promise.all([engine.then((wasm) => startEngine(wasm, files)), files]);
  return pyodide;
}

async function startEngine(wasm: BufferSource, files: Promise<Files>): Promise<PyodideAPI> {
  const [wasmURL, stdLibURL] = [
    new Blob([wasm], { type: "application/wasm" }),
    new Blob([]), // the standard library comes with the other files
  ].map(URL.createObjectURL) as [string, string];
  const starting = loadPyodide({
    indexURL: `${wasmURL}#`, // so that the name which Pyodide adds to it is passed over
    stdLibURL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFileContents.info, packages: {} }),
    env: { SCORCH_HOME: HOME, PYTHONPATH: "/python_stdlib.zip:/packages" },
    async fsInit(system) {
      // If they fail to come, that has been reported, and Python must not start.
      const all = await files.catch(() => new Promise<never>(() => {}));
      for (const [path, data] of Object.entries(all)) writeFile(system, `/${path}`, data);
    },
  });
  const pyodide = await unlessInvalid(starting, wasm);
  for (const url of [wasmURL, stdLibURL]) URL.revokeObjectURL(url);
  return pyodide;
}

/** Pyodide does not report that it cannot be compiled, and would wait for ever. */
function unlessInvalid<Started>(starting: Promise<Started>, wasm: BufferSource) {
  return new Promise<Started>((succeed, fail) => {
    const check = setTimeout(() => WebAssembly.compile(wasm).catch(fail), SLOW_START);
    starting.then(succeed, fail).finally(() => clearTimeout(check));
  });
}

export function writeFile(system: PyodideAPI["FS"], path: string, data: Uint8Array): void {
  system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  system.writeFile(path, data);
}

export interface Pixels {
  indexes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

/** A copy, since what Python lends is only good during the call. */
export function bytesOf(lent: PyBuffer): Uint8Array<ArrayBuffer> {
  return pixelsOf(lent).indexes;
}

export function pixelsOf(lent: PyBuffer): Pixels {
  const view = lent.getBuffer("u8");
  try {
    const [height = 0, width = 1] = view.shape;
    return { indexes: (view.data as Uint8Array).slice(), width, height };
  } finally {
    view.release();
  }
}
