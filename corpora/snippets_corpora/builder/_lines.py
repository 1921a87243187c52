"""Turns the facts of the sources into lines, and notes which keys they have."""

import gc
import multiprocessing
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import filterfalse
from multiprocessing.process import BaseProcess
from pathlib import Path

from snippets_corpora import _records
from snippets_corpora.builder._shelves import Lines, Shelves, write_pile
from snippets_corpora.builder._slip_targets import COMPOUND_ZIPF
from snippets_corpora.facts import Band, Listing, Medium
from snippets_corpora.languages import ENGLISH
from snippets_corpora.sources import Source
from snippets_corpora.spelling import fold, strip_accents

# A name under this prominence, and this far behind the everyday word, is not what anyone means.
_FAINT = 2.5
_LEAD = 1.0
_LATIN_WORD = re.compile(r"[-'&/.+#!0-9 ]*[a-z][-'&/.+#!0-9a-z ]*")
_LISTINGS_AT_ONCE = 5_000
_SPAWN = multiprocessing.get_context("spawn")

Progress = Callable[[str, int], None]
"""Told a source's name and how many more of its facts have been read."""


@dataclass
class Keys:
    """What the sources read so far have."""

    everyday: dict[str, float] = field(default_factory=dict)
    """Each with its use in lower case."""
    listed: dict[str, bool] = field(default_factory=dict)
    """Each with whether it is listed in lower case, accents aside."""
    spelt_as_key: set[str] = field(default_factory=set)
    seen: dict[str, float] = field(default_factory=dict)
    """Each with its use in English, by the first count that has it."""
    in_use: list[str] = field(default_factory=list)
    """Seen often enough, and not just on web pages, that a player may know them."""


def read_sources(
    path: Path, sources: Sequence[Source], keys: Keys, report: Progress, scratch: ExitStack
) -> tuple[Shelves, list[int]]:
    """Gives all their lines, and how many each has. `scratch` removes the files that hold them."""

    def new_pile(name: object) -> Path:
        # Beside the index, as the system's temporary folder may be kept in memory.
        pile = path.with_stem(f"{path.stem}-{name}")
        scratch.callback(pile.unlink, missing_ok=True)
        return pile

    foreign: list[tuple[int, Path, BaseProcess]] = []
    for number in (number for number, source in enumerate(sources) if source.read_foreign):
        pile = new_pile(number)
        process = _SPAWN.Process(target=_pile_foreign_apart, args=(pile, sources, number))
        process.start()
        scratch.callback(process.join)
        scratch.callback(process.kill)
        foreign.append((number, pile, process))

    counts = [0] * len(sources)

    def counted_lines() -> Iterator[Lines]:
        for number, source in enumerate(sources):
            report(source.name, 0)
            for part in _lines(number, source, source.read(), keys):
                counts[number] += len(part[1])
                report(source.name, len(part[1]))
                yield part

    write_pile(main_pile := new_pile("english"), counted_lines())
    shelves = Shelves(scratch)
    shelves.take(main_pile)
    for number, pile, helper in foreign:
        helper.join()
        if helper.exitcode:
            # Here it either works, perhaps for having more memory, or raises the reason.
            _pile_foreign(pile, sources, number)
        counts[number] += (count := shelves.take(pile))
        report(sources[number].name, count)
    return shelves, counts


def _pile_foreign(pile: Path, sources: Sequence[Source], number: int) -> None:
    keys, source = Keys(), sources[number]
    for other in sources:
        for fact in other.read() if other.everyday else ():
            if isinstance(fact, Listing):
                _note(fact, other, keys)
    bands = source.read_foreign() if source.read_foreign else ()
    write_pile(pile, _lines(number, source, bands, keys))


def _pile_foreign_apart(pile: Path, sources: Sequence[Source], number: int) -> None:
    # As in the builder's own process: nothing here makes cycles.
    gc.disable()
    _pile_foreign(pile, sources, number)


def _lines(
    number: int, source: Source, facts: Iterable[Listing | Band], keys: Keys
) -> Iterator[Lines]:
    listed: list[str] = []
    lines: list[str] = []
    for fact in facts:
        if isinstance(fact, Band):
            yield from _sightings(number, source, fact, keys) if fact.spellings else ()
        elif key := _note(fact, source, keys):
            listed.append(key)
            lines.append(_records.encode_listing(number, key, fact))
            if len(lines) == _LISTINGS_AT_ONCE:
                yield listed, lines
                listed, lines = [], []
    yield listed, lines


def _note(listing: Listing, source: Source, keys: Keys) -> str | None:
    """The key of a listing that is worth its line."""
    spelling = listing.spelling
    # A player can only write New York as NewYork.
    key = spelling.lower().replace(" ", "")
    if not (key.isascii() and key.isalpha()):
        key = fold(spelling).replace(" ", "")
        if not _LATIN_WORD.fullmatch(key):
            return None
    if key in keys.everyday and _adds_nothing(listing, keys.everyday[key]):
        return None
    if " " not in spelling and not keys.listed.get(key):
        keys.listed[key] = spelling.islower()
    if spelling == key:
        keys.spelt_as_key.add(key)
    if source.everyday:
        keys.everyday[key] = listing.prominence
    return key


def _adds_nothing(listing: Listing, everyday_use: float) -> bool:
    """To an everyday word. Those are looked up most, and a short record is quicker to read."""
    if listing.parts:
        return False
    if listing.spelling.isascii() and not listing.gloss:
        return True
    return listing.spelling.istitle() and listing.prominence < min(_FAINT, everyday_use - _LEAD)


def _sightings(number: int, source: Source, band: Band, keys: Keys) -> Iterator[Lines]:
    plain, variants = _keyed(band.spellings)
    is_main_count = band.language == ENGLISH and source.medium is Medium.ANY
    if band.language == ENGLISH:
        seen = [key for key in plain + [key for key, _ in variants] if " " not in key]
        keys.seen |= dict.fromkeys(filterfalse(keys.seen.__contains__, seen), band.zipf)
        keys.in_use += seen if is_main_count and band.zipf >= COMPOUND_ZIPF else ()
    # That another list has an everyday word too is news only if it has accents, or has it oftener.
    shared = () if is_main_count else keys.everyday.keys() & plain
    if stale := {key for key in shared if keys.everyday[key] + _LEAD >= band.zipf}:
        plain = list(filterfalse(stale.__contains__, plain))
    head = _records.encode_sighting(number, band)
    yield plain, [f"\n{key}{head}" for key in plain]
    yield [key for key, _ in variants], [f"\n{key}{head}{variant}" for key, variant in variants]


def _keyed(spellings: list[str]) -> tuple[list[str], list[tuple[str, str]]]:
    """The spellings that are their own keys, and the others, each after its key."""
    plain = list(filter(str.isascii, spellings))
    if not ((letters := "".join(plain)).isalpha() and letters.islower()):
        plain = list(filter(_LATIN_WORD.fullmatch, plain))
    others = list(filterfalse(str.isascii, spellings))
    # Folding them as one text is many times quicker, and frequency lists need no tidying.
    folded = strip_accents("\n".join(others).casefold()).split("\n") if others else []
    return plain, [
        (key, spelling)
        for key, spelling in zip(folded, others, strict=True)
        if (key.isascii() and key.isalpha()) or _LATIN_WORD.fullmatch(key)
    ]
