"""The pads of a round, from a table with one column a player."""

import re
from collections.abc import Sequence

from snippets_service.cli.files.header import find_header
from snippets_service.cli.files.table import Row, read_table
from snippets_service.cli.files.text import Note, read_lines, without_marker
from snippets_service.errors import UserError, quote
from snippets_service.games.snippets import Pad
from snippets_service.games.snippets.settings import MAX_PAD_WORDS, MAX_PADS
from snippets_service.games.snippets.spelling import find_namesake
from snippets_service.settings import MAX_NAME_LENGTH

_NUMBER = re.compile(r"\(?(\d{1,6})(?:\.0|[.):])?")
_TOTALS = re.compile(r"(totals?|scores?|points)\W*\d*", re.IGNORECASE)
_REMARKS = re.compile(r"notes?|remarks?|comments?", re.IGNORECASE)


def read_pads(data: bytes, snippet: str, note: Note) -> tuple[Pad, ...]:
    """`snippet` is in lower case. Raises `UserError` if the table cannot be read for sure."""
    rows = read_table(read_lines(data, note))
    if not rows:
        raise UserError("This is empty. It needs one column a player, with names in the first row.")
    columns = [column for column in range(len(rows[0].cells)) if _is_used(rows, column)]
    if len(columns) > 1 and _numbers_the_rows(rows, columns[0]):
        del columns[0]
    rows = [Row(row.line, tuple(row.cells[column] for column in columns)) for row in rows]
    rows = [row for row in rows if row.filled]
    header, *body = rows[find_header(rows, snippet, note) :]
    # A table printed on several pages repeats its names.
    body = [row for row in body if row.cells != header.cells or len(header.filled) == 1]
    if len(body) > 1 and _is_totals(body[-1]):
        note(f"Line {body.pop().line} was taken for totals and left out.")

    pads = []
    for place, name in enumerate(header.cells):
        words = tuple(word for row in body if (word := without_marker(row.cells[place])))
        if _REMARKS.fullmatch(name):
            note(f"The column {quote(name)} was left out, as it is not a player's.")
        elif name:
            pads.append(Pad(without_marker(name) or name, words))
        elif words:
            raise UserError(
                f"Column {columns[place] + 1} holds {quote(words[0])}, but has no player's name "
                f"on line {header.line}. Add the name, or move the words under one."
            )
    _check_pads(pads)
    return tuple(pads)


def _is_used(rows: Sequence[Row], column: int) -> bool:
    return any(row.cells[column] for row in rows)


def _numbers_the_rows(rows: Sequence[Row], column: int) -> bool:
    """Whether the column counts upwards from its first number on. A title may stand above."""
    cells = [cell for row in rows if (cell := row.cells[column]) and not _TOTALS.fullmatch(cell)]
    found = [_NUMBER.fullmatch(cell) for cell in cells]
    numbers = [int(number[1]) for number in found if number]
    if not numbers or not all(found[-len(numbers) :]):
        return False
    rising = numbers == sorted(set(numbers))
    return rising and numbers[0] <= 2 and (len(numbers) > 1 or len(cells) <= 2)


def _is_totals(row: Row) -> bool:
    return all(cell.isdecimal() or _TOTALS.fullmatch(cell) for cell in row.filled) and any(
        cell[-1].isdecimal() for cell in row.filled
    )


def _check_pads(pads: Sequence[Pad]) -> None:
    if not 1 <= len(pads) <= MAX_PADS:
        raise UserError(f"This names {len(pads)} players, and a round has 1 to {MAX_PADS}.")
    for pad in pads:
        if len(pad.player) > MAX_NAME_LENGTH:
            raise UserError(
                f"{quote(pad.player)} is too long for a name: the limit is {MAX_NAME_LENGTH} "
                "characters. The first row should name the players."
            )
        if len(pad.words) > MAX_PAD_WORDS:
            count = f"{quote(pad.player)} has {len(pad.words):,} words"
            raise UserError(f"{count}, and the limit is {MAX_PAD_WORDS} a pad.")
    if (name := find_namesake(pad.player for pad in pads)) is not None:
        raise UserError(f"Two players are called {quote(name)}. Give each a name of their own.")
