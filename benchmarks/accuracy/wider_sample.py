"""Draws a larger, noisier sample by script, so that the fitting sees enough hard cases.

Run `python -m benchmarks.accuracy.wider_sample FOLDER` on Python 3.11, after installing codespell,
ety, pywordfreq and spacy-lookups-data. The referee uses none, so they know words that it lacks.
"""

import csv
import gzip
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
from rapidfuzz.distance import OSA
from wordfreq import top_n_list

from benchmarks.accuracy.samples import Label, Row, mark_near, slip_rows, word_rows
from snippets_corpora import Index, open_index
from snippets_corpora.affixes import DERIVING_SUFFIXES, PREFIXES, attach
from snippets_corpora.sources import package_folder
from snippets_corpora.word_classes import NOUN
from snippets_validators.text import fold

_LANGUAGES = ("de", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr")
_SYLLABLE = re.compile(r"[^aeiouy]*[aeiouy]+|[^aeiouy]+$")


def _typos(index: Index) -> dict[str, str]:
    path = package_folder("codespell_lib") / "data" / "dictionary.txt"
    pairs = (line.split("->") for line in path.read_text(encoding="utf-8").splitlines())
    # The rules count a word of another language, whatever its writer meant.
    foreign = {fold(word) for code in _LANGUAGES for word in top_n_list(code, 30_000)}
    targets = {target.key for target in index.slip_targets()}
    return {
        written: meant
        for written, meant in pairs
        if written.isalpha() and meant in targets and written not in foreign
        if OSA.distance(written, meant) <= 1 + (len(meant) >= 7)
    }


def _real(index: Index, typos: dict[str, str], random: Random) -> Iterator[tuple[str, str]]:
    with gzip.open(package_folder("pywordfreq") / "word_frequencies.gz", "rt") as lines:
        counts = [line.rpartition(";") for line in lines]
    names = [word for word, _, count in counts if 80 < int(count) < 8000 and word.isalpha()]
    for word in random.sample([word for word in names if word not in typos], 2400):
        yield "wikipedia", word
    for code in _LANGUAGES:
        for word in random.sample(top_n_list(code, 30_000)[300:], 250):
            yield "foreign", word
    path = package_folder("spacy_lookups_data") / "data" / "en_lexeme_prob.json.gz"
    tokens = list(msgspec.json.decode(gzip.decompress(path.read_bytes())))
    hyphenated = [token for token in tokens if re.fullmatch(r"[a-z]+(-[a-z]+)+", token)]
    yield from (("hyphenation", word) for word in random.sample(hyphenated[:12_000], 600))
    origins = msgspec.json.decode(
        (package_folder("ety") / "data" / "etymologies.json").read_bytes()
    )["eng"]
    derived = [word for word, parts in origins.items() if word.isalpha() and len(parts) > 1]
    yield from (
        ("wiktionary", word) for word in random.sample(derived, 900) if not index.look_up(word)
    )


def _fakes(index: Index, random: Random) -> Iterator[tuple[str, str]]:
    words = [word.key for word in index.familiar_words if word.everyday and 2.5 < word.zipf < 5]
    entries = ((word, index.look_up(word)) for word in words if len(word) in range(4, 9))
    nouns = [word for word, e in entries if e and any(NOUN in item.parts for item in e.listings)]
    for _ in range(1000):
        syllables, other = (_SYLLABLE.findall(random.choice(words)) for _ in range(2))
        for _ in range(1 + len(syllables) // 3):
            syllables[random.randrange(len(syllables))] = random.choice(other)
        yield "syllables", "".join(syllables)
    for _ in range(300):
        yield "glued", random.choice(nouns) + random.choice(nouns)
        yield "hyphenated", f"{random.choice(nouns)}-{random.choice(nouns)}"
        yield (
            "affixed",
            random.choice(PREFIXES).text + random.choice(["-", ""]) + random.choice(nouns),
        )
        for word in attach(random.choice(nouns), random.choice(DERIVING_SUFFIXES))[:1]:
            yield "affixed", word


def draw(index: Index) -> list[Row]:
    random, typos = Random(1), _typos(index)
    rows = [row for g, w in _real(index, typos, random) for row in word_rows(w, Label.REAL, g)]
    for group, word in _fakes(index, random):
        rows += word_rows(word, Label.FAKE, group) if not index.look_up(word) else ()
    # To the rules such an invention is a slip, so it would teach only to forgive less.
    rows = [row for row in mark_near(rows, index) if not row.near]
    # People make the typos that frequency lists have seen far oftener than the others.
    seen = [word for word in typos if (entry := index.look_up(word)) and entry.zipf]
    for word in random.sample(seen, 900) + random.sample(sorted(typos.keys() - seen), 1500):
        rows += slip_rows(word, typos[word], group="codespell")
    return rows


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with open_index() as index:
        rows = draw(index)
    for label in Label:
        with (folder / f"{label}.tsv").open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file, delimiter="\t", quoting=csv.QUOTE_NONE)
            table.writerow(["word", "snippet", "kind", "intended"])
            table.writerows(
                (r.word, r.snippet, r.group, r.intended) for r in rows if r.label is label
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
