"""Which providers are asked about a word, under which spellings, and in what order."""

import unicodedata
from dataclasses import dataclass, field

from snippets_validators._web.findings import Finding
from snippets_validators._web.providers.base import Provider

# All other signs are syntax to some provider, and no word needs them.
_SIGNS_IN_WORDS = "-'./+!&"
_AFTER_TITLES = 10


@dataclass(frozen=True, slots=True)
class Probe:
    """One question for one provider. A batch's probes of low `rank` are asked first."""

    provider: Provider
    query: str
    rank: int = field(default=0, compare=False)

    def after(self, finding: Finding) -> "Probe | None":
        follow_up = self.provider.follow_up(finding)
        return Probe(follow_up, self.query, self.rank + 1) if follow_up else None


def probes_for(word: str, providers: list[Provider]) -> list[Probe]:
    """For a tidied word, the most trusted first. Empty if it cannot be asked about safely."""
    if not (word.lstrip("'")[:1].isalnum() and all(map(_may_be_sent, word))):
        return []
    probes = []
    for place, provider in enumerate(providers):
        if provider.titles and "&" in word:
            continue
        for rank, spell in provider.titles or [(_AFTER_TITLES + place, str.lower)]:
            probes.append(Probe(provider, unicodedata.normalize("NFC", spell(word)), rank))
    return list(dict.fromkeys(probes))


def _may_be_sent(character: str) -> bool:
    return character in _SIGNS_IN_WORDS or unicodedata.category(character)[0] in "LMN"
