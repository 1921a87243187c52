"""Given names and family names from Faker's locales.

Users install Faker too, so any version of a wide range must do: only its public names are read.
"""

import pkgutil
from collections.abc import Collection, Iterator
from importlib import import_module

from snippets_corpora.categories import Category
from snippets_corpora.facts import GIVEN_NAME, Listing
from snippets_corpora.sources._source import Source

_PROVIDERS = "faker.providers.person"
_GLOSSES = {
    GIVEN_NAME: (
        "first_names",
        "first_names_female",
        "first_names_male",
        "first_romanized_names",
    ),
    "a family name": ("last_names", "last_romanized_names"),
}
# These two locales hold only the commonest names, by official statistics.
_WELL_KNOWN = ("en_US", "en_GB")


def _names(locale: str) -> Iterator[tuple[str, str]]:
    provider = import_module(f"{_PROVIDERS}.{locale}").Provider
    for gloss, attributes in _GLOSSES.items():
        for attribute in attributes:
            names = getattr(provider, attribute, ())
            # A few locales work theirs out, from the lists that are read anyway.
            if isinstance(names, Collection):
                yield from ((gloss, name) for name in names if " " not in name)


def _read() -> Iterator[Listing]:
    prominence: dict[tuple[str, str], float] = {}
    for locale in pkgutil.iter_modules(import_module(_PROVIDERS).__path__):
        score = 3.3 if locale.name in _WELL_KNOWN else 1.8
        for name in set(_names(locale.name)):
            # A name that many countries share is better known.
            prominence[name] = max(score, min(prominence.get(name, 0) + 0.2, 3.5))
    for gloss, spelling in sorted(prominence, reverse=True):
        yield Listing(spelling, Category.PERSON, gloss, round(prominence[gloss, spelling], 1))


SOURCE = Source(
    name="Faker",
    gives="people's names",
    package="faker",
    licence="MIT",
    credit="Daniele Faraglia and contributors",
    read=_read,
    approximate_facts=40_000,
)
