"""Adds facts to a table of words in bulk, on a second core while the next ones are read."""

import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import Self

import orjson

# The file is published only once whole, so it needs no journal.
_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA cache_size = -200000;
    PRAGMA temp_store = MEMORY;
    CREATE TABLE words (key TEXT PRIMARY KEY, record TEXT NOT NULL) WITHOUT ROWID;
"""
# A batch goes as one JSON text, so that SQLite sorts and stores it without Python's lock.
_ADD_FACTS = """
    INSERT INTO words SELECT key, value FROM json_each(?) WHERE true ORDER BY key
    ON CONFLICT DO UPDATE SET record = record || char(10) || excluded.record
    WHERE record != excluded.record
"""
_BATCH_SIZE = 250_000


class Writer:
    """Makes a new file. Use `database` only after `wait`."""

    def __init__(self, path: Path) -> None:
        self.database = sqlite3.connect(path, check_same_thread=False)
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[sqlite3.Cursor] | None = None
        self.database.executescript(_SCHEMA)

    def add(self, rows: Iterable[tuple[str, str]], report: Callable[[int], None]) -> int:
        """Appends each line to its key's record, and gives the number of lines."""
        rows = iter(rows)
        count = 0
        while batch := list(islice(rows, _BATCH_SIZE)):
            text = orjson.dumps(_by_key(batch)).decode()
            self.wait()
            self._writing = self._thread.submit(self.database.execute, _ADD_FACTS, (text,))
            count += len(batch)
            report(len(batch))
        return count

    def wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not failure:
                self.wait()
                self.database.commit()
        finally:
            self._thread.shutdown()
            self.database.close()


def _by_key(rows: list[tuple[str, str]]) -> dict[str, str]:
    records: dict[str, str] = {}
    for key, line in rows:
        if (earlier := records.setdefault(key, line)) != line:
            records[key] = f"{earlier}\n{line}"
    return records
