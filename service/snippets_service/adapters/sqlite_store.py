"""Rooms in one SQLite file, which the workers of one machine can share."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock

from snippets_service.adapters.batcher import Batcher
from snippets_service.errors import UserError
from snippets_service.rooms.store import Notice, SaveResult, Stored, Write

Result = TypeVar("Result")

_FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, revision TEXT NOT NULL, deadline REAL NOT NULL, document TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS rooms_by_deadline ON rooms (deadline);
CREATE TABLE IF NOT EXISTS records (
    code TEXT NOT NULL, key TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (code, key)
);
CREATE TABLE IF NOT EXISTS notices (
    id INTEGER PRIMARY KEY, code TEXT NOT NULL, version INTEGER NOT NULL, seat TEXT
);
PRAGMA user_version = {_FORMAT};
COMMIT;
"""
_BUSY_SECONDS = 5
_POLL_SECONDS = 0.025
_NOTICES_KEPT = 2000


class _Job(NamedTuple):
    work: Callable[[], Any]
    writes: bool


def prepare_database(folder: Path) -> Path:
    """Makes the file if need be. Raises `UserError` if rooms cannot be kept there."""
    path = folder.expanduser() / "rooms.sqlite3"
    try:
        # Private, as it holds pads and the order of decks.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite does not wait its turn to change the journal mode.
        with FileLock(f"{path}.lock"), closing(_connect(path)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > _FORMAT:
                raise UserError(f"{path} was written by a newer release. Upgrade to open it.")
            database.execute("PRAGMA journal_mode = WAL")
            database.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        advice = "Move that file away, or set SNIPPETS_DATA_DIR to a folder that you can write to."
        raise UserError(f"Rooms cannot be kept in {path}: {cause}. {advice}") from None
    return path


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        database.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        database.close()
        raise
    return database


class SqliteStore:
    """Each batch is one transaction, on a thread of its own."""

    def __init__(self, folder: Path) -> None:
        self._database = _connect(prepare_database(folder))
        self._thread = ThreadPoolExecutor(1, "rooms")
        self._batcher: Batcher[_Job] = Batcher(self._run, "rooms")

    async def load(self, code: str) -> Stored | None:
        rows = await self._read(
            "SELECT revision, CAST(document AS BLOB) FROM rooms WHERE code = ?", code
        )
        return Stored(*rows[0]) if rows else None

    async def records(self, code: str) -> dict[str, bytes]:
        query = "SELECT key, CAST(record AS BLOB) FROM records WHERE code = ?"
        return dict(await self._read(query, code))

    async def save(self, write: Write, max_rooms: int) -> SaveResult:
        return await self._write(partial(self._save, write, max_rooms))

    async def delete(self, code: str, revision: str) -> None:
        def work() -> None:
            gone = "DELETE FROM rooms WHERE code = ? AND revision = ?"
            if self._database.execute(gone, (code, revision)).rowcount:
                self._sql("DELETE FROM records WHERE code = ?", code)

        await self._write(work)

    async def claim_due(self, due_by: float, until: float, limit: int) -> list[str]:
        def work() -> list[str]:
            due = "SELECT code FROM rooms WHERE deadline <= ? ORDER BY deadline LIMIT ?"
            codes = [code for (code,) in self._sql(due, due_by, limit)]
            for code in codes:
                self._sql("UPDATE rooms SET deadline = ? WHERE code = ?", until, code)
            return codes

        return await self._write(work)

    async def follow(self, hear: Callable[[Notice | None], None]) -> None:
        [(last,)] = await self._read("SELECT coalesce(max(id), 0) FROM notices")
        hear(None)
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            query = "SELECT id, code, version, seat FROM notices WHERE id > ? ORDER BY id"
            for number, *notice in await self._read(query, last):
                hear(Notice(*notice) if number == last + 1 else None)
                last = number

    async def count(self) -> int:
        return int((await self._read("SELECT count(*) FROM rooms"))[0][0])

    async def close(self) -> None:
        await self._batcher.drain()
        await asyncio.get_running_loop().run_in_executor(self._thread, self._database.close)
        self._thread.shutdown()

    def _save(self, write: Write, max_rooms: int) -> SaveResult:
        code = write.code
        found = self._sql("SELECT revision FROM rooms WHERE code = ?", code)
        if (found[0][0] if found else None) != write.expected:
            return SaveResult.CONFLICT
        if not found and self._sql("SELECT count(*) FROM rooms")[0][0] >= max_rooms:
            return SaveResult.FULL
        row = (code, write.revision, write.deadline, write.document)
        self._sql("REPLACE INTO rooms VALUES (?, ?, ?, CAST(? AS TEXT))", *row)
        for key, record in write.records.items():
            if record is None:
                self._sql("DELETE FROM records WHERE code = ? AND key = ?", code, key)
            else:
                self._sql("REPLACE INTO records VALUES (?, ?, CAST(? AS TEXT))", code, key, record)
        if write.notice:
            self._sql("INSERT INTO notices VALUES (NULL, ?, ?, ?)", *write.notice)
            self._sql("DELETE FROM notices WHERE id <= last_insert_rowid() - ?", _NOTICES_KEPT)
        return SaveResult.SAVED

    def _sql(self, statement: str, *values: object) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    async def _read(self, statement: str, *values: object) -> list[Any]:
        rows: list[Any] = await self._batcher.ask(
            _Job(partial(self._sql, statement, *values), writes=False)
        )
        return rows

    async def _write(self, work: Callable[[], Result]) -> Result:
        result: Result = await self._batcher.ask(_Job(work, writes=True))
        return result

    async def _run(self, jobs: Sequence[_Job]) -> list[Any]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, jobs)

    def _transact(self, jobs: Sequence[_Job]) -> list[Any]:
        with self._database:
            self._sql("BEGIN IMMEDIATE" if any(job.writes for job in jobs) else "BEGIN")
            return [job.work() for job in jobs]
