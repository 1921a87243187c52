"""Wikipedia's full-text search."""

from collections.abc import Sequence
from urllib.parse import urlencode, urljoin, urlsplit

from msgspec import Struct, field

from snippets_validators._web.findings import Finding
from snippets_validators._web.providers.base import Get, Provider
from snippets_validators._web.providers.readers import mediawiki
from snippets_validators._web.providers.readers.search_results import judge_results, quoted
from snippets_validators._web.transport import unreadable

_SEARCH = {
    "list": "search",
    "srwhat": "text",
    "srinfo": "suggestion",
    "srprop": "snippet",
    "srlimit": "5",
}


class _Hit(Struct):
    title: str
    snippet: str = ""


class _Info(Struct):
    suggestion: str = ""


class _Hits(Struct):
    search: list[_Hit]
    searchinfo: _Info = field(default_factory=_Info)


class _Reply(mediawiki.ApiReply):
    query: _Hits | None = None


class WikipediaText(Provider):
    name = "wikipedia-text"
    source = "Wikipedia"
    place = "Wikipedia's text"
    setting = "SNIPPETS_WIKIPEDIA_URL"

    def ask(self, queries: Sequence[str], get: Get) -> dict[str, Finding]:
        [word] = queries
        params = {**mediawiki.QUERY, **_SEARCH, "srsearch": quoted(word)}
        hits = mediawiki.call(get, params, _Reply).query
        if hits is None:
            raise unreadable()
        results = ((hit.title, hit.snippet, self._link(hit.title)) for hit in hits.search)
        return {word: judge_results(word, results, [hits.searchinfo.suggestion], sites_needed=1)}

    def _link(self, title: str) -> str:
        """Every wiki has `index.php` beside `api.php`. A password in the address stays behind."""
        api = urlsplit(self.url)
        public = api._replace(netloc=api.netloc.rpartition("@")[2]).geturl()
        return urljoin(public, f"index.php?{urlencode({'title': title})}")
