"""A plain static host for the site, on loopback and under a sub-path, for tests and measurements."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/games/skerry/"


class Host:
    """Change `folder` to publish another release. A file named in `cut_short` is sent only in part.

    It sends no special header, unless it is `cached`: then a browser asks for each file only once.
    """

    def __init__(self, folder, *, cached=False):
        self.cached = cached
        self.folder, self.cut_short, self.asked, self.port = folder, set(), [], 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A browser may hang up at any time.
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # A page asks for dozens of modules at once.


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        """A browser asks for an icon when it is shown a bare file, and logs an error if it is refused."""
        if self.path != "/favicon.ico":
            return super().do_GET()
        self.send_response(204)
        return self.end_headers()

    def do_POST(self):
        """The site posts nothing. The tests' site.js tells the host of a request that the worker answers."""
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200 if "Announced" in self.headers else 405)
        self.end_headers()

    def end_headers(self):
        if self.host.cached:
            self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def translate_path(self, path):
        self.host.asked.append(path)
        return super().translate_path(
            path.removeprefix(SUB_PATH[:-1]) if path.startswith(SUB_PATH) else "/none"
        )

    def copyfile(self, source, target):
        cut = self.path.rpartition("/")[2] in self.host.cut_short
        target.write(source.read(1000 if cut else -1))

    def log_message(self, *_):
        pass
