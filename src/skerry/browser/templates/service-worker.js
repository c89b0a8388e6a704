/** Keeps one release of the site, whole, and answers from it. The build fills in the first two lines. */

const RELEASE = {{ release|tojson }};
const FILES = {{ files|tojson }};

const HOME = new URL("./", location).href;
const CACHE_PREFIX = `skerry ${HOME} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function install() {
  const home = await fetch(HOME, { cache: "reload" });
  if (!(await home.clone().text()).includes(RELEASE)) throw new Error("The host is between two releases.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(HOME, home);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all([...older.map((name) => caches.delete(name)), clients.claim()]);
}

async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** Another tab may be in the middle of a game. */
async function switchIfAlone(port) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = windows.filter(({ frameType, url }) => frameType !== "nested" && url.startsWith(HOME)).length < 2;
  port.postMessage(alone);
  if (alone) await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
addEventListener("message", (event) => event.waitUntil(switchIfAlone(event.ports[0])));
