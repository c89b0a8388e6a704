// Runs in the site's shell and in its frame, before driver.js. It lets tests treat the frame as a server's page.
if (window === top) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

  async function withDocuments(work) {
    const database = await done(indexedDB.open("skerry"));
    const request = work(database.transaction("documents", "readwrite").objectStore("documents"));
    database.close();
    return done(request);
  }

  window.backstage = {
    /** Whether requests to the worker are also sent to the host, where Playwright can see and stop them. */
    announcing: false,

    async request(method, url, body = "", tokens = "") {
      const reply = await shell.request({ method, url, body: new TextEncoder().encode(body), tokens });
      return [reply.status, new TextDecoder().decode(reply.content)];
    },

    async saveSnapshot() {
      const { findSnapshot } = await import(new URL("shell/snapshot.js", frames[0].location));
      const href = URL.createObjectURL(new Blob([await findSnapshot()]));
      Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    },

    stored: (key) => withDocuments((documents) => documents.get(key)),

    /** Takes the games over as another tab would, and deletes them. The worker lives on. */
    async empty() {
      const [frame, notice] = ["iframe", "[data-notice=taken-over]"].map((it) => document.querySelector(it));
      frame.remove();
      backstage.announcing = false;
      await backstage.request("POST", "/_/games", '{"tokens": []}');
      new BroadcastChannel("skerry-games").postMessage("taken over");
      while (notice.hidden) await new Promise((resolve) => setTimeout(resolve, 4));
      await withDocuments((documents) => documents.clear());
      notice.hidden = true;
      frame.src = "about:blank";
      document.body.prepend(frame);
    },
  };
} else if (location.host) {
  // Tests tamper with `fetch` and with a WebSocket's `send`, so what goes to the worker passes through those.
  const overTheNetwork = fetch;
  let backend;
  WebSocket.prototype.send = function (text) {
    Object.getPrototypeOf(this).send.call(this, text);
  };
  window.fetch = async (url, request) => {
    if (!url.startsWith("/_/")) return overTheNetwork(url, request);
    if (top.backstage.announcing)
      await overTheNetwork(url, { method: "POST", body: request.body, headers: { Announced: "yes" } });
    const reply = await backend.toWorker(url, request);
    if (!reply.ok) console.error(`${url}: ${reply.status}`); // As a browser does.
    return reply;
  };
  Object.defineProperty(window, "backend", {
    get: () => backend,
    set(given) {
      const connect = (room) =>
        Object.assign(given.connect(room), {
          send(text) {
            WebSocket.prototype.send.call(this, text);
          },
        });
      backend = { ...given, connect, toWorker: given.fetch, fetch: (...request) => fetch(...request) };
    },
  });
}
