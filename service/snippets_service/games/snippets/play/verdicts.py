"""Getting the referee's verdicts on a round: offline at once, and from the web as they come."""

from collections.abc import Sequence
from dataclasses import replace

from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.state import Play, Review, Search
from snippets_validators.verdict import Check, Verdict

# A little longer than the referee takes to settle any search.
_PATIENCE_SECONDS = 35
_SHORTEST_WAIT = 0.5


def judge_pads(play: Play, review: Review, lexicon: Lexicon, now: float) -> Review:
    """The review with a verdict on each word of the pads, and on no other."""
    words = dict.fromkeys(word for sheet in play.sheets.values() for word in sheet.words)
    kept = {word: verdict for word, verdict in review.verdicts.items() if word in words}
    new = [word for word in words if word not in kept]
    return _ask(replace(review, verdicts=kept), new, play.card.snippet, lexicon, now, began_at=now)


def ask_again(review: Review, snippet: str, lexicon: Lexicon, now: float) -> Review:
    search = review.search
    if search is None or now < search.ask_at:
        return review
    review = _ask(review, _pending(review), snippet, lexicon, now, began_at=search.began_at)
    return stop_searching(review) if now >= search.began_at + _PATIENCE_SECONDS else review


def stop_searching(review: Review) -> Review:
    """No stored verdict may go on promising an answer."""
    given_up = {word: _unanswered(review.verdicts[word]) for word in _pending(review)}
    return replace(review, verdicts={**review.verdicts, **given_up}, search=None)


def _ask(
    review: Review,
    words: Sequence[str],
    snippet: str,
    lexicon: Lexicon,
    now: float,
    *,
    began_at: float,
) -> Review:
    if words:
        answers = dict(zip(words, lexicon.search(words, snippet), strict=True))
        review = replace(review, verdicts={**review.verdicts, **answers})
    # Most answers come in the first seconds, so the waits lengthen.
    wait = max(_SHORTEST_WAIT, (now - began_at) / 4)
    return replace(review, search=Search(began_at, now + wait) if _pending(review) else None)


def _pending(review: Review) -> list[str]:
    verdicts = review.verdicts.items()
    return [word for word, verdict in verdicts if verdict.checks.get("web") is Check.PENDING]


def _unanswered(verdict: Verdict) -> Verdict:
    return replace(verdict, checks={**verdict.checks, "web": Check.UNAVAILABLE})
