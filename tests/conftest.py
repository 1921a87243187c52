"""What every test shares: the real index, a seeded hypothesis, and nothing but loopback."""

import importlib
import os
import signal
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from snippets_validators import Referee
from tests.redis_server import running_redis
from tests.rooms.clients import client_for
from tests.servers import running_server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_GUARD = Path(__file__).parent / "loopback"


def pytest_configure(config):
    # A shell has background jobs ignore Ctrl-C, and the commands that tests interrupt would too.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    # Each worker runs this too, and so has a folder of its own.
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    # With no bytecode kept, a worker, command or server takes three times as long to start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Set in the environment so that the commands and servers that tests start inherit it.
    for name in [name for name in os.environ if name.startswith("SNIPPETS_")]:
        del os.environ[name]
    os.environ["SNIPPETS_CACHE_DIR"] = str(Path(__file__).parents[1] / ".cache" / "index")
    os.environ["SNIPPETS_WEB"] = "off"
    # All tests come from one address. Those of the limits set their own.
    os.environ["SNIPPETS_RATE_LIMIT"] = "off"
    # Keeps the developer's own added words and rooms out of the tests.
    os.environ["SNIPPETS_DATA_DIR"] = str(Path(folder.name, "data"))
    # A test that turns the web on gets only the providers that it names.
    for site in ("WIKTIONARY", "WIKIPEDIA", "WIKIDATA"):
        os.environ[f"SNIPPETS_{site}_URL"] = ""
    _keep_to_loopback(Path(folder.name, "attempts"))


def _keep_to_loopback(report):
    inherited = "LOOPBACK_GUARD_REPORT" in os.environ
    report.touch()
    os.environ["LOOPBACK_GUARD_REPORT"] = str(report)
    if inherited:
        return
    paths = [str(_GUARD), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    # A proxy on loopback would be a way out.
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        del os.environ[name]
    importlib.import_module("tests.loopback.sitecustomize")


@pytest.fixture(autouse=True)
def attempts_to_leave():
    """Fails a test in which any Python process tried to reach beyond loopback."""
    report = Path(os.environ["LOOPBACK_GUARD_REPORT"])

    def take():
        attempts = report.read_text(encoding="utf-8").splitlines()
        report.write_bytes(b"")
        return attempts

    yield take
    assert take() == []


@pytest.fixture(scope="session")
def referee():
    """The offline referee on the full index, which the first run builds."""
    with Referee.open() as opened:
        yield opened


@pytest.fixture(scope="session")
def server():
    """The server that a worker's tests share. A test that changes or stops one uses `serve`."""
    with running_server() as running:
        yield running


@pytest.fixture(scope="session")
def client(server):
    with client_for(server) as opened:
        yield opened


@pytest.fixture
def serve():
    """Starts a server, and gives it with a client."""
    with ExitStack() as running:

        def start(*options, **env):
            server = running.enter_context(running_server(*options, **env))
            return server, running.enter_context(client_for(server))

        yield start


@pytest.fixture
def own_redis():
    with running_redis() as server:
        yield server
