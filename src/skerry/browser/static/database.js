/**
 * The games in IndexedDB, as JSON documents by key. One tab owns them at a time: it is named beside them, and
 * every write checks that name in its own transaction, so a tab that was taken over can change nothing.
 */

/** The version of what is stored. A new one takes a migration in `onupgradeneeded`, and a fixture. */
const FORMAT = 1;
const STORES = ["documents", "owner"];
const TAB = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("skerry", FORMAT);
    opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * Each has a connection of its own: a browser may close one that a sleeping tab holds.
 * @param {(documents: IDBObjectStore, owner: IDBObjectStore) => void} work
 * @returns {Promise<void>} Once it is on the disk.
 */
async function transact(work) {
  const database = await connect();
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  database.close();
  work(transaction.objectStore("documents"), transaction.objectStore("owner"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "TakenOver"));
  });
}

/** @returns {Promise<string>} All the documents, as one JSON object. This tab owns them from now on. */
export async function takeOver() {
  /** @type {IDBRequest[]} */
  let read = [];
  await transact((documents, owner) => {
    owner.put(TAB, "tab");
    read = [documents.getAllKeys(), documents.getAll()];
  });
  const [keys, texts] = read.map((request) => /** @type {string[]} */ (request.result));
  return `{${keys.map((key, index) => `${JSON.stringify(key)}:${texts[index]}`).join()}}`;
}

/** @param {Record<string, object | null>} changed Null deletes a document. */
export function write(changed) {
  return transact((documents, owner) => {
    const asked = owner.get("tab");
    asked.onsuccess = () => asked.result === TAB || owner.transaction.abort();
    for (const [key, document] of Object.entries(changed)) {
      if (document) documents.put(JSON.stringify(document), key);
      else documents.delete(key);
    }
  });
}
