"""An API server on 127.0.0.1 that serves lists, and can be told to do so badly."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

# With characters that must be escaped in a URL.
TOKEN = "a+b/c=&"


def kubeconfig(path, contexts, current, users=()):
    """`contexts` gives each name its cluster, and further keys for the context."""
    config = {"apiVersion": "v1", "kind": "Config", "current-context": current}
    config["clusters"] = [{"name": n, "cluster": it[0]} for n, it in contexts.items()]
    config["contexts"] = [
        {"name": n, "context": {"cluster": n, **it[1]}} for n, it in contexts.items()
    ]
    path.write_text(json.dumps(config | {"users": list(users)}))
    return path


class MockApi(ThreadingHTTPServer):
    """`lists` has the kind and the items at each path. Any other list is empty.

    `trouble(request, path, page, tries)` may answer in its place, and then returns true.
    """

    def __init__(self, lists=None, prefix="", tls=None):
        super().__init__(("127.0.0.1", 0), Request)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.lists, self.prefix = lists or {}, prefix
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}{prefix}"
        self.trouble = lambda *_: False
        self.requests, self.connections = [], 0
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        """podplace ends kubectl in the middle of a request."""


class Request(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        query = {key: value for key, (value,) in parse_qs(url.query).items()}
        page = int(query.get("continue", TOKEN + "0").removeprefix(TOKEN))
        self.server.requests.append((url.path, page))
        tries = self.server.requests.count((url.path, page))
        if not url.path.startswith(self.server.prefix):
            return self.refuse(404, "another cluster")
        path = url.path.removeprefix(self.server.prefix)
        if self.server.trouble(self, path, page, tries):
            return None
        if "/configmaps/" in path:
            return self.refuse(404, "not found")
        return self.answer(200, self.page(path, page, int(query.get("limit", 500))))

    def page(self, path, number, size=500):
        kind, items = self.server.lists.get(path, ("Other", []))
        more = {"continue": f"{TOKEN}{number + 1}"} if len(items) > size * (number + 1) else {}
        own = items[size * number :][:size]
        return {"apiVersion": "v1", "kind": f"{kind}List", "metadata": more, "items": own}

    def answer(self, status, body, headers=None, share=1.0):
        """Sends only a `share` of the body, and then closes the connection."""
        text = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text[: int(len(text) * share)])
        return True

    def refuse(self, status, message, headers=None):
        return self.answer(status, {"kind": "Status", "message": message}, headers)

    def stay_silent(self):
        return self.server.closing.wait(120)

    def log_message(self, *_):
        pass
