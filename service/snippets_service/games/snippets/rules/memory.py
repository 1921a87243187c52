"""Rulings that outlast their round: the room's own, or its group's.

The room's are a record beside it, which is read at a reveal. Only those on the round's words are
copied into the review, so a written word costs the same however many there are.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from snippets_service.games.memory import LASTING, Records
from snippets_service.games.protocol import Step, Table
from snippets_service.games.snippets.group import AskNews
from snippets_service.games.snippets.scoring.entries import by_reading
from snippets_service.games.snippets.scoring.round import Origin, Ruling, StandingRuling
from snippets_service.games.snippets.scoring.scores import Scores
from snippets_service.games.snippets.scoring.standing_rulings import (
    is_banned,
    lasting_rulings,
    spellings_to_look_up,
    standing_ruling,
)
from snippets_service.games.snippets.settings import MAX_REMEMBERED_RULINGS
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Missed, Play, Review, State

MEMORY_KEY = LASTING + "snippets-rulings"


@dataclass(frozen=True, slots=True)
class Memory:
    """By spelling, oldest first. The `latest` round's are apart, as it may be taken back."""

    earlier: dict[str, Ruling] = field(default_factory=dict)
    latest: dict[str, Ruling] = field(default_factory=dict)

    @property
    def rulings(self) -> dict[str, Ruling]:
        return {w: r for w, r in self.earlier.items() if w not in self.latest} | self.latest


def with_standing_rulings(review: Review, state: State, table: Table) -> Review:
    """The review with the standing rulings on its words."""
    spellings = spellings_to_look_up(review.verdicts.values())
    return replace(review, standing=_look_up(spellings, state, table, review.standing))


def _look_up(
    spellings: tuple[str, ...], state: State, table: Table, known: Mapping[str, StandingRuling]
) -> Mapping[str, StandingRuling]:
    # A group has heard this room's rulings, and may since have changed its mind.
    if news := table.facts.get(AskNews(spellings)):
        return news.rulings
    rulings = _memory(state, table).rulings
    return {
        word: known.get(word) or StandingRuling(rulings[word], Origin.ROOM)
        for word in spellings
        if word in known or word in rulings
    }


def standing_in_force(review: Review, own: Mapping[str, Ruling]) -> dict[str, StandingRuling]:
    """By spelling, for the words that the round's `own` rulings leave to them."""
    if not review.standing:
        return {}
    ruled, excluded = by_reading(own, review.verdicts), review.house_rules.exclude
    return {
        spelling_of(word): standing
        for word, verdict in review.verdicts.items()
        if spelling_of(verdict.read_as or word) not in ruled
        and (standing := standing_ruling(verdict, review.standing, verdict.snippet, excluded))
    }


def without_banned(missed: Missed, state: State, table: Table) -> Missed:
    offered = (*missed.words, missed.longest or "")
    standing = _look_up(tuple(spelling_of(word) for word in offered if word), state, table, {})
    kept = [word for word in offered if not is_banned(word, standing)]
    return Missed(
        words=tuple(word for word in missed.words if word in kept),
        longest=missed.longest if missed.longest in kept else None,
        meanings={word: meaning for word, meaning in missed.meanings.items() if word in kept},
    )


def lessons_of(play: Play, scores: Scores) -> dict[str, Ruling]:
    """The round's rulings that were about the word, and not about its author or the clock."""
    review, pads = play.revealed, play.pads.values()
    if not (review.ruled or review.voted):
        return {}
    on_trial = {spelling_of(word) for late in review.late.values() for word in late.words}
    on_trial.update(review.definitions)
    if review.house_rules.define_words:
        # A definition may have been asked for aloud.
        sure = (word for word, v in review.verdicts.items() if v.accepted and v.sure)
        on_trial.update(map(spelling_of, sure))
    whole = {spelling_of(word) for pad in pads for word in pad.words if word != pad.unfinished}
    cut_off = {spelling_of(pad.unfinished) for pad in pads if pad.unfinished} - whole
    lasting = lasting_rulings(scores, play.card.snippet, on_trial=on_trial)
    return {word: ruling for word, ruling in lasting.items() if word not in cut_off}


def remember(state: State, lessons: dict[str, Ruling], table: Table) -> Step[State]:
    """For a round that has just got its result."""
    if not (lessons and state.result):
        return Step(state)
    earlier = dict(list(_memory(state, table).rulings.items())[-MAX_REMEMBERED_RULINGS:])
    state = replace(state, result=replace(state.result, remembered=True))
    return _store(state, Memory(earlier, lessons))


def forget(state: State, table: Table) -> Step[State]:
    """For a round whose result is about to be taken back."""
    if not (state.result and state.result.remembered):
        return Step(state)
    return _store(state, Memory(_memory(state, table).earlier))


def _memory(state: State, table: Table) -> Memory:
    if not state.memory:
        return Memory()
    [memory] = table.facts.get(Records((MEMORY_KEY,), Memory, state.memory))
    return memory or Memory()


def _store(state: State, memory: Memory) -> Step[State]:
    return Step(replace(state, memory=state.memory + 1), {MEMORY_KEY: memory})
