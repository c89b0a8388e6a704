/**
 * A copy of Python's memory with Skerry imported, from which later starts go on. Each browser makes its own,
 * since Pyodide lays itself out by what the browser can do. Where none can be kept, every start is a first one.
 */

import { transact } from "./transactions.js";

const SNAPSHOTS = { name: "skerry-python", version: 1, stores: ["snapshots"] };
const SITE = new URL("../../", import.meta.url).href;
/** A snapshot serves one release in one version of the browser. */
const KEY = [SITE, import.meta.url, navigator.userAgent];
const OF_THIS_SITE = IDBKeyRange.bound([SITE], [SITE, []]);

/** @returns {Promise<Uint8Array | undefined>} */
export function findSnapshot() {
  return transact(SNAPSHOTS, (snapshots) => snapshots.get(KEY)).then(
    (found) => found.result,
    () => undefined,
  );
}

/** @param {() => Uint8Array} make It is not called if storage is forbidden. */
export function keepSnapshot(make) {
  return transact(SNAPSHOTS, (snapshots) => snapshots.delete(OF_THIS_SITE))
    .then(make)
    .then(async (snapshot) => {
      await transact(SNAPSHOTS, (snapshots) => snapshots.put(snapshot, KEY));
      release(snapshot);
    })
    .catch((error) => console.warn("Skerry will start slowly next time too:", error));
}

/**
 * Frees its memory at once, in browsers that can. An idle worker may not collect it for a long time.
 * @param {Uint8Array} snapshot
 */
export function release(snapshot) {
  /** @type {any} */ (snapshot.buffer).transfer?.(0);
}

export function forgetSnapshot() {
  return transact(SNAPSHOTS, (snapshots) => snapshots.delete(OF_THIS_SITE)).catch(() => {});
}
