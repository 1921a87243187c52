"""Which row of a table names the players.

Names and words look alike, so the snippet tells them apart: most words hold it, few names do.
"""

import re
from collections.abc import Sequence

from snippets_service.cli.files.table import Row
from snippets_service.cli.files.text import Note
from snippets_service.errors import UserError, quote
from snippets_service.games.snippets.spelling import clip
from snippets_validators.text import fold

_TITLE_WORDS = re.compile(r"(snippets?|round|date)\b", re.IGNORECASE)
_LAYOUT = "Give each player a column, with the name in its first row."
_MOST_TITLE_ROWS = 10


def find_header(rows: Sequence[Row], snippet: str, note: Note) -> int:
    """The place of the row of names. Every column in `rows` holds a name or words."""
    place = 0
    while place < min(len(rows) - 1, _MOST_TITLE_ROWS) and _is_title(rows[place:], snippet):
        place += 1
    header = rows[place]
    if [cell.lower() for cell in header.filled] in (["player", "word"], ["name", "word"]):
        raise UserError(f"This table has one row a word. {_LAYOUT}")
    if _reads_as_words(header, snippet):
        raise UserError(
            f"Line {header.line} should name the players, but it looks like words with "
            f"{snippet.upper()} in them. {_LAYOUT} If they are names, give them capitals."
        )
    for title in rows[:place]:
        note(f"Line {title.line}, {quote(' '.join(title.filled))}, was taken for a title.")
    if len(_holding(header, snippet)) == len(header.filled):
        note(f"Line {header.line} was taken for names, though it could be words.")
    return place


def _is_title(rows: Sequence[Row], snippet: str) -> bool:
    row, below = rows[0], rows[1]
    if _TITLE_WORDS.match(row.filled[0]):
        return True
    if _reads_as_words(row, snippet):
        return False
    holding = _holding(below, snippet)
    if len(row.filled) < len(row.cells):
        # Either a title, or names with one missing. Names would have words right below them.
        if any(cell[0].islower() for cell in holding):
            return False
        if len(holding) * 2 > len(below.filled):
            return _reads_as_title(row)
        return len(row.filled) == 1 or _capitalised(below)
    set_apart = below.line > row.line + 1
    return (set_apart or _reads_as_title(row)) and _capitalised(below) and not holding


def _holding(row: Row, snippet: str) -> list[str]:
    return [cell for cell in row.filled if snippet in fold(clip(cell))]


def _reads_as_words(row: Row, snippet: str) -> bool:
    holding = _holding(row, snippet)
    # One such name beside another is a player who skips capitals, as in "craig,rose".
    enough = len(holding) * 2 >= len(row.filled) and len(holding) >= min(2, len(row.filled))
    return enough and any(cell[0].islower() for cell in holding)


def _capitalised(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def _reads_as_title(row: Row) -> bool:
    return len(row.filled) == 1 and " " in row.filled[0]
