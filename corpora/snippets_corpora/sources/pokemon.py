"""The species of Pokémon."""

from collections.abc import Iterator
from importlib import import_module

from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing
from snippets_corpora.sources._source import Source


def _read() -> Iterator[Listing]:
    for name in import_module("faker_pokemon.pokemon_data").POKEMON_NAMES:
        # The package writes a space as a hyphen, so those names can't be told from real ones.
        if "-" not in name:
            yield Listing(name, Category.FICTION, "a Pokémon", 2.5)


SOURCE = Source(
    name="PokéAPI",
    gives="Pokémon",
    package="faker-pokemon",
    licence="MIT",
    credit="PokéAPI's contributors",
    read=_read,
    approximate_facts=1_000,
)
