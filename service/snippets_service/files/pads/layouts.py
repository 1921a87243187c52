"""Which way a table of pads is laid out.

Names and words look alike, so the snippet tells them apart: most words hold it, few names do.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from snippets_service.errors import UserError, quote
from snippets_service.files.errors import TooLargeError
from snippets_service.files.pads.cells import holds, share_holding
from snippets_service.files.pads.columns import read_columns
from snippets_service.files.pads.headings import find_headings
from snippets_service.files.pads.records import Records, pads_of, read_records
from snippets_service.files.table import Row
from snippets_service.games.protocol import MAX_NAME_LENGTH
from snippets_service.games.snippets import Pad
from snippets_service.games.snippets.settings import MAX_PAD_WORDS, MAX_PADS
from snippets_service.games.snippets.spelling import find_namesake

_CLEAR_LEAD = 3
"""How many fewer misfits rows must have than columns. A Craig and one bad word make two."""


class Layout(StrEnum):
    """One column a player, one row a player (as a form gives), or one row a word."""

    COLUMNS = "columns"
    ROWS = "rows"
    WORDS = "words"


LAYOUT_NAMES = {
    Layout.COLUMNS: "one column a player",
    Layout.ROWS: "one row a player",
    Layout.WORDS: "one row a word",
}


@dataclass(frozen=True, slots=True)
class Reading:
    layout: Layout
    pads: list[Pad]
    notes: list[str]

    @property
    def words(self) -> list[str]:
        return [word for pad in self.pads for word in pad.words]


def read_table_of_pads(rows: Sequence[Row], snippet: str, layout: Layout | None) -> list[Reading]:
    """The likeliest reading, and then any other that makes sense. Raises `UserError`."""
    if layout is Layout.COLUMNS:
        return [_checked(_by_column(rows, snippet, insist=True))]
    notes: list[str] = []
    is_settled = layout is not None or find_headings(rows) is not None
    try:
        records = read_records(rows, snippet, notes.append)
        by_row = _by_row(records, snippet, layout, notes)
    except UserError:
        if is_settled:
            raise
        return [_checked(_by_column(rows, snippet))]
    return [_checked(by_row)] if is_settled else _weigh(rows, records, by_row, snippet)


def _weigh(rows: Sequence[Row], records: Records, by_row: Reading, snippet: str) -> list[Reading]:
    """Columns are the usual layout, so they stand unless rows make clearly better sense."""
    rows_fit = _fits_rows(records, by_row, snippet)
    try:
        by_column = _checked(_by_column(rows, snippet))
    except UserError:
        if rows_fit:
            return [_checked(by_row)]
        raise
    if rows_fit and _outweighs_columns(records, by_row, by_column, snippet):
        return [_checked(by_row), by_column]
    if rows_fit or (by_row.words and not _fits_columns(by_column, snippet)):
        with suppress(UserError):
            return [by_column, _checked(by_row)]
    return [by_column]


def _by_column(rows: Sequence[Row], snippet: str, *, insist: bool = False) -> Reading:
    notes: list[str] = []
    return Reading(Layout.COLUMNS, read_columns(rows, snippet, notes.append, insist=insist), notes)


def _by_row(records: Records, snippet: str, layout: Layout | None, notes: list[str]) -> Reading:
    layout = layout or (Layout.WORDS if records.have_one_word_each(snippet) else Layout.ROWS)
    pads = pads_of(records, snippet, notes.append, one_word_each=layout is Layout.WORDS)
    return Reading(layout, pads, notes)


def _fits_columns(reading: Reading, snippet: str) -> bool:
    names = [pad.player for pad in reading.pads]
    words_fit = not reading.words or share_holding(reading.words, snippet) > 0
    return words_fit and share_holding(names, snippet) < 1


def _fits_rows(records: Records, reading: Reading, snippet: str) -> bool:
    if not all(any(map(str.isalpha, row.player)) for row in records.rows):
        return False
    words = reading.words
    if len(words) < 2 or share_holding(words, snippet) <= 0.5:
        return False
    # Craig is a name for all his CRA, if the words have no capitals.
    capitals_tell = 2 * sum(word[0].islower() for word in words) > len(words)
    wordlike = [
        holds(pad.player, snippet) and not (capitals_tell and pad.player[0].isupper())
        for pad in reading.pads
    ]
    first_pad_fits = share_holding(reading.pads[0].words, snippet) >= 0.5
    return 2 * sum(wordlike) < len(wordlike) + (first_pad_fits and len(wordlike) > 1)


def _outweighs_columns(records: Records, by_row: Reading, by_column: Reading, snippet: str) -> bool:
    if records.is_dated:
        return True
    names = [pad.player for pad in by_row.pads]
    if len(names) < 2 or len({name[0].islower() for name in names}) > 1:
        return False
    if _misfits(by_column, snippet) - _misfits(by_row, snippet) < _CLEAR_LEAD:
        return False
    if records.has_unknown_headings:
        # They could be names above a pad of bad words, but nobody repeats those so often.
        are_full = all(any(row.cells) for row in records.rows)
        are_repeated = 2 * len(names) <= len(records.rows)
        return are_full and are_repeated and not share_holding(names, snippet)
    are_filled = 2 * sum(bool(pad.words) for pad in by_row.pads) > len(names)
    if not are_filled or share_holding(by_row.words, snippet) < 0.7:
        return False
    # The first row is then a name and words, where columns would need it to be all names.
    return records.have_names_first and share_holding(by_row.pads[0].words, snippet) > 0.5


def _misfits(reading: Reading, snippet: str) -> int:
    words = reading.words[: MAX_PADS * MAX_PAD_WORDS]
    names = sum(holds(pad.player, snippet) for pad in reading.pads)
    return names + sum(not holds(word, snippet) for word in words)


def _checked(reading: Reading) -> Reading:
    pads, read_as = reading.pads, f"Read with {LAYOUT_NAMES[reading.layout]}"
    if not 1 <= len(pads) <= MAX_PADS:
        raise (TooLargeError if pads else UserError)(
            f"{read_as}, this names {len(pads):,} players, and a round has 1 to {MAX_PADS}."
        )
    for pad in pads:
        if len(pad.player) > MAX_NAME_LENGTH:
            raise TooLargeError(
                f"{read_as}, {quote(pad.player)} is too long for a name: the limit is "
                f"{MAX_NAME_LENGTH} characters."
            )
        if len(pad.words) > MAX_PAD_WORDS:
            count = f"{quote(pad.player)} has {len(pad.words):,} words"
            raise TooLargeError(f"{count}, and the limit is {MAX_PAD_WORDS} a pad.")
    if (name := find_namesake(pad.player for pad in pads)) is not None:
        raise UserError(f"Two players are called {quote(name)}. Give each a name of their own.")
    return reading
