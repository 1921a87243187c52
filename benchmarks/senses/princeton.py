"""Princeton's WordNet 3.0, which has the classes, links and counts that our copy has lost."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
"""Debian's `wordnet-base` and `wordnet-sense-index` fill it."""
TOPICS = 45
PEOPLE = 18
"""The topic of nouns for people."""
PLACES = (15, 17)
"""Those of locations, and of natural objects such as rivers."""

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_CLASS_BY_DIGIT = " nvara"
_LEAST_OVERLAP = 0.4


@dataclass(eq=False)
class Concept:
    word_class: str
    topic: int
    """Such as animals, or verbs of motion."""
    words: list[str]
    text: str
    """The definition, and any examples."""
    links: defaultdict[str, list["Concept"]] = field(default_factory=lambda: defaultdict(list))
    """By WordNet's sign for each kind of link."""
    uses: int = 0

    def linked(self, signs: str) -> list["Concept"]:
        return [other for sign in signs.split() for other in self.links.get(sign, ())]


@dataclass(frozen=True)
class Usage:
    """One word's use for a concept. `uses` were counted in the SemCor corpus."""

    concept: Concept
    rank: int
    uses: int


def words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


class Princeton:
    def __init__(self) -> None:
        concepts = _read_concepts()
        self._usages: defaultdict[str, list[Usage]] = defaultdict(list)
        for line in (FOLDER / "index.sense").read_text(encoding="utf-8").splitlines():
            key, offset, rank, uses = line.split()
            word, _, rest = key.partition("%")
            concept = concepts[_CLASS_BY_DIGIT[int(rest[0])], offset]
            concept.uses += int(uses)
            self._usages[word].append(Usage(concept, int(rank), int(uses)))

    def find(self, word: str, gloss: str) -> Usage | None:
        """Later editions have reworded some definitions, and added others."""
        wanted = set(words_in(gloss))

        def overlap(usage: Usage) -> float:
            found = set(words_in(usage.concept.text.partition('"')[0]))
            return len(wanted & found) / max(1, len(wanted | found))

        best = max(self._usages.get(word, ()), key=overlap, default=None)
        return best if best and overlap(best) > _LEAST_OVERLAP else None


def _read_concepts() -> dict[tuple[str, str], Concept]:
    concepts, pointers = {}, {}
    for word_class, name in _FILES.items():
        for line in (FOLDER / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if line.startswith(" "):
                continue
            head, _, text = line.partition(" | ")
            offset, topic, _, size, *rest = head.split()
            end = 2 * int(size, 16)
            words = [word.partition("(")[0] for word in rest[:end:2]]
            concepts[word_class, offset] = Concept(word_class, int(topic), words, text)
            pointers[word_class, offset] = rest[end + 1 :][: 4 * int(rest[end])]
    for key, fields in pointers.items():
        for sign, offset, word_class in zip(fields[::4], fields[1::4], fields[2::4], strict=True):
            concepts[key].links[sign].append(concepts[word_class.replace("s", "a"), offset])
    return concepts
