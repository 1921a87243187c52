"""What every test shares: the real index, a seeded hypothesis, and no web."""

import os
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


def pytest_configure():
    # Set in the environment so that the commands and servers that tests start inherit it.
    for name in [name for name in os.environ if name.startswith("SNIPPETS_")]:
        del os.environ[name]
    os.environ["SNIPPETS_CACHE_DIR"] = str(Path(__file__).parents[1] / ".cache" / "index")
    os.environ["SNIPPETS_WEB"] = "off"


@pytest.fixture(scope="session")
def referee():
    """The offline referee on the full index, which the first run builds."""
    with Referee.open() as opened:
        yield opened
