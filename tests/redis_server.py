"""The real `redis-server`, on a free loopback port."""

import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.servers import free_port

_START_SECONDS = 60


class RedisServer:
    """Keeps its port and, by syncing every write, its data from one start to the next."""

    def __init__(self, folder):
        self._folder = Path(folder)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def client(self):
        """A plain client, for use in a `with` block."""
        return redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0), socket_timeout=30)

    def start(self):
        log = self._folder / "redis.log"
        self.process = subprocess.Popen(
            [
                *("redis-server", "--bind", "127.0.0.1", "--port", str(self.port)),
                *("--dir", str(self._folder), "--logfile", str(log), "--save", ""),
                *("--appendonly", "yes", "--appendfsync", "always"),
            ],
            stdin=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + _START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(redis.ConnectionError), self.client() as client:
                client.ping()
                return
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"Redis did not start:\n{log.read_text(errors='replace')}")

    def stop(self):
        """Kills it without warning, as a crash would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()


@contextmanager
def running_redis():
    """Yields a ready `RedisServer`."""
    with tempfile.TemporaryDirectory() as folder:
        server = RedisServer(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
