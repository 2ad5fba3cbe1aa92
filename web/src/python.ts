// Downloading the game's archives, and starting Python on them.
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json";

declare const ARCHIVES: { path: string; size: number }[];

export const HOME = "/scorch";
const SLOW_START = 5000; // milliseconds
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export class DownloadError extends Error {}

export async function download(onProgress: (share: number) => void): Promise<Files> {
  const total = ARCHIVES.reduce((sum, archive) => sum + archive.size, 0);
  let received = 0;
  const unpacked = ARCHIVES.map(async ({ path, size }) => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path}: the server says ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        onProgress(received / total);
        output.enqueue(chunk);
      },
    });
    const data = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (data.byteLength !== size) throw new Error(`${path}: is not the file that it should be`);
    keepForWorker(path, data).catch(console.warn);
    return unzipSync(new Uint8Array(data));
  });
  try {
    return Object.assign({}, ...(await Promise.all(unpacked)));
  } catch (error) {
    throw new DownloadError(String(error));
  }
}

/** Or the worker, which starts later, would download it all again. It takes this cache over. */
async function keepForWorker(path: string, data: ArrayBuffer): Promise<void> {
  if (!globalThis.caches || (await caches.match(path))) return;
  const cache = await caches.open(`scorch ${new URL(".", location.href)} downloads`);
  await cache.put(path, new Response(data));
}

export async function startPython(files: Files): Promise<PyodideAPI> {
  const [wasm, stdLibURL] = [
    new Blob([files["pyodide.asm.wasm"] ?? ""], { type: "application/wasm" }),
    new Blob([files["python_stdlib.zip"] ?? ""]),
  ].map(URL.createObjectURL) as [string, string];
  const starting = loadPyodide({
    indexURL: `${wasm}#`, // so that the name which Pyodide adds to it is passed over
    stdLibURL,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFileContents.info, packages: {} }),
    env: { SCORCH_HOME: HOME, PYTHONPATH: "/packages" },
    async fsInit(system) {
      for (const [path, data] of Object.entries(files)) {
        if (path.startsWith("packages/")) writeFile(system, `/${path}`, data);
      }
    },
  });
  const pyodide = await unlessInvalid(starting, files["pyodide.asm.wasm"]);
  for (const url of [wasm, stdLibURL]) URL.revokeObjectURL(url);
  return pyodide;
}

/** Pyodide does not report that it cannot be compiled, and would wait for ever. */
function unlessInvalid<Started>(starting: Promise<Started>, wasm = new Uint8Array()) {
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
