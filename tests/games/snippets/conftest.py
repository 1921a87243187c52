from functools import partial

import pytest

from snippets_corpora import open_index
from snippets_service.adapters.lexicon import RefereeLexicon
from snippets_validators import Referee
from tests.games.snippets.party import Party


@pytest.fixture(scope="session")
def index():
    with open_index() as opened:
        yield opened


@pytest.fixture(scope="session")
def lexicon(index):
    return RefereeLexicon(Referee(index), index)


@pytest.fixture
def party(lexicon):
    """Makes a table, by default of Ann, Ben and Cy with a host who has no seat."""
    return partial(Party, lexicon)
