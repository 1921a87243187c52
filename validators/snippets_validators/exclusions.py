"""The house rule that excludes kinds of word. Pure, so that game rules can use it."""

from collections.abc import Set
from dataclasses import replace
from enum import StrEnum

from snippets_validators.text import tidy
from snippets_validators.verdict import Advice, Certainty, Form, Reason, Verdict


class Exclusion(StrEnum):
    """A kind of word that a group can agree not to count."""

    DICTIONARY = "dictionary"
    PERSON = "person"
    PLACE = "place"
    BRAND = "brand"
    FICTION = "fiction"
    TECHNICAL = "technical"
    SLANG = "slang"
    ACRONYM = "acronym"
    ABBREVIATION = "abbreviation"
    CONTRACTION = "contraction"
    HYPHENATION = "hyphenation"
    FOREIGN = "foreign"
    PLURALS = "plurals"
    TENSES = "tenses"
    POSSESSIVES = "possessives"


_NAMES = {
    Exclusion.DICTIONARY: "dictionary words",
    Exclusion.PERSON: "people's names",
    Exclusion.PLACE: "place names",
    Exclusion.BRAND: "brand names",
    Exclusion.FICTION: "fictional things",
    Exclusion.TECHNICAL: "technical terms",
    Exclusion.SLANG: "slang",
    Exclusion.ACRONYM: "acronyms",
    Exclusion.ABBREVIATION: "abbreviations",
    Exclusion.CONTRACTION: "contractions",
    Exclusion.HYPHENATION: "hyphenations",
    Exclusion.FOREIGN: "non-English words",
    Exclusion.PLURALS: "plurals",
    Exclusion.TENSES: "tenses",
    Exclusion.POSSESSIVES: "possessives",
}
_FORMS = {
    Form.PLURAL: Exclusion.PLURALS,
    Form.TENSE: Exclusion.TENSES,
    Form.POSSESSIVE: Exclusion.POSSESSIVES,
}
_READ_ANOTHER_WAY = 0.3


def apply_exclusions(verdict: Verdict, excluded: Set[Exclusion]) -> Verdict:
    """The verdict under a house rule.

    An ordinary word is excluded only if it is nothing else, since nearly every one is also some
    name or acronym. Any other word is of the kind that people most likely mean.
    """
    if not excluded or not verdict.accepted:
        return verdict
    senses = [Exclusion(category) for category in verdict.categories]
    if "-" in tidy(verdict.read_as or verdict.word) and Exclusion.HYPHENATION in excluded:
        return _excluded(verdict, Exclusion.HYPHENATION, sure=True)
    if verdict.form and (form := _FORMS.get(verdict.form)) in excluded and form:
        return _excluded(verdict, form, sure=verdict.sure)
    nothing_else = excluded >= set(senses)
    if senses and senses[0] in excluded and (nothing_else or Exclusion.DICTIONARY not in senses):
        return _excluded(verdict, senses[0], sure=verdict.sure and nothing_else)
    return verdict


def _excluded(verdict: Verdict, kind: Exclusion, *, sure: bool) -> Verdict:
    doubt = "" if sure else ", though the word may be read another way"
    return replace(
        verdict,
        advice=Advice.REJECT,
        certainty=Certainty.SURE if sure else Certainty.DOUBTFUL,
        reason=Reason.EXCLUDED,
        explanation=f"The house rules exclude {_NAMES[kind]}{doubt}.",
        likelihood=0.0 if sure else _READ_ANOTHER_WAY,
    )
