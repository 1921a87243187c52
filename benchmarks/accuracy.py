"""The offline referee's accuracy on labelled samples, and what each source adds to it.

Run `python -m benchmarks.accuracy FOLDER`. The folder holds four tab-separated files, each with
the columns word and snippet: real.tsv (with category), misspelt.tsv and trap.tsv (with intended),
and fake.tsv (with near, which is 1 for an invention that could pass for a misspelling).
"""

import csv
import sys
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from snippets_corpora import Index, open_index
from snippets_corpora._familiar import familiar_word
from snippets_corpora._sources import informal, wikipedia
from snippets_corpora.facts import Entry
from snippets_corpora.languages import ENGLISH
from snippets_validators import Reason, Referee, Verdict

_FILES = ("real", "misspelt", "trap", "fake")
Row = dict[str, str]


class Judged(NamedTuple):
    row: Row
    verdict: Verdict


class IndexWithout(Index):
    """The index as it would be without one source."""

    def __init__(self, whole: Index, hidden: str) -> None:
        super().__init__(whole.path)
        self.hidden = hidden
        self.knows_edited_text &= hidden != wikipedia.SOURCE.name
        entries = ((word.key, self._look_up(word.key)) for word in whole.familiar_words)
        familiar = (entry and familiar_word(key, entry) for key, entry in entries)
        self.familiar_words = list(filter(None, familiar))

    def _look_up(self, key: str) -> Entry | None:
        if not (entry := super()._look_up(key)):
            return None
        listings = [item for item in entry.listings if item.source != self.hidden]
        sightings = [item for item in entry.sightings if item.source != self.hidden]
        zipf = next((item.zipf for item in sightings if item.language == ENGLISH), 0.0)
        usual = "" if self.hidden == informal.SOURCE.name else entry.usual_spelling
        return Entry(listings, sightings, zipf, usual) if listings or sightings else None


def read_samples(folder: Path) -> list[Row]:
    rows = []
    for name in _FILES:
        with (folder / f"{name}.tsv").open(encoding="utf-8") as file:
            table = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            rows += [row | {"file": name} for row in table]
    return rows


def is_for_tuning(row: Row) -> bool:
    return zlib.crc32(row["word"].encode()) % 2 == 0


def figures(referee: Referee, rows: Iterable[Row]) -> dict[str, float]:
    judged = [Judged(row, referee.judge(row["word"], row["snippet"])) for row in rows]

    def share(test: Callable[[Judged], bool], **columns: str) -> float:
        chosen = [item for item in judged if columns.items() <= item.row.items()]
        return 100 * sum(item.verdict.accepted and test(item) for item in chosen) / len(chosen)

    def any_way(_: Judged) -> bool:
        return True

    def named(item: Judged) -> bool:
        return (item.verdict.intended or "").lower() == item.row["intended"].lower()

    def kind_named(item: Judged) -> bool:
        return not item.verdict.intended and item.row["category"] in item.verdict.categories

    sure = [item for item in judged if item.verdict.sure]
    wrong = sum(item.verdict.accepted != (item.row["file"] in _FILES[:2]) for item in sure)
    kinds = sorted({item.row["category"] for item in judged if item.row["file"] == "real"})
    return {
        "Real words accepted": share(any_way, file="real"),
        "as themselves": share(lambda item: item.verdict.reason != Reason.MISSPELLING, file="real"),
        "and sure": share(lambda item: item.verdict.sure, file="real"),
        "with their kind named": share(kind_named, file="real"),
        "Made-up words accepted": share(any_way, near="0"),
        "Near-word inventions accepted": share(any_way, near="1"),
        "Misspellings accepted": share(any_way, file="misspelt"),
        "Intended word named": share(named, file="misspelt"),
        "Traps accepted": share(any_way, file="trap"),
        "Sure, but wrong": 100 * wrong / len(sure),
    } | {f"Real: {kind}": share(any_way, category=kind) for kind in kinds}


def main(folder: Path) -> None:
    rows = read_samples(folder)
    tuning = [row for row in rows if is_for_tuning(row)]
    other = [row for row in rows if not is_for_tuning(row)]
    index = open_index()
    columns = [figures(Referee(index), part) for part in (rows, tuning, other)]
    print(f"{'Per cent':32}{'all':>8}{'tuning':>8}{'other':>8}")
    for name in columns[0]:
        print(f"{name:32}", *(f"{column[name]:7.1f}" for column in columns))

    shown = ("as themselves", "and sure", "with their kind named", "Intended word named")
    print(f"\n{'Points lost without':32}", *shown, sep="  ")
    for source in index.sources:
        with Referee(IndexWithout(index, source.name)) as referee:
            poorer = figures(referee, rows)
        losses = (f"{columns[0][name] - poorer[name]:{len(name)}.1f}" for name in shown)
        print(f"{source.name:32}", *losses, sep="  ")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
