"""Wikidata's labels and aliases, in every language. It matches prefixes, so hits are compared."""

import re
from collections.abc import Sequence

from msgspec import Struct

from snippets_validators._web.findings import NOTHING, Finding, Kind
from snippets_validators._web.providers.base import Get, Provider
from snippets_validators._web.providers.readers import mediawiki
from snippets_validators._web.providers.readers.descriptions import described
from snippets_validators._web.providers.readers.prose import make_page, plain
from snippets_validators._web.transport import unreadable
from snippets_validators.text import fold

_SEARCH = {
    "action": "wbsearchentities",
    "format": "json",
    "language": "en",
    "uselang": "en",
    "type": "item",
    "limit": "10",
}
_ITEM_ID = re.compile(r"Q\d+")


class _Match(Struct):
    type: str
    text: str = ""


class _Item(Struct):
    id: str
    match: _Match
    description: str = ""


class _Reply(mediawiki.ApiReply):
    search: list[_Item] | None = None


class Wikidata(Provider):
    name = "wikidata"
    source = place = "Wikidata"
    setting = "SNIPPETS_WIKIDATA_URL"

    def ask(self, queries: Sequence[str], get: Get) -> dict[str, Finding]:
        [word] = queries
        items = mediawiki.call(get, {**_SEARCH, "search": word}, _Reply).search
        if items is None:
            raise unreadable()
        named = (_finding(item) for item in items if _is_named(item, word))
        return {word: next(named, NOTHING)}


def _is_named(item: _Item, word: str) -> bool:
    # The item's `label` is only its display name, and may not be what matched.
    is_name = item.match.type in ("label", "alias") and fold(plain(item.match.text)) == fold(word)
    return is_name and _ITEM_ID.fullmatch(item.id) is not None


def _finding(item: _Item) -> Finding:
    name = plain(item.match.text)
    excerpt = plain(item.description) or "The name of an item."
    page = make_page(name, excerpt, f"https://www.wikidata.org/wiki/{item.id}")
    return described(Kind.NAME, name, page)
