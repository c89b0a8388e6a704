/** Starts Python in this worker, with Skerry installed. */

import { filesIn } from "./archive.js";
import { findSnapshot, keepSnapshot, release } from "./snapshot.js";

const PYODIDE = new URL("../pyodide/", import.meta.url).href;
/** The engine and its runtime. Any other compiled module only leads Python into these, as it is imported. */
const LIBRARY = /(__mypyc|^librt\/\w+)\..*\.so$/;

/**
 * Pyodide fetches its own files, and says nothing of how far they have come, nor if one is cut short.
 * @param {(bytes: number) => void} arrived
 * @returns {Promise<never>} Rejects when a download fails.
 */
function watchDownloads(arrived) {
  const plainFetch = fetch;
  return new Promise((_resolve, reject) => {
    /** @param {Response} response */
    const count = async (response) => {
      if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
      const reader = response.body.getReader();
      for (let part; (part = (await reader.read()).value);) arrived(part.length);
    };
    globalThis.fetch = (...request) => {
      const reply = plainFetch(...request);
      reply.then((response) => count(response.clone())).catch(reject);
      return reply;
    };
  });
}

/**
 * A snapshot holds Python's memory, but neither its files nor its libraries' code. So those are put in place
 * before Python starts, which gives the libraries the same addresses every time.
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Map<string, Uint8Array>} files
 */
function writeFiles(FS, folder, files) {
  for (const [name, content] of files) {
    FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]+$/, ""));
    if (LIBRARY.test(name)) FS.createPreloadedFile(folder, name, content, true, true);
    else FS.writeFile(`${folder}/${name}`, content, { canOwn: true });
  }
}

async function install() {
  const files = fetch(new URL("../skerry.bin", import.meta.url)).then(filesIn);
  files.catch(() => {}); // `watchDownloads` reports it.
  const [{ loadPyodide }, snapshot] = await Promise.all([import(`${PYODIDE}pyodide.js`), findSnapshot()]);
  const pyodide = await loadPyodide({
    indexURL: PYODIDE,
    /** @type {(FS: any, paths: {sitePackages: string}) => Promise<void>} */
    fsInit: async (FS, { sitePackages }) => writeFiles(FS, sitePackages, await files),
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  if (snapshot) release(snapshot);
  else
    await keepSnapshot(() => {
      pyodide.runPython("from skerry.browser.warming import warm_up; warm_up()");
      return pyodide.makeMemorySnapshot();
    });
  return pyodide;
}

/**
 * @param {(bytes: number) => void} [arrived] Told of each part of a download.
 * @returns {Promise<any>} Pyodide.
 */
export function startPython(arrived = () => {}) {
  return Promise.race([watchDownloads(arrived), install()]);
}

/**
 * Copies Python's bytes, and lets go of them.
 * @param {any} bytes
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function taken(bytes) {
  const copy = bytes.toJs();
  bytes.destroy();
  return copy;
}

/** @param {any} bytes Python's, in UTF-8. */
export const textOf = (bytes) => new TextDecoder().decode(bytes.toJs());
