"""Merges the web's findings into an offline verdict, and words them for players.

Typos are all over the web. So only an edited page overturns a verdict for sure, and running text
never rescues a word that is one edit from a familiar one.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from snippets_validators._web.findings import Finding, Kind, Page
from snippets_validators._web.providers.readers.prose import edits_between, is_slight
from snippets_validators._web.scheduler.plan import Probe
from snippets_validators._web.scheduler.search import Progress
from snippets_validators.text import fold, normalise, tidy
from snippets_validators.verdict import Advice, Certainty, Check, Evidence, Reason, Verdict

Judge = Callable[[str, str | None], Verdict]

_MOST_ALTERNATIVES = 3
_SURE = 0.99
_LIKELY = 0.8
_CLAIMS = {
    Kind.ENTRY: "has a page on {source}",
    Kind.NAME: "is a name on {source}",
    Kind.MENTION: "turns up in {place}",
}


def word_in(verdict: Verdict) -> str:
    """What the web is asked about. It may know accents that no source here has."""
    written = tidy(verdict.word)
    return (
        verdict.read_as if verdict.read_as and fold(verdict.read_as) != fold(written) else written
    )


def could_change(verdict: Verdict) -> bool:
    """No page can give a word its snippet."""
    return verdict.certainty is Certainty.DOUBTFUL and (verdict.accepted or _has_snippet(verdict))


def with_check(verdict: Verdict, check: Check) -> Verdict:
    # Every known word comes this way, and `replace` would take twice as long.
    return Verdict(
        verdict.word,
        verdict.snippet,
        verdict.advice,
        verdict.certainty,
        verdict.reason,
        verdict.intended,
        verdict.alternatives,
        verdict.categories,
        verdict.form,
        verdict.explanation,
        verdict.evidence,
        {**verdict.checks, "web": check},
        verdict.likelihood,
        verdict.familiarity,
        verdict.read_as,
        verdict.parts,
    )


def merge(offline: Verdict, progress: Progress, judge: Judge) -> Verdict:
    if progress.hit is None:
        verdict = _not_seen(offline, progress)
        check = Check.UNAVAILABLE if progress.gaps else Check.NOT_FOUND
    else:
        probe, finding = progress.hit
        check = Check.FOUND
        if finding.kind in (Kind.MISSPELLING, Kind.CALLED_MISSPELLING):
            verdict = _corrected(offline, probe, finding, judge)
        else:
            # A more trusted provider might yet have called it a misspelling.
            unchallenged = not (progress.gaps or progress.open)
            verdict = _seen(offline, probe, finding, unchallenged=unchallenged)
    verdict = replace(verdict, likelihood=_likelihood(offline, verdict, progress))
    return with_check(verdict, Check.PENDING if progress.open else check)


def _likelihood(offline: Verdict, verdict: Verdict, progress: Progress) -> float | None:
    """These are judgement, as no labelled sample has been put to the live web."""
    if verdict.sure:
        return _SURE if verdict.accepted else round(1 - _SURE, 3)
    if verdict.accepted != offline.accepted:
        return _LIKELY if verdict.accepted else round(1 - _LIKELY, 3)
    if progress.hit and verdict.reason is Reason.FOUND:
        return max(offline.likelihood or 0, _LIKELY)
    return offline.likelihood


def _not_seen(offline: Verdict, progress: Progress) -> Verdict:
    misses = progress.misses
    searched_all = any(probe.provider.whole_web for probe in misses)
    no_trace = all(finding.kind is Kind.NOTHING for finding in misses.values())
    complete = searched_all and no_trace and not (progress.gaps or progress.open)
    suggested = [word for finding in misses.values() for word in finding.suggestions]
    others = (word for word in (*offline.alternatives, *suggested) if word != offline.intended)
    strays = [item for miss in misses.items() for item in _evidence_of(*miss)]
    return replace(
        offline,
        certainty=_certainty(complete and offline.reason is Reason.NOT_FOUND),
        alternatives=tuple(dict.fromkeys(others))[:_MOST_ALTERNATIVES],
        explanation=f"{offline.explanation} {_account(progress)}",
        evidence=(*offline.evidence, *strays),
    )


def _seen(offline: Verdict, probe: Probe, finding: Finding, *, unchallenged: bool) -> Verdict:
    word, claim = word_in(offline), _claim(probe, finding)
    evidence = _evidence_of(probe, finding)
    if offline.intended is None:
        is_strong = finding.kind is not Kind.MENTION
        is_own_spelling = is_strong and normalise(probe.query) == normalise(offline.word)
        return replace(
            offline,
            advice=Advice.ACCEPT,
            certainty=_certainty(is_strong and (unchallenged or not offline.accepted)),
            reason=Reason.FOUND,
            categories=tuple(dict.fromkeys(finding.categories + offline.categories)),
            form=finding.form or offline.form,
            explanation=f"“{word}” {claim}{'' if is_strong else ', so see if it is a word there'}.",
            evidence=evidence + offline.evidence,
            parts=(),
            read_as=None if is_own_spelling else offline.read_as,
        )
    if not _outweighs_slip(offline, finding):
        explanation = f"{offline.explanation} As written it {claim}, as slips often do."
        return replace(offline, explanation=explanation, evidence=evidence + offline.evidence)
    counts = _has_snippet(offline)
    lack = "" if counts else f", and as itself it does not contain {_letters(offline)}"
    return replace(
        offline,
        advice=Advice.ACCEPT if counts else Advice.REJECT,
        certainty=_certainty(counts and unchallenged and finding.kind is Kind.ENTRY),
        reason=Reason.FOUND if counts else Reason.MISSING_SNIPPET,
        intended=None,
        alternatives=(offline.intended,),
        categories=finding.categories,
        form=finding.form,
        explanation=f"“{word}” looks like a slip for “{offline.intended}”, but it {claim}{lack}.",
        evidence=evidence,
        familiarity=0.0,
    )


def _outweighs_slip(offline: Verdict, finding: Finding) -> bool:
    intended = offline.intended or ""
    if finding.kind is Kind.MENTION:
        return _has_snippet(offline) and edits_between(word_in(offline), intended) > 1
    if finding.kind is Kind.NAME:
        # Nearly any typo is someone's surname, which is no reason to take a point away.
        return _has_snippet(offline)
    # Editors do not tag every redirect from a misspelling.
    return fold(finding.points_to or "") != fold(intended)


def _corrected(offline: Verdict, probe: Probe, finding: Finding, judge: Judge) -> Verdict:
    word, intended = word_in(offline), finding.points_to or ""
    if fold(intended) == fold(offline.intended or ""):
        intended = offline.intended or ""
    sure = finding.kind is Kind.MISSPELLING
    advice, reason, remark = Advice.REJECT, Reason.MISSPELLING, ""
    if offline.snippet and offline.snippet not in fold(intended):
        reason = Reason.INTENDED_LACKS_SNIPPET
        remark = f", which does not contain {_letters(offline)}"
    elif " " in intended:
        reason, sure, remark = Reason.HAS_SPACES, False, ", which is more than one word"
    elif edits_between(word, intended) and not is_slight(word, intended):
        sure, remark = False, ", and the slip is more than slight"
    else:
        advice = Advice.ACCEPT
        remark = f", which contains {_letters(offline)}" if offline.snippet else ""
    meant = judge(intended, None)
    is_known = meant.accepted and meant.intended is None
    return replace(
        offline,
        advice=advice,
        certainty=_certainty(sure),
        reason=reason,
        intended=intended,
        alternatives=(),
        categories=meant.categories if is_known else (),
        form=meant.form if is_known else None,
        explanation=f"{_correction(probe, word, intended)}{remark}.",
        evidence=_evidence_of(probe, finding) + (meant.evidence if is_known else ()),
        familiarity=meant.familiarity if is_known else 0.0,
        parts=(),
    )


def _has_snippet(verdict: Verdict) -> bool:
    return verdict.snippet is None or verdict.snippet in fold(word_in(verdict))


def _letters(verdict: Verdict) -> str:
    return (verdict.snippet or "").upper()


def _certainty(sure: bool) -> Certainty:
    return Certainty.SURE if sure else Certainty.DOUBTFUL


def _evidence_of(probe: Probe, finding: Finding) -> tuple[Evidence, ...]:
    source = probe.provider.source
    return tuple(Evidence("web", source, _summary(page), page.url) for page in finding.pages)


def _summary(page: Page) -> str:
    if page.excerpt.startswith(f"{page.title} "):
        return page.excerpt
    return f"{page.title}: {page.excerpt}" if page.excerpt else page.title


def _claim(probe: Probe, finding: Finding) -> str:
    """Completes a sentence that starts with the word."""
    return _CLAIMS[finding.kind].format(source=probe.provider.source, place=probe.provider.place)


def _correction(probe: Probe, word: str, intended: str) -> str:
    """A sentence without its full stop."""
    teller = "A page on the web" if probe.provider.whole_web else probe.provider.source
    return f"{teller} calls “{word}” a misspelling of “{intended}”"


def _account(progress: Progress) -> str:
    """The story of a search that has found nothing, or nothing yet."""
    waiting = _places(progress.open)
    unanswered = waiting + _places(progress.gaps)
    looked = [place for place in _places(progress.misses) if place not in unanswered]
    sentences = []
    if any(finding.kind is Kind.ONE_SITE for finding in progress.misses.values()):
        sentences.append(f"A look in {_listed(looked)} found it on one site only")
    elif looked:
        sentences.append(f"A look in {_listed(looked)} found nothing")
    for cause in dict.fromkeys(progress.gaps.values()):
        places = _places(probe for probe, why in progress.gaps.items() if why == cause)
        sentences.append(f"No answer from {_listed(places, 'or')}: {cause}")
    if waiting:
        sentences.append(f"Still looking in {_listed(waiting)}")
    return " ".join(f"{sentence}." for sentence in sentences)


def _places(probes: Iterable[Probe]) -> list[str]:
    return list(dict.fromkeys(probe.provider.place for probe in probes))


def _listed(items: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
