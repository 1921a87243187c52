"""Which providers are asked about a word, under which spellings, and in what order."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from snippets_validators._web.findings import Finding
from snippets_validators._web.providers.base import Provider
from snippets_validators._web.providers.brave import Brave
from snippets_validators._web.providers.searxng import Searxng
from snippets_validators._web.providers.wikidata import Wikidata
from snippets_validators._web.providers.wikipedia import WikipediaTitles
from snippets_validators._web.providers.wikipedia_text import WikipediaText
from snippets_validators._web.providers.wiktionary import Wiktionary
from snippets_validators.settings import WebSettings
from snippets_validators.text import fold

# All other signs are syntax to some provider, and no word needs them.
_SIGNS_IN_WORDS = "-'./+!&"


@dataclass(frozen=True, slots=True)
class Probe:
    """One question for one provider. A batch's probes of low `rank` are asked first."""

    provider: Provider
    query: str
    rank: int = field(default=0, compare=False)

    def after(self, finding: Finding) -> "Probe | None":
        follow_up = self.provider.follow_up(finding)
        return Probe(follow_up, self.query, self.rank + 1) if follow_up else None


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


# The likeliest spelling on each wiki ranks first, so that a small budget reaches every word.
_TITLES: dict[type[Provider], list[tuple[int, Callable[[str], str]]]] = {
    Wiktionary: [(0, str.lower), (3, str.capitalize), (3, str), (3, fold), (4, str.upper)],
    WikipediaTitles: [(1, str.capitalize), (1, _capitalised), (5, str.upper)],
}
_AFTER_TITLES = 10


def configured_providers(settings: WebSettings) -> list[Provider]:
    """The most trusted first."""
    addresses = [
        (Wiktionary, settings.wiktionary_url),
        (WikipediaTitles, settings.wikipedia_url),
        (Wikidata, settings.wikidata_url),
        (WikipediaText, settings.wikipedia_url),
        (Searxng, settings.searxng_url),
    ]
    providers = [kind(str(url)) for kind, url in addresses if url]
    if settings.brave_key:
        providers.append(Brave(str(settings.brave_url), settings.brave_key.get_secret_value()))
    return providers


def probes_for(word: str, providers: list[Provider]) -> list[Probe]:
    """For a tidied word, the most trusted first. Empty if it cannot be asked about safely."""
    if not (word.lstrip("'")[:1].isalnum() and all(map(_may_be_sent, word))):
        return []
    probes = []
    for place, provider in enumerate(providers):
        spellings = _TITLES.get(type(provider))
        if spellings and "&" in word:
            continue
        for rank, spell in spellings or [(_AFTER_TITLES + place, str.lower)]:
            probes.append(Probe(provider, unicodedata.normalize("NFC", spell(word)), rank))
    return list(dict.fromkeys(probes))


def _may_be_sent(character: str) -> bool:
    return character in _SIGNS_IN_WORDS or unicodedata.category(character)[0] in "LMN"
