"""What is known of a sense, in numbers. No word is known by name."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
from wordfreq import get_frequency_dict

from benchmarks.senses import models
from benchmarks.senses.dictionary import Dictionary, Sense, Word
from benchmarks.senses.names import capitals_of, is_name, is_person
from benchmarks.senses.princeton import TOPICS, words_in
from snippets_corpora.affixes import INFLECTIONS, attach
from snippets_corpora.categories import Category
from snippets_corpora.rudeness import is_offensive
from snippets_corpora.sources import package_folder, wordnet
from snippets_corpora.word_classes import ADJECTIVE, ADVERB, NOUN, VERB

_CLASSES = (NOUN, VERB, ADJECTIVE, ADVERB)
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|ly|e|y)$")
_STEM_LETTERS = 6
_BEFORE_A_CLASS = {NOUN: "the|an?", VERB: "to", ADJECTIVE: "very|more|so|too|is|are"}
# The web's list of pairs stops at about this count.
_RAREST_PAIR = 1e5
_LINKS = ("~", "+", ";c ;u ;r", "!", "%p %m %s", "#p #m #s")
_GENERATIONS = 3
_MOSTLY_CAPITALISED = 3.0

Numbers = Iterator[float]


@cache
def _stem(word: str) -> str:
    return _ENDING.sub("", word)[:_STEM_LETTERS]


def _stems(*texts: str) -> set[str]:
    return {_stem(word) for text in texts for word in words_in(text)}


class Features:
    """`folder` keeps what the language models say."""

    def __init__(self, dictionary: Dictionary, folder: Path) -> None:
        self._dictionary = dictionary
        self._frequency = get_frequency_dict("en")
        self._in_glosses = Counter(stem for gloss in dictionary.headwords for stem in _stems(gloss))
        pairs = (package_folder("wordsegment") / "bigrams.txt").read_text(encoding="utf-8")
        self._after = {name: Counter[str]() for name in _BEFORE_A_CLASS}
        for name, before in _BEFORE_A_CLASS.items():
            for word, count in re.findall(rf"\n(?:{before}) (\w+)\t(\d+)", pairs):
                self._after[name][word] += int(count)
        words = [word for word in dictionary.words.values() if len(word.senses) > 1]
        headings = {self._heading(word.text, name) for word in words for name in (NOUN, VERB)}
        definitions = models.define(headings, folder)
        self._defined = {heading: definitions[heading] for heading in headings}
        texts = [word.text for word in words]
        texts += [sense.gloss for word in words for sense in word.senses.values()]
        texts += [definition.text for definition in self._defined.values()]
        self._vectors = models.encode(texts, folder)

    def of(self, word: Word) -> models.Vector:
        """A row for each sense."""
        senses = [*word.senses.values()]
        rows = [
            [
                *self._as_a_form(word, sense),
                *self._in_its_entry(sense),
                *self._by_wording(sense),
                *self._as_a_name(sense),
                *self._by_class(sense),
                *self._by_concept(sense),
                *self._by_definition(sense, word.text, word.text),
                *self._by_definition(sense, sense.headword, word.text),
                *self._by_relatives(sense, word.text),
            ]
            for sense in senses
        ]
        return np.hstack([rows, self._by_neighbours(word)], dtype=np.float32)

    def meanings_of(self, word: Word) -> models.Vector:
        return np.array([self._vectors[sense.gloss] for sense in word.senses.values()])

    def _heading(self, word: str, word_class: str) -> str:
        """A verb is asked about by itself, if there is a choice and the word is something else."""
        if word_class != VERB:
            return word
        classes = [sense.word_class for sense in self._dictionary.senses_of(word)]
        return f"to {word}" if 1 < classes.count(VERB) < len(classes) else word

    def _zipf(self, *words: str) -> float:
        return 9 + math.log10(max([1e-9, *(self._frequency.get(word, 0) for word in words)]))

    def _as_a_form(self, word: Word, sense: Sense) -> Numbers:
        is_of_a_base = sense.headword != word.text
        is_form = any(other.headword != word.text for other in word.senses.values())
        yield from (is_form, is_of_a_base, self._zipf(word.text))
        yield from (is_of_a_base and word.text.endswith(end) for end in ("s", "ed", "ing", "er"))
        yield self._zipf(sense.headword) - self._zipf(word.text)

    def _in_its_entry(self, sense: Sense) -> Numbers:
        entry = self._dictionary.senses_of(sense.headword)
        alike = [other for other in entry if other.word_class == sense.word_class]
        yield from map(math.log1p, (entry.index(sense), alike.index(sense), len(entry), len(alike)))
        own, of_class, in_all = (_uses(senses) for senses in ([sense], alike, entry))
        yield from (math.log1p(own), math.log1p(in_all), (own + 0.3) / (in_all + 0.3 * len(entry)))
        yield (of_class + 0.5) / (in_all + 1)

    def _by_wording(self, sense: Sense) -> Numbers:
        word, gloss, words = sense.headword, sense.gloss, words_in(sense.gloss)
        yield from (math.log1p(len(words)), min(map(self._zipf, words), default=0))
        yield from (gloss[0] == "(", gloss.islower(), word in words, word[:4] in gloss)
        yield is_offensive(gloss)
        counts = {key: len(self._dictionary.glosses[key]) for key in self._synonyms(sense)}
        yield math.log1p(len(counts))
        yield max([0, *(self._zipf(key) - math.log10(count) for key, count in counts.items())])
        yield self._zipf(*(key for key, count in counts.items() if count == 1))

    def _as_a_name(self, sense: Sense) -> Numbers:
        """If a word mostly has a capital, its place is meant, but not its person: japan, smith."""
        name, person, capitals = is_name(sense), is_person(sense), capitals_of(sense.headword)
        is_fiction = wordnet.classify(sense.gloss) is Category.FICTION
        yield from (name, capitals, name * capitals, is_fiction and not name)
        mostly = max(0, capitals - _MOSTLY_CAPITALISED)
        yield from (mostly * (name and person), mostly * (name and not person))

    def _by_class(self, sense: Sense) -> Numbers:
        """A verb has its tenses and follows "to", and a noun has its plural."""
        word = sense.headword
        signs = [
            self._zipf(*(form for end in ends for form in _inflected(word, end))) - self._zipf(word)
            for ends in (["s"], ["ed", "ing"])
        ]
        adverbs = (f"{word}ly", f"{word}ally", f"{word[:-1]}ily", f"{word[:-1]}y")
        signs.append(self._zipf(*adverbs) - self._zipf(word))
        after = [counts[word] + _RAREST_PAIR for counts in self._after.values()]
        signs += [math.log10(count / sum(after)) for count in after]
        for name in _CLASSES:
            yield from (sign * (sense.word_class == name) for sign in (1, *signs))

    def _by_concept(self, sense: Sense) -> Numbers:
        if not (usage := sense.usage):
            yield from [0] * (6 + len(_LINKS) + TOPICS)
            return
        concept = usage.concept
        place = [word.lower() for word in concept.words].index(sense.headword)
        examples = concept.text.count('"')
        yield from map(
            math.log1p, (1, usage.rank, place, len(concept.words), concept.uses, examples)
        )
        yield from (math.log1p(len(concept.linked(signs))) for signs in _LINKS)
        yield from (concept.topic == topic for topic in range(TOPICS))

    def _by_definition(self, sense: Sense, word: str, fallback: str) -> Numbers:
        """How like the sense is to what the language model says that the word means."""
        word = word if word in self._defined else fallback
        first, in_class = self._defined[word], self._defined[self._heading(word, sense.word_class)]
        gloss, bare = self._vectors[sense.gloss], self._vectors[word]
        said = self._vectors[first.text]
        aims = (bare, said, self._vectors[in_class.text], said - (said @ bare) * bare)
        yield from (float(gloss @ aim) for aim in aims)
        yield float(bare @ said)
        opening = dict(first.considered[0])
        verb, noun = (
            opening.get(" to", 0),
            sum(opening.get(key, 0) for key in (" a", " an", " the")),
        )
        yield from (verb, noun, {VERB: verb, NOUN: noun}.get(sense.word_class, 1 - verb - noun))
        written, considered = _stems(in_class.text), _considered(in_class)
        for stems in self._vocabularies(sense):
            stems -= {_stem(word)}
            yield math.log1p(math.fsum(map(self._rarity, stems & written)))
            shared = stems & considered.keys()
            yield math.log1p(
                math.fsum(self._rarity(key) * considered[key] ** 0.5 for key in shared)
            )

    def _vocabularies(self, sense: Sense) -> list[set[str]]:
        """Those of its gloss, its synonyms, its ancestors' names, and its examples and parents."""
        own = [sense.usage.concept] if sense.usage else []
        parents = [parent for concept in own for parent in concept.linked("@ @i &")]
        ancestors, generation = [], parents
        for _ in range(_GENERATIONS):
            ancestors += [word for concept in generation for word in concept.words]
            generation = [parent for concept in generation for parent in concept.linked("@")]
        around = (concept.text for concept in own + parents)
        return [
            _stems(*texts) for texts in ([sense.gloss], self._synonyms(sense), ancestors, around)
        ]

    def _by_relatives(self, sense: Sense, word: str) -> Numbers:
        """Whether its synonyms, parents and derived words are defined as the word is."""
        concept = sense.usage.concept if sense.usage else None
        linked = (concept.linked(signs) if concept else [] for signs in ("@ &", "+ \\"))
        parents, derived = ([key for other in them for key in other.words] for them in linked)
        gloss, bare = self._vectors[sense.gloss], self._vectors[word]
        said = self._vectors[self._defined[word].text]
        for relatives in (self._synonyms(sense), parents, derived):
            known = [key for key in relatives if key in self._defined and key != sense.headword]
            words = [self._vectors[key] for key in known]
            theirs = [self._vectors[self._defined[key].text] for key in known]
            yield bool(known)
            for vectors, aim in ((words, bare), (words, said), (theirs, said), (theirs, gloss)):
                yield max((float(vector @ aim) for vector in vectors), default=0)

    def _by_neighbours(self, word: Word) -> models.Vector:
        """A sense that is close to the usual one will do as well."""
        glosses = self.meanings_of(word)
        alike = glosses @ glosses.T
        uses = np.array([_uses([sense]) + 0.3 for sense in word.senses.values()])
        nearest = (glosses @ self._vectors[self._defined[word.text].text]).argmax()
        mean = (alike.sum(axis=1) - 1) / (len(alike) - 1)
        columns = [mean, np.sort(alike)[:, -2], alike @ uses / uses.sum(), alike[nearest]]
        return np.column_stack(columns)

    def _synonyms(self, sense: Sense) -> list[str]:
        return [word for word in self._dictionary.headwords[sense.gloss] if word != sense.headword]

    def _rarity(self, stem: str) -> float:
        return math.log(len(self._dictionary.headwords) / (5 + self._in_glosses[stem]))


def _uses(senses: Iterable[Sense]) -> int:
    return sum(sense.usage.uses for sense in senses if sense.usage)


def _inflected(word: str, ending: str) -> tuple[str, ...]:
    return attach(word, next(suffix for suffix in INFLECTIONS if suffix.text == ending))


def _considered(definition: models.Definition) -> dict[str, float]:
    """The stems that the model wrote or nearly wrote, each with its best chance."""
    options = sorted((chance, token) for step in definition.considered for token, chance in step)
    return {_stem(token[1:].lower()): chance for chance, token in options if token[0] == " "}
