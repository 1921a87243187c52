"""What every test shares: the real index, a seeded hypothesis, and nothing but loopback."""

import importlib
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from snippets_validators import Referee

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
    # Set in the environment so that the commands and servers that tests start inherit it.
    for name in [name for name in os.environ if name.startswith("SNIPPETS_")]:
        del os.environ[name]
    os.environ["SNIPPETS_CACHE_DIR"] = str(Path(__file__).parents[1] / ".cache" / "index")
    os.environ["SNIPPETS_WEB"] = "off"
    # Keeps the developer's own added words and rooms out of the tests.
    os.environ["SNIPPETS_DATA_DIR"] = str(Path(__file__).parents[1] / ".cache" / "data")
    # A test that turns the web on gets only the providers that it names.
    for site in ("WIKTIONARY", "WIKIPEDIA", "WIKIDATA"):
        os.environ[f"SNIPPETS_{site}_URL"] = ""
    _keep_to_loopback(config)


def _keep_to_loopback(config):
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    report = Path(folder.name, "attempts")
    report.touch()
    os.environ["LOOPBACK_GUARD_REPORT"] = str(report)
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
