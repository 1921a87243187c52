"""Regions, languages and currencies, as the ISO standards name them."""

import json
from collections.abc import Iterator

from snippets_corpora._source import Source, package_folder, with_name_parts
from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing


def _standard(number: str) -> list[dict[str, str]]:
    path = package_folder("pycountry") / "databases" / f"iso{number}.json"
    rows: list[dict[str, str]] = json.loads(path.read_text(encoding="utf-8"))[number]
    return rows


def _read() -> Iterator[Listing]:
    countries = {row["alpha_2"]: row.get("common_name", row["name"]) for row in _standard("3166-1")}
    for row in _standard("3166-2"):
        gloss = f"{row['type'].lower()} in {countries[row['code'][:2]]}"
        yield from with_name_parts(Listing(row["name"], Category.PLACE, gloss, 2.0))
    for row in _standard("639-3"):
        if " " not in row["name"]:
            yield Listing(row["name"], Category.DICTIONARY, "the name of a language", 0.5)
    for row in _standard("4217"):
        yield Listing(row["alpha_3"], Category.ABBREVIATION, f"currency code: {row['name']}", 1.5)


SOURCE = Source(
    name="ISO codes",
    gives="regions, languages and currencies",
    package="pycountry",
    licence="LGPL 2.1",
    credit="Debian's iso-codes, packaged by Christian Theune and contributors",
    read=_read,
    approximate_facts=15_000,
)
