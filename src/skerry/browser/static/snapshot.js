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
const PATIENCE_MS = 10_000;

/**
 * A page that Firefox keeps for its Back button may hold the store for good, and no start should wait for that.
 * @template T
 * @param {(snapshots: IDBObjectStore) => T} work
 * @param {IDBTransactionMode} [mode]
 * @returns {Promise<T>}
 */
function inStore(work, mode) {
  const late = new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_MS, "its store is busy"));
  return Promise.race([transact(SNAPSHOTS, work, mode), late]);
}

/** @returns {Promise<Uint8Array | undefined>} */
export function findSnapshot() {
  return inStore((snapshots) => snapshots.get(KEY), "readonly").then(
    (found) => found.result,
    () => undefined,
  );
}

/** @param {() => Uint8Array} make It is not called if storage is forbidden. */
export function keepSnapshot(make) {
  return inStore((snapshots) => snapshots.delete(OF_THIS_SITE))
    .then(make)
    .then(async (snapshot) => {
      await inStore((snapshots) => snapshots.put(snapshot, KEY));
      release(snapshot);
    })
    .catch((error) => console.warn("Skerry will start slowly next time too:", error));
}

/**
 * Frees its memory at once, by sending it to nobody. An idle worker may not collect it for a long time, and
 * `transfer(0)` does not free what IndexedDB gave.
 * @param {Uint8Array} snapshot
 */
export function release(snapshot) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [snapshot.buffer]);
  port1.close();
}

export function forgetSnapshot() {
  return inStore((snapshots) => snapshots.delete(OF_THIS_SITE)).catch(() => {});
}
