"""The one interface of every source, and the helpers that readers share."""

import importlib.util
import io
import math
import pickle
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from snippets_corpora.facts import Band, Listing, Medium
from snippets_corpora.languages import ENGLISH

_SHORTEST_NAME_PART = 3
# Just short of established, as parts include "The" and "Port".
_MOST_PROMINENT_PART = 2.4


@dataclass(frozen=True)
class Source:
    """Where some facts come from, whom they are owed to, and how to read them."""

    name: str
    gives: str
    package: str
    licence: str
    credit: str
    read: Callable[[], Iterable[Listing | Band]]
    approximate_facts: int
    """Only for the progress bar."""
    everyday: bool = False
    """Whether it lists just the ordinary words, as prominent as they are common in lower case."""
    medium: Medium = Medium.ANY


def package_folder(module: str) -> Path:
    """Where a package is installed. It is not imported, as some call the network or load slowly."""
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the package {module} is not installed")
    return Path(spec.origin).parent


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"a data file asks to run {module}.{name}")


def unpickle_data(pickled: bytes) -> Any:  # noqa: ANN401
    """Plain data from a pickle, which is not allowed to import or call anything."""
    return _DataUnpickler(io.BytesIO(pickled)).load()


def with_name_parts(listing: Listing) -> Iterator[Listing]:
    """The listing and, for a name of several words, a fainter one for each capitalised part."""
    yield listing
    if " " not in listing.spelling:
        return
    for part in listing.spelling.split():
        if part.istitle() and part.isalpha() and len(part) >= _SHORTEST_NAME_PART:
            yield listing._replace(
                spelling=part,
                gloss=f"part of the name {listing.spelling}, {listing.gloss}",
                prominence=round(min(max(listing.prominence - 1, 0), _MOST_PROMINENT_PART), 1),
            )


def english_bands(shares: Iterable[tuple[str, float]]) -> Iterator[Band]:
    """Spellings, each with its share of all words, as bands with the commonest first."""
    bands: defaultdict[int, list[str]] = defaultdict(list)
    for spelling, share in shares:
        bands[round(90 + 10 * math.log10(share))].append(spelling)
    return (Band(bands[tenths], ENGLISH, tenths / 10) for tenths in sorted(bands, reverse=True))
