from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from snippets_validators._web.checker import WebChecker
from snippets_validators.settings import WebSettings
from tests.web import pages
from tests.web.asking import CONTACT, QUICK, Asker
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


@pytest.fixture
def new_fake():
    with ExitStack() as stack:

        def start():
            fake = Fake()
            stack.callback(fake.stop)
            return fake

        yield start


@pytest.fixture
def fake(new_fake):
    return new_fake()


@pytest.fixture
def new_asker(referee, tmp_path, new_fake):
    """Takes settings, and changes to `QUICK`. A test's askers share a store, as workers do."""
    with ExitStack() as stack:

        def start(limits=None, **given):
            settings = WebSettings(
                **{"web": True, "contact": CONTACT, "data_dir": tmp_path} | given
            )
            checker = WebChecker(settings, referee.judge, replace(QUICK, **limits or {}))
            return Asker(referee, stack.enter_context(closing(checker)))

        yield start


@pytest.fixture
def wikimedia(fake):
    """The settings that point all three sites at `fake`."""
    return {f"{site}_url": f"{fake.url}/{site}" for site in ("wiktionary", "wikipedia", "wikidata")}
