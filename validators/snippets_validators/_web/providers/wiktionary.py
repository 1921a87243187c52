"""Wiktionary's entries. Misspellings and placeholders have pages too, so the senses are read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from snippets_validators._web.findings import NOTHING, Finding, Kind
from snippets_validators._web.providers.base import Get, Provider
from snippets_validators._web.providers.readers import mediawiki, wikitext
from snippets_validators._web.providers.readers.prose import make_page, plain
from snippets_validators.text import fold
from snippets_validators.verdict import Category, Form

_MAX_SENSES = 50
_LANGUAGE = re.compile(r"==([^=]+)==\s*$")
_SENSE = re.compile(r"#+(?![#:*]|\s*redirect\s*:?\s*\[\[)\s*(\S.*)", re.IGNORECASE)
_MISSPELLING = re.compile(r"missp(ell(ing)?)?( form)?( of)?")
_IN_WORDS = re.compile(r"(?:\(.*?\) )?(?:an? )?(?:common )?misspelling of ([\w'-]+)", re.IGNORECASE)
_NO_DEFINITION = re.compile(r"(\([^()]*\))?[ .,:;]*")
_PLACEHOLDERS = ("no entry", "noentry")
_CATEGORY_SIGNS = {
    Category.SLANG: r"\bslang\b|nonstandard spelling|\{\{nstd sp|deliberate misspelling",
    Category.ACRONYM: r"\{\{(initialism|init|acronym) of",
    Category.ABBREVIATION: r"\{\{(abbreviation|abbr) of",
    Category.CONTRACTION: r"\{\{(contraction|contr) of",
    Category.PERSON: r"\{\{(surname|given name)\|",
    Category.TECHNICAL: r"\{\{taxon\|",
    Category.PLACE: r"\{\{place\|",
}
_FORM_SIGNS = {
    Form.PLURAL: r"\{\{plural of",
    Form.TENSE: r"\{\{[\w -]*(past|participle)[\w -]* of|\{\{infl of[^}]*\|(ed|ing|s-verb)-form",
    Form.COMPARISON: r"\{\{(en-)?(comparative|superlative) of",
}


@dataclass(frozen=True, slots=True)
class _Sense:
    language: str
    source: str
    text: str
    misspelling_of: str | None


class Wiktionary(Provider):
    name = "wiktionary"
    source = place = "Wiktionary"
    setting = "SNIPPETS_WIKTIONARY_URL"
    batch_size = mediawiki.MAX_TITLES
    titles = ((0, str.lower), (3, str.capitalize), (3, str), (3, fold), (4, str.upper))

    def ask(self, queries: Sequence[str], get: Get) -> dict[str, Finding]:
        pages = mediawiki.look_up(get, queries, mediawiki.WIKITEXT)
        return {title: _read(page) if page else NOTHING for title, page in pages.items()}


def _read(page: mediawiki.WikiPage) -> Finding:
    slip = None
    for sense in _senses(page.wikitext):
        if sense.misspelling_of is None:
            return _entry(page, sense)
        slip = slip or sense.misspelling_of
    if not slip:
        return NOTHING
    shown = make_page(plain(page.title), f"Misspelling of {slip}.", page.fullurl)
    return Finding(Kind.MISSPELLING, (shown,), points_to=slip)


def _senses(text: str) -> Iterator[_Sense]:
    language, senses_left = "English", _MAX_SENSES
    for line in re.sub(r"<!--.*?(-->|\Z)", "", text, flags=re.DOTALL).splitlines():
        if heading := _LANGUAGE.match(line):
            language = plain(heading[1])
        elif senses_left and (sense := _SENSE.match(line[: wikitext.LONGEST_LINE])):
            senses_left -= 1
            read = wikitext.parse(sense[1])
            if not any(template.name in _PLACEHOLDERS for template in read.templates):
                yield _Sense(language, sense[1], read.text, _misspelling_of(read))


def _misspelling_of(line: wikitext.Line) -> str | None:
    for template in line.templates:
        if _MISSPELLING.fullmatch(template.name):
            return template.term
    said = _IN_WORDS.match(line.text)
    return said[1] if said else None


def _entry(page: mediawiki.WikiPage, sense: _Sense) -> Finding:
    source = sense.source
    # A template that is not understood may leave only its labels and a full stop.
    excerpt = "Has an entry." if _NO_DEFINITION.fullmatch(sense.text) else sense.text
    categories = [kind for kind, sign in _CATEGORY_SIGNS.items() if re.search(sign, source)]
    if sense.language not in ("English", "Translingual"):
        categories.insert(0, Category.FOREIGN)
        excerpt = f"({sense.language}) {excerpt}"
    return Finding(
        Kind.ENTRY,
        (make_page(plain(page.title), excerpt, page.fullurl),),
        categories=tuple(categories or [Category.DICTIONARY]),
        form=next((form for form, sign in _FORM_SIGNS.items() if re.search(sign, source)), None),
    )
