"""What passes between a room's page and the server, for a test to watch or to spoil."""

import json
import time

from tests.rooms.parties import PATIENCE_SECONDS

COMMANDS = "**/v1/rooms/*/commands"
SOCKETS = "**/v1/rooms/*/live"

# Not `page.route`, which lets through the last requests of a page that is being left.
_LOSE_REQUESTS = """{
    const send = fetch;
    window.fetch = (url, options) => {
        const lost = sessionStorage.getItem("lost");
        if (lost && String(url).includes(lost)) return Promise.reject(new TypeError("No signal"));
        return send(url, options);
    };
}"""


def block_sockets(page):
    """They open, and then nothing passes. Call it before the page loads."""
    page.route_web_socket(SOCKETS, lambda socket: None)


class Wire:
    """Carries a page's sockets. Make it before the page loads.

    `going_up` and `coming_down` are asked about each message, and say whether it passes.
    """

    def __init__(self, page):
        self.page = page
        self.sent, self.received, self.posted = [], [], []
        self.going_up = self.coming_down = lambda message: True
        self._socket = self._server = None
        page.route_web_socket(SOCKETS, self._carry)
        page.add_init_script(_LOSE_REQUESTS)
        page.on("request", self._note_request)

    @property
    def commands(self):
        """Those that the page has sent on a socket."""
        return [message for message in self.sent if "id" in message]

    @property
    def views(self):
        return [message for message in self.received if "version" in message]

    def wait_until(self, holds):
        """Playwright passes messages on only while it is being called."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(20)

    def wait_until_hosting(self):
        """By then the socket is live, and has brought all the news of the room's making."""
        self.wait_until(lambda: self.views and self.views[-1]["you"]["host"])

    def tell_page(self, message):
        self._socket.send(json.dumps(message))

    def tell_server(self, message):
        self._server.send(json.dumps(message))

    def hang_up(self):
        self._socket.close(code=1012)

    def lose_commands(self):
        """By either road. Views still come."""
        self.going_up = lambda message: "id" not in message
        self._lose_requests("/commands")

    def cut(self):
        """Nothing passes to or from the room, though pages still load."""
        self.going_up = self.coming_down = lambda message: False
        self._lose_requests("/v1/rooms/")

    def mend(self):
        self.going_up = self.coming_down = lambda message: True
        self._lose_requests("")

    def _lose_requests(self, holding):
        self.page.evaluate("(text) => sessionStorage.setItem('lost', text)", holding)

    def _carry(self, socket):
        server = socket.connect_to_server()
        self._socket, self._server = socket, server

        def up(text):
            self.sent.append(message := json.loads(text))
            if self.going_up(message):
                server.send(text)

        def down(text):
            self.received.append(message := json.loads(text))
            if self.coming_down(message):
                socket.send(text)

        socket.on_message(up)
        server.on_message(down)

    def _note_request(self, request):
        if request.url.endswith("/commands"):
            self.posted.append(request.post_data_json)
