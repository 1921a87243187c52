"""A small real HTTP server that plays a provider, for what the real ones cannot be made to do."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import httpx


@dataclass
class Request:
    path: str
    params: dict
    headers: dict
    at: float

    @property
    def words(self):
        """The titles or the search term, as sent."""
        if "titles" in self.params:
            return self.params["titles"].split("|")
        return [self.params.get("search") or self.params.get("srsearch") or self.params["q"]]


@dataclass
class Answer:
    """`body` is JSON, bytes, or an iterator of bytes. With no `status`, it is all that is sent."""

    body: object = b""
    status: int | None = 200
    headers: dict = field(default_factory=dict)


def nothing(request):
    """What each kind of provider says when it does not know a word."""
    if "titles" in request.params:
        pages = [{"ns": 0, "title": title, "missing": True} for title in request.words]
        return {"batchcomplete": True, "query": {"pages": pages}}
    if "srsearch" in request.params:
        return {"query": {"search": []}}
    if "search" in request.params:
        return {"search": [], "success": 1}
    if "spellcheck" in request.params:
        return {"type": "search", "query": {"original": request.params["q"]}}
    return {"results": [], "unresponsive_engines": []}


def passed_to(url):
    """Lets a fake count the requests of a real server."""
    client = httpx.Client(
        verify=False, timeout=60, limits=httpx.Limits(max_keepalive_connections=0)
    )
    return lambda request: Answer(client.get(url, params=request.params).content)


def item(text, kind="label", description="", **more):
    """One of Wikidata's hits."""
    match = {"type": kind, "language": "en", "text": text}
    return {"id": "Q7", "label": text, "description": description, "match": match} | more


def entries(*lines):
    """A Wiktionary on which the first title that is asked for has a page of these lines."""

    def answer(request):
        reply = nothing(request)
        revision = {"slots": {"main": {"content": "\n".join(lines)}}}
        page = {"pageid": 1, "ns": 0, "title": request.words[0], "revisions": [revision]}
        reply["query"]["pages"][0] = page
        return reply

    return answer


def hits(*texts, key="content"):
    """Search results, each on a site of its own."""
    return [
        {"title": "A page", key: text, "url": f"https://site{n}.test/"}
        for n, text in enumerate(texts)
    ]


class Fake(ThreadingHTTPServer):
    """Set `answer` to a function of the request, or to what every request gets."""

    request_queue_size = 64

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/api.php"
        self.answer = nothing
        self.requests = []
        self.running = threading.Event()
        """Clear it, and requests hang until it is set."""
        self.running.set()
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def stop(self):
        self.running.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        request = Request(url.path, dict(parse_qsl(url.query)), dict(self.headers), time.time())
        self.server.requests.append(request)
        self.server.running.wait()
        answer = self.server.answer
        answer = answer(request) if callable(answer) else answer
        with suppress(ConnectionError):
            self._send(answer if isinstance(answer, Answer) else Answer(answer))

    def _send(self, answer):
        if answer.status:
            self.send_response(answer.status)
            for name, value in answer.headers.items():
                self.send_header(name, value)
            self.end_headers()
        body = answer.body
        body = json.dumps(body).encode() if isinstance(body, dict | list) else body
        for chunk in [body] if isinstance(body, bytes) else body:
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass
