"""spaCy's count of English tokens: informal and full of typos, but with capitals and hyphens."""

import math
import re
from collections.abc import Iterator

from snippets_corpora._source import Source, english_bands
from snippets_corpora._sources import own_lists
from snippets_corpora._sources.word_classes import spacy_table
from snippets_corpora.facts import Band

# Only capitals may be joined by / or &, which keeps TCP/IP and drops tap/untap.
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[A-Z]+[/&][A-Z]+")


def _read() -> Iterator[Band]:
    # The table is in falling order, so the first spelling met is the usual one.
    usual: dict[str, tuple[str, float]] = {}
    for token, log_probability in spacy_table("en_lexeme_prob").items():
        if _WORD.fullmatch(token):
            spelling, share = usual.get(token.lower(), (token, 0.0))
            usual[token.lower()] = spelling, share + math.exp(log_probability)
    # spaCy splits contractions, except those with odd capitals, which are all that is left here.
    split = own_lists.bare_contractions()
    return english_bands(
        (key if key.replace("'", "") in split else spelling, share)
        for key, (spelling, share) in usual.items()
    )


SOURCE = Source(
    name="spaCy word counts",
    gives="informal usage, capitals and hyphenations",
    package="spacy-lookups-data",
    licence="MIT",
    credit="Explosion",
    read=_read,
    approximate_facts=520_000,
    keeps_case=True,
)
