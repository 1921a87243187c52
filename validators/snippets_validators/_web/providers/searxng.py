"""The operator's own SearXNG."""

from collections.abc import Sequence
from urllib.parse import urlsplit, urlunsplit

from msgspec import Raw, Struct

from snippets_validators._web.findings import (
    Finding,
    InconclusiveError,
    RateLimitedError,
    UnavailableError,
)
from snippets_validators._web.providers.base import Get, Provider
from snippets_validators._web.providers.readers.search_results import judge_results, quoted


class _Result(Struct):
    title: str | None = None
    content: str | None = None
    url: str | None = None


class _Reply(Struct):
    results: list[_Result]
    corrections: list[str] = []
    suggestions: list[str] = []
    unresponsive_engines: list[Raw] = []


class Searxng(Provider):
    name = budget_name = "searxng"
    source = "SearXNG"
    place = "a web search (SearXNG)"
    setting = "SNIPPETS_SEARXNG_URL"
    whole_web = True

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        path = parts.path.rstrip("/").removesuffix("/search") + "/search"
        super().__init__(
            urlunsplit((parts.scheme, parts.netloc, path, parts.query, parts.fragment))
        )

    def ask(self, queries: Sequence[str], get: Get) -> dict[str, Finding]:
        [word] = queries
        reply = get({"q": quoted(word), "format": "json"})
        if reply.status == 403:
            remedy = "Add json to search.formats in its settings.yml."
            raise UnavailableError("the request was refused (HTTP 403)", remedy)
        if reply.status == 429:
            remedy = "Turn off server.limiter in its settings.yml, or let this machine pass it."
            raise RateLimitedError("requests are being limited", remedy)
        body = reply.read(_Reply)
        results = ((hit.title or "", hit.content or "", hit.url) for hit in body.results)
        finding = judge_results(word, results, body.corrections + body.suggestions, sites_needed=2)
        if finding.is_miss and body.unresponsive_engines:
            remedy = "See which on its /stats page, and mend or disable them."
            raise InconclusiveError("some of its engines failed", remedy)
        return {word: finding}
