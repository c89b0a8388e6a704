/**
 * Runs in the shell's frame, once for each page: it fetches that page from the shell, and becomes it. The
 * page's scripts reach the shell through `globalThis.backend`, which page/static/js/kit/backend.js describes.
 */

import { asQuery, pathIn } from "./addresses.js";

/** @type {import("./shell.js").Shell | undefined} */
const shell = /** @type {any} */ (parent).shell;
const SITE = new URL("../../", import.meta.url);

/** As much of a WebSocket as the page uses. */
class Line {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;
  #port;

  /** @param {MessagePort} port */
  constructor(port) {
    this.#port = port;
    port.onmessage = ({ data }) => (data ? this.onmessage?.({ data }) : this.onclose?.());
    queueMicrotask(() => {
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }

  /** @param {string} text */
  send(text) {
    this.#port.postMessage(text);
  }

  close() {
    this.#port.postMessage("");
    this.#port.onmessage = null;
  }
}

/** @param {import("./shell.js").Shell} shell */
function backendOn(shell) {
  return {
    standalone: true,
    path: pathIn(location),
    /** @param {string} address */
    link: (address) => SITE.href + asQuery(address),
    /** @param {string} address */
    destination: (address) => location.pathname + asQuery(address),
    /** @param {string} room */
    connect: (room) => new Line(shell.connect(room)),
    /**
     * @param {string} url
     * @param {{method: string, headers: Record<string, string>, body?: Blob | string}} request
     */
    async fetch(url, { method, headers, body = "" }) {
      const bytes =
        typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
      const tokens = headers.Authorization?.replace("Bearer ", "") ?? "";
      const { content, type, status } = await shell.request({ method, url, body: bytes, tokens });
      return new Response(content, { status, headers: { "Content-Type": type } });
    },
  };
}

/** Makes each link to a page one to the site, so that it can be copied, or opened in a new tab. */
function relink() {
  for (const link of document.querySelectorAll("a[href^='/']"))
    link.setAttribute("href", SITE.href + asQuery(link.getAttribute("href") ?? ""));
}

/**
 * Following such a link must not reload the shell.
 * @param {MouseEvent} event
 */
function followInPlace(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (link?.pathname !== SITE.pathname || link.origin !== SITE.origin || modified || event.defaultPrevented)
    return;
  event.preventDefault();
  location.assign(location.pathname + link.search + link.hash);
}

/** @param {import("./shell.js").Shell} shell */
async function becomeThePage(shell) {
  const backend = backendOn(shell);
  const html = await shell.page(backend.path);
  Object.assign(globalThis, { backend });
  // In a task of this window's own. After the shell's promise, WebKit gives the page the shell's address.
  setTimeout(() => write(shell, html));
}

/**
 * @param {import("./shell.js").Shell} shell
 * @param {string} html
 */
function write(shell, html) {
  document.open(); // It drops every listener, so ours come after.
  document.write(html);
  document.close();
  addEventListener("click", followInPlace);
  new MutationObserver(relink).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["href"],
  });
  relink();
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...state) => {
    replaceState(...state);
    shell.mirror();
  };
  new MutationObserver(shell.mirror).observe(document.documentElement, { attributes: true });
  new MutationObserver(shell.mirror).observe(document.head, { subtree: true, childList: true });
  shell.mirror();
  focus();
}

if (shell) becomeThePage(shell);
else location.replace(SITE.href + location.search + location.hash);
