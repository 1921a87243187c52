"""The real `snippets serve`, on a free loopback port."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

SNIPPETS = (sys.executable, "-m", "snippets_service")
# Long enough to build the index on a loaded machine.
_START_SECONDS = 600


@dataclass(frozen=True)
class Server:
    url: str
    process: subprocess.Popen
    log: Path

    def output(self):
        """All that the server has printed or logged so far."""
        return self.log.read_text(encoding="utf-8")


@contextmanager
def running_server(*options, **env):
    """Yields a ready `Server`. `options` go to `snippets serve`; `env` adds to its environment."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "server.log")
        own = {"SNIPPETS_WEB": "off", "SNIPPETS_DATA_DIR": str(Path(folder, "data"))}
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*SNIPPETS, "serve", "--port", "0", *options],
                env=os.environ | own | env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            url = _wait_for_address(process, log)
            # The port is open by now, so this waits in its queue until a worker is up.
            httpx.get(f"{url}/readyz", timeout=_START_SECONDS, trust_env=False).raise_for_status()
            yield Server(url, process, log)
        finally:
            _stop(process)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def _wait_for_address(process, log):
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if printed := re.search(rb"Snippets is at (\S+)\s", log.read_bytes()):
            return printed[1].decode()
        time.sleep(0.05)
    raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")


def _stop(process):
    process.terminate()
    try:
        process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
