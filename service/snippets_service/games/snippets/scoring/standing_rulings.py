"""Which rulings outlast their round, and where they then apply.

A standing ruling says only whether a word is one. The card and the house rules still apply.
"""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace

from snippets_service.games.snippets.scoring.round import Origin, Ruling, StandingRuling
from snippets_service.games.snippets.scoring.scores import NoteKind, Scores, WordScore
from snippets_service.games.snippets.spelling import spelling_of
from snippets_validators.exclusions import Exclusion, apply_exclusions
from snippets_validators.text import fold
from snippets_validators.verdict import Advice, Certainty, Reason, Verdict

_ABOUT_OTHER_WORDS = frozenset({NoteKind.TWIN, NoteKind.EXTRA_SLIP, NoteKind.DODGED_MATCH})
_HISSES = ("s", "x", "z", "ch", "sh")
_SHORTEST_BASE = 3


def spellings_to_look_up(verdicts: Iterable[Verdict]) -> tuple[str, ...]:
    """All under which a standing ruling could bear on these words."""
    texts = (text for v in verdicts for text in (v.word, v.read_as, v.intended, *_bases(v)) if text)
    return tuple(dict.fromkeys(map(spelling_of, texts)))


def standing_ruling(
    verdict: Verdict,
    standing: Mapping[str, StandingRuling],
    snippet: str | None,
    excluded: Set[Exclusion] = frozenset(),
) -> StandingRuling | None:
    """The one that applies to a word, given its verdict before the house rules."""
    found = standing.get(spelling_of(verdict.word))
    if found is None and verdict.read_as:
        found = standing.get(spelling_of(verdict.read_as))
    if found is None:
        # A misspelling must not get a banned word through.
        meant = verdict.accepted and verdict.intended
        found = standing.get(spelling_of(meant)) if meant else None
        if found and found.ruling is Ruling.REJECT:
            return found
        return _as_a_form(verdict, standing, excluded) if _holds(verdict, snippet) else None
    if found.ruling is Ruling.REJECT:
        return found
    return found if _holds(verdict, snippet) and not _is_excluded(verdict, excluded) else None


def is_banned(word: str, standing: Mapping[str, StandingRuling]) -> bool:
    found = standing.get(spelling_of(word))
    return found is not None and found.ruling is Ruling.REJECT


def _as_a_form(
    verdict: Verdict, standing: Mapping[str, StandingRuling], excluded: Set[Exclusion]
) -> StandingRuling | None:
    for base, kind in _bases(verdict).items():
        found = standing.get(base)
        if found and found.ruling is Ruling.ACCEPT and kind not in excluded:
            return found
    return None


def _bases(verdict: Verdict) -> dict[str, Exclusion]:
    """The words of which it would be a regular form, if the referee can make nothing of it."""
    unknown = verdict.reason is Reason.NOT_FOUND or (verdict.intended and not verdict.sure)
    if not unknown or (verdict.form and not verdict.intended):
        return {}
    bases = _without_ending(spelling_of(verdict.word))
    return {base: kind for base, kind in bases if len(base) >= _SHORTEST_BASE}


def _without_ending(word: str) -> Iterator[tuple[str, Exclusion]]:
    if word.endswith("'s"):
        yield word[:-2], Exclusion.POSSESSIVES
    elif word.endswith("s") and not word[:-1].endswith(_HISSES):
        yield word[:-1], Exclusion.PLURALS
        if word.endswith("es") and word[:-2].endswith(_HISSES):
            yield word[:-2], Exclusion.PLURALS
        elif word.endswith("ies"):
            yield word[:-3] + "y", Exclusion.PLURALS
    elif word.endswith(("ed", "ing")):
        stem = word[:-2] if word.endswith("ed") else word[:-3]
        yield stem, Exclusion.TENSES
        yield stem + "e", Exclusion.TENSES
        if stem[-1:] == stem[-2:-1]:
            yield stem[:-1], Exclusion.TENSES


def lasting_rulings(
    scores: Scores, snippet: str, *, on_trial: Set[str] = frozenset()
) -> dict[str, Ruling]:
    """The round's own rulings that were about the word, by spelling.

    `on_trial` are spellings that may have been rejected for what their author did or failed to do.
    """
    lasting: dict[str, Ruling] = {}
    for score in (score for player in scores.players for score in player.words):
        if score.ruling and score.ruling_from is Origin.ROUND and _lasts(score, snippet, on_trial):
            lasting[spelling_of(score.verdict.read_as or score.word)] = score.ruling
    return lasting


def _lasts(score: WordScore, snippet: str, on_trial: Set[str]) -> bool:
    verdict = score.verdict
    if not _holds(verdict, snippet):
        return False
    if score.ruling is Ruling.ACCEPT:
        # Letting a plain slip pass does not make it a word.
        plain_slip = verdict.intended is not None and verdict.sure
        return not plain_slip and not (score.note and score.note.kind in _ABOUT_OTHER_WORDS)
    about_the_round = verdict.reason in (Reason.EXCLUDED, Reason.INTENDED_LACKS_SNIPPET)
    about_the_pad = score.note is not None and verdict.accepted and not verdict.parts
    return not (about_the_round or about_the_pad or spelling_of(score.word) in on_trial)


def _holds(verdict: Verdict, snippet: str | None) -> bool:
    if snippet is None:
        return True
    if verdict.reason is Reason.MISSING_SNIPPET:
        return False
    return any(fold(snippet) in fold(text) for text in (verdict.word, verdict.read_as) if text)


def _is_excluded(verdict: Verdict, excluded: Set[Exclusion]) -> bool:
    """Whether a house rule would beyond doubt exclude it, were the referee sure of the word."""
    if not excluded:
        return False
    as_a_word = replace(verdict, advice=Advice.ACCEPT, certainty=Certainty.SURE)
    judged = apply_exclusions(as_a_word, excluded)
    return judged.sure and not judged.accepted
