/**
 * The site's one lasting document. It holds the worker, so that Python starts once a visit, and a frame in
 * which the pages come and go.
 */

import { Backend } from "./backend.js";
import { noticeOf, onAccept, showNotice } from "./notices.js";
import { keepOffline, noticeUpdates, sayIfUpdated } from "./updates.js";

/** Nobody is waiting for these: the home page is whole without them. */
const IN_THE_BACKGROUND = /^\/_\/(device|page\/shelf)$/;

/** @type {{release: string, languages: string[], readyMade: Record<string, string>, bytes: number}} */
const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = document.documentElement;
const frame = Object.assign(document.createElement("iframe"), { title: "Skerry" });
const backend = new Backend();

function language() {
  const chosen = document.cookie.match(/(?:^|; )language=(\w+)/)?.[1] ?? "";
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((code) => site.languages.includes(code)) ?? site.languages[0];
}

/** @param {Omit<import("./backend.js").Request, "language">} request */
function request(request) {
  if (!backend.ready && !IN_THE_BACKGROUND.test(request.url)) showNotice("loading");
  if (request.url === "/_/rooms") navigator.storage?.persist?.().catch(() => {});
  return backend.request({ ...request, language: root.lang });
}

/** @param {string} path */
async function page(path) {
  root.lang = language();
  noticeUpdates(path);
  showNotice("loading", false);
  if (Object.hasOwn(site.readyMade, path)) {
    const reply = await fetch(`${site.release}/pages/${root.lang}/${site.readyMade[path]}`).catch(() => {});
    const html = reply?.ok && (await reply.text().catch(() => ""));
    if (html) return html;
  }
  startBackend();
  const { content } = await request({ method: "GET", url: path, body: new Uint8Array(), tokens: "" });
  return new TextDecoder().decode(content);
}

/** The address bar, the tab's title and the theme follow the page. */
function mirror() {
  const { location, documentElement, title } = /** @type {Document} */ (frame.contentDocument);
  const search = location.search === "?/" ? "" : location.search;
  const address = new URL(`./${search}${location.hash}`, document.baseURI).href;
  if (address !== document.URL) history.replaceState(null, "", address);
  document.title = title;
  root.dataset.theme = documentElement.dataset.theme;
}

let started = false;

function startBackend() {
  if (!started) backend.start();
  started = true;
}

const frameAddress = () => `${site.release}/frame.html${location.search || "?/"}${location.hash}`;
const showPage = () => frame.contentWindow?.location.replace(frameAddress());

const shell = {
  page,
  mirror,
  /** @type {typeof request} */
  request: (given) => (startBackend(), request(given)),
  connect: (/** @type {string} */ room) => backend.connect(room),
};
/** @typedef {typeof shell} Shell */

function followBackend() {
  const bar = /** @type {HTMLProgressElement} */ (noticeOf("loading").querySelector("progress"));
  backend.addEventListener("progress", () => {
    noticeOf("loading").classList.remove("failed");
    if (backend.bytes < site.bytes) bar.value = backend.bytes / site.bytes;
    else bar.removeAttribute("value");
  });
  backend.addEventListener("failed", () => noticeOf("loading").classList.add("failed"));
  backend.addEventListener("crashed", () => frame.contentWindow?.location.reload());
  backend.addEventListener("unkept", () => showNotice("unkept"));
  backend.addEventListener("ready", () => showNotice("loading", false));
  backend.addEventListener("ready", keepOffline, { once: true });
  backend.addEventListener("taken-over", () => {
    frame.remove(); // Or its page would take the games back.
    showNotice("taken-over");
  });
  onAccept("taken-over", openFrame);
}

function openFrame() {
  frame.src = frameAddress();
  document.body.prepend(frame);
}

if (!root.dataset.tooOld) {
  Object.assign(globalThis, { shell });
  root.lang = language();
  followBackend();
  sayIfUpdated(site.release);
  addEventListener("hashchange", showPage);
  frame.addEventListener("load", () => setTimeout(startBackend));
  openFrame();
}
