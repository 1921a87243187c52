"""Labelled words: our own model-written sample, and any folder of tab-separated files.

A folder has real.tsv (with category), misspelt.tsv and trap.tsv (with intended), and fake.tsv
(with near, which is 1 for an invention that could pass for a misspelling). Each has the columns
word and snippet.
"""

import csv
import zlib
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from snippets_corpora import Index
from snippets_validators.text import fold

_OWN = Path(__file__).with_name("sample")
_SNIPPET_LETTERS = 3
# By the rules, the shortest word in which two edits are still slight.
_TWO_EDIT_LETTERS = 7


class Label(StrEnum):
    """The values name the files of a folder."""

    REAL = "real"
    SLIP = "misspelt"
    TRAP = "trap"
    FAKE = "fake"


class Row(NamedTuple):
    word: str
    snippet: str
    label: Label
    group: str
    intended: str = ""
    near: bool = False

    @property
    def counts(self) -> bool:
        return self.label in (Label.REAL, Label.SLIP)

    @property
    def for_tuning(self) -> bool:
        """Half of every sample is kept from the fitting, and from whoever writes the rules."""
        return zlib.crc32(self.word.encode()) % 2 == 0


def read_folder(folder: Path) -> list[Row]:
    rows = []
    for label in Label:
        with (folder / f"{label}.tsv").open(encoding="utf-8") as file:
            for cells in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                group = cells.get("category") or cells.get("kind") or cells.get("source", "")
                extra = cells.get("intended", ""), cells.get("near") == "1"
                rows.append(Row(cells["word"], cells["snippet"], label, group, *extra))
    return rows


def own_sample() -> list[Row]:
    """Each word gets a snippet at random. A slip that makes new letters meet is also a trap."""
    rows: list[Row] = []
    for name, label in (("real", Label.REAL), ("bluffs", Label.FAKE)):
        for group, word in _entries(name):
            rows += word_rows(word, label, group)
    for group, entry in _entries("slips"):
        rows += slip_rows(*entry.split(">"), group=group)
    return rows


def mark_near(rows: list[Row], index: Index) -> list[Row]:
    """An invention is near if it is a slight misspelling of an everyday word with its snippet."""
    everyday = [word.key for word in index.familiar_words if word.everyday]

    def is_near(row: Row) -> bool:
        holding = [word for word in everyday if row.snippet in word]
        found = process.extract(fold(row.word), holding, scorer=OSA.distance, score_cutoff=2)
        return any(edits == 1 or len(word) >= _TWO_EDIT_LETTERS for word, edits, _ in found)

    return [row._replace(near=is_near(row)) if row.label is Label.FAKE else row for row in rows]


def rulings() -> list[Row]:
    """What the rules say of some hard cases. The fitting holds to these, and no figure has them."""
    rows = []
    for group, entry in _entries("rulings"):
        text, _, intended = entry.partition(">")
        word, _, snippet = text.partition("/")
        snippets = [snippet.lower()] if snippet else _one_of(_runs(word), word)
        rows += [Row(word, snippet, Label(group), "rulings", intended) for snippet in snippets]
    return rows


def word_rows(word: str, label: Label, group: str) -> list[Row]:
    return [Row(word, snippet, label, group) for snippet in _one_of(_runs(word), word)]


def slip_rows(written: str, meant: str, *, group: str) -> Iterator[Row]:
    for snippet in _one_of(_runs(meant), written):
        yield Row(written, snippet, Label.SLIP, group, meant)
    for snippet in _one_of(_runs(written) - _runs(meant), written):
        yield Row(written, snippet, Label.TRAP, group, meant)


def _entries(name: str) -> Iterator[tuple[str, str]]:
    group = ""
    for line in (_OWN / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            group = line[1:-1]
        elif not line.startswith("#"):
            yield from ((group, entry) for entry in line.split())


def _runs(word: str) -> set[str]:
    key = fold(word)
    runs = (key[at : at + _SNIPPET_LETTERS] for at in range(len(key) - _SNIPPET_LETTERS + 1))
    return {run for run in runs if run.isascii() and run.isalpha()}


def _one_of(runs: set[str], seed: str) -> list[str]:
    return [Random(seed).choice(sorted(runs))] if runs else []
