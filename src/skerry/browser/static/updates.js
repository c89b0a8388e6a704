/** Keeps the site for use offline, and offers a new release when no game is open. */

import { call } from "./calls.js";
import { onAccept, showNotice } from "./notices.js";

const RELEASE_KEY = "skerry-site.release";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let atHome = false;

function offer() {
  showNotice("new-release", atHome && Boolean(registration?.waiting && registration.active));
}

async function switchOver() {
  if (!registration?.waiting) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  if (!(await call(registration.waiting, "switch"))) showNotice("other-tabs");
}

/** A page on plain HTTP has no service worker, and works only while its host does. */
export async function keepOffline() {
  registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return void addEventListener("online", keepOffline, { once: true });
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

/** @param {string} path Of the page that has just opened. */
export function noticeUpdates(path) {
  atHome = path === "/";
  if (atHome) registration?.update().catch(() => {});
  offer();
}

/** @param {string} release */
export function sayIfUpdated(release) {
  try {
    showNotice("updated", ![null, release].includes(localStorage.getItem(RELEASE_KEY)));
    localStorage.setItem(RELEASE_KEY, release);
  } catch {
    // Where nothing can be stored, every visit is the first.
  }
}

onAccept("new-release", switchOver);
