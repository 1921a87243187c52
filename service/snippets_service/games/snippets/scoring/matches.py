"""Words that more than one player wrote: exact matches and look-alikes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from snippets_service.games.snippets.scoring.entries import Entry, readings_of, shape_of
from snippets_service.games.snippets.scoring.round import Round
from snippets_service.games.snippets.spelling import clip, spelling_of

# One from each rival at a full table. Without a cap, pads full of variants of one word would
# give a reply that grows with the square of their size.
_MOST_LOOKALIKES = 15

# Entries match when they share a tag: a spelling, a shape, or one of the group's matches.
_Tag = tuple[str, str | int]


class Rivals:
    """Everything written in a round, repeats included, indexed by what it can match."""

    def __init__(self, round_: Round, pads: Sequence[Sequence[Entry]]) -> None:
        self._players = [pad.player for pad in round_.pads]
        self._merge_lookalikes = round_.house_rules.merge_lookalikes
        self._agreed: defaultdict[str, list[_Tag]] = defaultdict(list)
        readings = readings_of({entry.word: entry.verdict for pad in pads for entry in pad})
        for number, words in enumerate(round_.matches):
            for spelling in map(spelling_of, words):
                self._agreed[readings.get(spelling, spelling)].append(("agreed", number))

        self._authors: defaultdict[_Tag, set[str]] = defaultdict(set)
        self._words: defaultdict[tuple[str, str], dict[str, str]] = defaultdict(dict)
        for pad in pads:
            for entry in pad:
                for tag in self._tags(entry):
                    self._authors[tag].add(entry.player)
                for shape in _shapes(entry):
                    self._words[entry.player, shape].setdefault(entry.spelling, clip(entry.word))

    def matching(self, entry: Entry) -> tuple[str, ...]:
        """The other players who wrote this word."""
        authors = set[str]().union(*(self._authors[tag] for tag in self._tags(entry)))
        return tuple(name for name in self._players if name in authors and name != entry.player)

    def spelling_alike(self, entry: Entry) -> bool:
        """Whether another player has this very spelling, whatever the group has decided."""
        return len(self._authors["spelling", entry.spelling]) > 1

    def lookalikes(self, entry: Entry) -> tuple[str, ...]:
        """Other players' words that are nearly this one, as they wrote them."""
        return tuple(islice(self._each_lookalike(entry), _MOST_LOOKALIKES))

    def _each_lookalike(self, entry: Entry) -> Iterator[str]:
        seen = {entry.spelling}
        rivals = [player for player in self._players if player != entry.player]
        for shape in _shapes(entry):
            for rival in rivals:
                for spelling, word in self._words.get((rival, shape), {}).items():
                    if spelling not in seen:
                        seen.add(spelling)
                        yield word

    def _tags(self, entry: Entry) -> list[_Tag]:
        tags: list[_Tag] = [("spelling", entry.spelling), *self._agreed.get(entry.spelling, ())]
        if self._merge_lookalikes:
            tags += [("shape", shape) for shape in _shapes(entry)]
        return tags


def _shapes(entry: Entry) -> list[str]:
    """What is left of the written and the intended word without accents or joining marks."""
    return sorted(set(map(shape_of, {entry.spelling, entry.meant})))
