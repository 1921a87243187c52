"""What can befall a page between it and a real server."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from tests.servers import running_server


class Restartable:
    """A server that comes back at the same address, with its rooms."""

    def __init__(self, folder):
        self._env = {"SNIPPETS_DATA_DIR": str(folder), "SNIPPETS_RATE_LIMIT": "off"}
        self._running = ExitStack()
        self.url = self._start(port=0)

    @contextmanager
    def down(self):
        self.close()
        yield
        self._start(urlsplit(self.url).port)

    def close(self):
        self._running.close()

    def _start(self, port):
        return self._running.enter_context(running_server("--port", str(port), **self._env)).url


def lose_next_reply(page):
    """The next command reaches the server, but its reply is lost. Lists the commands sent."""
    sent = []

    def carry(route):
        sent.append(route.request.post_data_json)
        if len(sent) > 1:
            route.continue_()
        else:
            assert route.fetch().ok
            route.abort()

    page.route("**/commands", carry)
    return sent


def keep_web_pending(page, times):
    """Marks the server's next verdicts as still being searched for, as its web is off."""

    def mark(route):
        reply = route.fetch()
        verdict = reply.json()
        verdict["checks"]["web"] = "pending"
        route.fulfill(response=reply, json=verdict)

    page.route("**/v1/verdict?*", mark, times=times)
