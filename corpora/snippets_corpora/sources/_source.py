"""The one interface of every source, and the helpers that readers share."""

import importlib.util
import io
import pickle
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from snippets_corpora.facts import Band, Listing, Medium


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
    read_foreign: Callable[[], Iterable[Band]] | None = None
    """Its sightings in other languages. They are most of the index and nothing is worked out from
    them, so another process reads them meanwhile."""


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
