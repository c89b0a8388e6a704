/** The one seam between the page and what stands behind it: a server, or a worker in this browser. */

const server = {
  /** Whether there is no server, and so no other device. */
  standalone: false,
  /** Of this page. */
  path: location.pathname,
  /** @param {string} address A page's path, with any query and fragment. Gives what to share. */
  link: (address) => location.origin + address,
  /** @param {string} address The same. Gives what to go to. */
  destination: (address) => address,
  /**
   * @param {string} url
   * @param {{method: string, headers: Record<string, string>, body?: Blob | string}} request
   */
  fetch: (url, request) => fetch(url, request),
  /** @param {string} room */
  connect: (room) => new WebSocket(`${location.origin.replace("http", "ws")}/_/rooms/${room}/socket`),
};

/** @type {typeof server} On the site, browser/static/frame.js supplies it. */
export const backend = /** @type {any} */ (globalThis).backend ?? server;
