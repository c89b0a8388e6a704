/** Starts Python in this worker, with Skerry installed. */

const SITE_PACKAGES = "/lib/python3.13/site-packages";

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

async function install() {
  const indexURL = new URL("../pyodide/", import.meta.url).href;
  const [pyodide, skerry] = await Promise.all([
    import(`${indexURL}pyodide.js`).then(({ loadPyodide }) => loadPyodide({ indexURL })),
    fetch(new URL("../skerry.zip", import.meta.url)).then((reply) => reply.arrayBuffer()),
  ]);
  pyodide.unpackArchive(skerry, "zip", { extractDir: SITE_PACKAGES });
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
