"""The words to rank, each with the senses that it may have."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from benchmarks.senses.princeton import Princeton, Usage
from snippets_corpora.sources import scowl, sense_order, wordnet
from snippets_corpora.sources._sense_classes import SenseClasses
from snippets_corpora.sources.inflections import classes_by_word


@dataclass(frozen=True, eq=False)
class Sense:
    headword: str
    gloss: str
    word_class: str
    usage: Usage | None


@dataclass(frozen=True, eq=False)
class Word:
    choice: sense_order.Choice
    senses: dict[int, Sense]
    """By their places in the choice. "Parked" has none of the noun's."""

    @property
    def text(self) -> str:
        return self.choice.word


class Dictionary:
    def __init__(self) -> None:
        self.glosses = wordnet.read_glosses()
        self.headwords: defaultdict[str, list[str]] = defaultdict(list)
        for headword, glosses in self.glosses.items():
            for gloss in glosses:
                self.headwords[gloss].append(headword)
        self._princeton = Princeton()
        self._classes = SenseClasses(self.glosses, wordnet.read_nouns(), classes_by_word())
        self.senses_of = cache(self._senses_of)
        choices = sense_order.choices(self.glosses, scowl.words())
        self.words = {choice.word: self._word(choice) for choice in choices}

    def _senses_of(self, headword: str) -> list[Sense]:
        glosses = self.glosses[headword]
        usages = [self._princeton.find(headword, gloss) for gloss in glosses]
        guesses = self._classes.of(headword, glosses)
        return [
            Sense(headword, gloss, usage.concept.word_class if usage else guess, usage)
            for gloss, usage, guess in zip(glosses, usages, guesses, strict=True)
        ]

    def _word(self, choice: sense_order.Choice) -> Word:
        every = (sense for key in (choice.word, *choice.bases) for sense in self.senses_of(key))
        senses = {
            place: sense
            for place, sense in enumerate(every)
            if sense.headword == choice.word or sense.word_class in choice.bases[sense.headword]
        }
        return Word(choice, senses)
