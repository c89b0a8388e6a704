/**
 * The games in IndexedDB, as JSON documents by key. One tab owns them at a time: it is named beside them, and
 * every write checks that name in its own transaction, so a tab that was taken over can change nothing.
 */

import { transact } from "./transactions.js";

/** The version is that of what is stored. A new one takes a migration in `onupgradeneeded`, and a fixture. */
const GAMES = { name: "skerry", version: 1, stores: ["documents", "owner"] };
const TAB = crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @returns {Promise<string>} All the documents, as one JSON object. This tab owns them from now on. */
export async function takeOver() {
  const read = await transact(GAMES, (documents, owner) => {
    owner.put(TAB, "tab");
    return [documents.getAllKeys(), documents.getAll()];
  });
  const [keys, texts] = read.map((request) => /** @type {string[]} */ (request.result));
  return `{${keys.map((key, index) => `${JSON.stringify(key)}:${texts[index]}`).join()}}`;
}

/** @param {Record<string, object | null>} changed Null deletes a document. */
export function write(changed) {
  return transact(GAMES, (documents, owner) => {
    const asked = owner.get("tab");
    asked.onsuccess = () => asked.result === TAB || owner.transaction.abort();
    for (const [key, document] of Object.entries(changed)) {
      if (document) documents.put(JSON.stringify(document), key);
      else documents.delete(key);
    }
  }).catch((error) => Promise.reject(error ?? new DOMException("", "TakenOver")));
}
