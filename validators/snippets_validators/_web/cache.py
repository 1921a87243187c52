"""Findings, remembered for each probe. A failure is no finding, so it is never here."""

import hashlib
from collections.abc import Iterable, Mapping
from contextlib import suppress

import msgspec

from snippets_validators._web.findings import Finding
from snippets_validators._web.scheduler.plan import Probe
from snippets_validators._web.stores.base import Store

_DAY = 24 * 60 * 60
HIT_SECONDS = 30 * _DAY
MISS_SECONDS = _DAY


class Cache:
    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, probes: Iterable[Probe]) -> dict[Probe, Finding]:
        """What is known of these probes, and of those that their findings lead to."""
        by_key = {_key(probe): probe for probe in probes}
        if not by_key:
            return {}
        known = {}
        for key, value in self._store.read(list(by_key)).items():
            with suppress(ValueError):
                known[by_key[key]] = msgspec.json.decode(value, type=Finding)
        return known | self.read(filter(None, map(Probe.after, known, known.values())))

    def write(self, findings: Mapping[Probe, Finding]) -> None:
        entries = {
            _key(probe): (
                msgspec.json.encode(probe.provider.storable(probe.query, finding)),
                MISS_SECONDS if finding.is_miss else HIT_SECONDS,
            )
            for probe, finding in findings.items()
        }
        self._store.write(entries)


def digest(*parts: str) -> str:
    """A key that shows neither a word nor a password in an address."""
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=16).hexdigest()


def _key(probe: Probe) -> str:
    return digest(probe.provider.name, probe.provider.url, probe.query)
