"""A plain static server on loopback, with the site under a sub-path."""

from contextlib import contextmanager
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/family/skerry"


@contextmanager
def hosting(folder):
    """Gives the site's address, without the last slash."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *connection):
            super().__init__(*connection, directory=folder)

        def do_GET(self):
            if "Announced" in self.headers:  # By site.js. It is the worker that answers.
                self.rfile.read(int(self.headers.get("Content-Length", 0)))
                self.send_response(HTTPStatus.OK)
                self.end_headers()
            elif self.path.startswith(f"{SUB_PATH}/"):
                self.path = self.path.removeprefix(SUB_PATH)
                super().do_GET()
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

        do_POST = do_DELETE = do_GET  # noqa: N815

        def log_message(self, *_line):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False) as host:
        host.request_queue_size = 128  # A page asks for dozens of modules at once.
        host.server_bind()
        host.server_activate()
        Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
        host.shutdown()
