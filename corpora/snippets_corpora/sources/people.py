"""Given names and family names from Faker's locales."""

import importlib
import pkgutil
from collections.abc import Iterator

from snippets_corpora.categories import Category
from snippets_corpora.facts import GIVEN_NAME, Listing
from snippets_corpora.sources._source import Source, package_folder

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
    provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
    for gloss, attributes in _GLOSSES.items():
        for attribute in attributes:
            names = getattr(provider, attribute, ())
            if not isinstance(names, property):
                yield from ((name, gloss) for name in names if " " not in name)


def _read() -> Iterator[Listing]:
    folder = package_folder("faker") / "providers" / "person"
    prominence: dict[tuple[str, str], float] = {}
    for module in pkgutil.iter_modules([str(folder)]):
        score = 3.3 if module.name in _WELL_KNOWN else 1.8
        for name in set(_names(module.name)):
            # A name that many countries share is better known.
            prominence[name] = max(score, min(prominence.get(name, 0) + 0.2, 3.5))
    for (spelling, gloss), score in sorted(prominence.items(), key=lambda item: item[0][::-1])[
        ::-1
    ]:
        yield Listing(spelling, Category.PERSON, gloss, round(score, 1))


SOURCE = Source(
    name="Faker",
    gives="people's names",
    package="faker",
    licence="MIT",
    credit="Daniele Faraglia and contributors",
    read=_read,
    approximate_facts=40_000,
)
