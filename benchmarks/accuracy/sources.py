"""The index as it would be without one source, to show what that source earns."""

from collections.abc import Iterator
from functools import lru_cache

from snippets_corpora import Index
from snippets_corpora.facts import Entry, SlipTarget
from snippets_corpora.languages import ENGLISH


class IndexWithout(Index):
    """What was worked out from all the sources, such as how productive an affix is, stays."""

    def __init__(self, whole: Index, hidden: str) -> None:
        super().__init__(whole.path)
        self._whole, self._hidden = whole, hidden
        self.look_up = lru_cache(self._what_is_left)

    def _what_is_left(self, key: str) -> Entry | None:
        if not (entry := self._whole.look_up(key)):
            return None
        listings = [item for item in entry.listings if item.source != self._hidden]
        sightings = [item for item in entry.sightings if item.source != self._hidden]
        zipf = next((item.zipf for item in sightings if item.language == ENGLISH), 0.0)
        usual = entry.usual_spelling if listings else ""
        everyday = entry.everyday and self._hidden != "SCOWL"
        return Entry(listings, sightings, zipf, usual, everyday) if listings or sightings else None

    def slip_targets(self) -> Iterator[SlipTarget]:
        return (target for target in super().slip_targets() if self.look_up(target.key))
