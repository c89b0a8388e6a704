/** IndexedDB, as promises. */

/** @typedef {{name: string, version: number, stores: string[]}} Database */

/**
 * @param {Database} database
 * @returns {Promise<IDBDatabase>}
 */
function connect({ name, version, stores }) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => stores.forEach((store) => opening.result.createObjectStore(store));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * Each has a connection of its own: a browser may close one that a sleeping tab holds.
 * @template T
 * @param {Database} database
 * @param {(...stores: IDBObjectStore[]) => T} work
 * @param {IDBTransactionMode} [mode]
 * @returns {Promise<T>} Once it is on the disk. It is rejected with null if `work` aborts it.
 */
export async function transact(database, work, mode = "readwrite") {
  const connection = await connect(database);
  const transaction = connection.transaction(database.stores, mode, { durability: "strict" });
  connection.close();
  const outcome = work(...database.stores.map((store) => transaction.objectStore(store)));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(outcome);
    transaction.onabort = () => reject(transaction.error);
  });
}
