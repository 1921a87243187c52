"""Which senses are everyday ones, for all but the words that are held out."""

from pathlib import Path
from typing import NamedTuple

from snippets_corpora.word_classes import NOUN, VERB

WITH_FORMS = (NOUN, VERB)

_FILE = Path(__file__).with_suffix(".txt")


class Label(NamedTuple):
    """Places in a word's choice of senses."""

    everyday: tuple[int, ...]
    """The best first. WordNet may have none."""
    for_forms: dict[str, int]
    """By class: the verb that its tenses mean, and the noun that its plural does."""


def read_labels() -> dict[str, Label]:
    """By the digest of the choice."""
    labels = {}
    for line in _FILE.read_text(encoding="utf-8").splitlines():
        digest, *fields = line.split()
        if digest != "#":
            labels[digest] = Label(
                tuple(int(field) for field in fields if field.isdigit()),
                {field[0]: int(field[1:]) for field in fields if not field.isdigit()},
            )
    return labels
