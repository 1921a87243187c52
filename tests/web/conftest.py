import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from snippets_corpora import open_index
from snippets_validators import Referee
from snippets_validators.settings import WebSettings
from tests.web import pages
from tests.web.asking import CONTACT, QUICK, Asker, BorrowedIndex
from tests.web.fakes import Fake
from tests.web.real_servers import running_searx, running_wiki


@pytest.fixture(scope="session")
def wiktionary(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wiktionary")
    with running_wiki(folder, pages.WIKTIONARY, capital_titles=False) as url:
        yield url


@pytest.fixture(scope="session")
def wikipedia(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wikipedia")
    with running_wiki(folder, pages.WIKIPEDIA, capital_titles=True) as url:
        yield url


@pytest.fixture(scope="session")
def searx(tmp_path_factory):
    with running_searx(tmp_path_factory.mktemp("searx"), pages.WEB) as url:
        yield url


@pytest.fixture(scope="session")
def index():
    with closing(open_index()) as opened:
        yield opened


@pytest.fixture
def closed_port():
    """Refuses connections, and is held so that no other process can take it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def in_thread():
    """Starts a call and gives its future. Closing the referee ends any that still waits."""
    pool = ThreadPoolExecutor()
    yield pool.submit
    pool.shutdown(wait=False)


@pytest.fixture
def skip_time(monkeypatch):
    """Stops the wall clock, and gives a function that moves both clocks on."""
    start, monotonic, skips = float(int(time.time())), time.monotonic, []
    monkeypatch.setattr(time, "time", lambda: start + sum(skips))
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + sum(skips))
    return skips.append


@pytest.fixture(params=["SQLite", "Redis"])
def shared(request):
    """The settings with which two askers stand for two workers."""
    if request.param == "SQLite":
        return {}
    return {"redis_url": request.getfixturevalue("own_redis").url}


@pytest.fixture
def new_fake():
    with ExitStack() as stack:

        def start(tls=None):
            fake = Fake(tls)
            stack.callback(fake.stop)
            return fake

        yield start


@pytest.fixture
def fake(new_fake):
    return new_fake()


@pytest.fixture
def new_asker(referee, index, tmp_path, new_fake):
    """Takes settings, and changes to `QUICK`. A test's askers share a store, as workers do."""
    with ExitStack() as stack:

        def start(limits=None, **given):
            settings = WebSettings(
                **{"web": True, "contact": CONTACT, "data_dir": tmp_path} | given
            )
            online = Referee(BorrowedIndex(index), settings, replace(QUICK, **limits or {}))
            return Asker(referee, stack.enter_context(online))

        yield start


@pytest.fixture
def wikimedia(fake):
    """The settings that point all three sites at `fake`."""
    return {f"{site}_url": f"{fake.url}/{site}" for site in ("wiktionary", "wikipedia", "wikidata")}
