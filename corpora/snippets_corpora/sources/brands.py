"""The brands, mostly of software, that have a Simple Icons logo."""

import re
from collections.abc import Iterator

from snippets_corpora.categories import Category
from snippets_corpora.facts import Listing
from snippets_corpora.sources._source import Source, package_folder

# The package is one module an icon, and importing them all takes far longer than reading them.
_TITLE = re.compile(r'def title\(self\).*\n\s+return "(.+)"')


def _read() -> Iterator[Listing]:
    for path in sorted(package_folder("simplepycons").glob("*.py")):
        if title := _TITLE.search(path.read_text(encoding="utf-8")):
            yield Listing(title[1], Category.BRAND, "a brand or product", 1.8)


SOURCE = Source(
    name="Simple Icons",
    gives="brands",
    package="simplepycons",
    licence="MIT; data CC0",
    credit="The Simple Icons contributors",
    read=_read,
    approximate_facts=3_500,
)
