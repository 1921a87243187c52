"""From lines of text to rows of cells, whatever separates them."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from snippets_service.cli.files.text import SEPARATOR_LINE
from snippets_service.errors import UserError

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_OTHER_FORMATS = {
    "JSON": re.compile(r'\{\s*"|\[\s*[\[{"]'),
    "HTML or XML": re.compile(r"<(\?xml|!doctype|html|table)", re.IGNORECASE),
}
_RULE = re.compile(r":?-{3,}:?|")
_AS_CSV = "Save it as CSV, with one column a player and the names in the first row."
# Far past any table of pads. Rows are padded to one width, which must not fill the memory.
_MOST_COLUMNS = 256
_MOST_ROWS = 2000


@dataclass(frozen=True, slots=True)
class Row:
    """`line` counts from 1, as an editor or a spreadsheet does."""

    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_table(lines: Sequence[str]) -> list[Row]:
    """The rows that hold anything, with their cells trimmed and padded to one width."""
    refuse_other_formats(lines, _AS_CSV)
    numbered = [
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip(",;\t| ") and not line.startswith("# ")
    ]
    if len(numbered) > _MOST_ROWS:
        raise UserError(f"This has {len(numbered):,} rows, far more than a round's pads.")
    if numbered and (declared := SEPARATOR_LINE.fullmatch(numbered[0][1].strip(" "))):
        separator, numbered = declared[1], numbered[1:]
    else:
        separator = _find_separator([line for _, line in numbered])

    rows = [Row(number, _cells(number, line, separator)) for number, line in numbered]
    rows = [row for row in rows if not all(map(_RULE.fullmatch, row.cells))]
    width = max((len(row.cells) for row in rows), default=0)
    if width == 1:
        _refuse_spaced_columns(rows)
    return [Row(row.line, row.cells + ("",) * (width - len(row.cells))) for row in rows]


def refuse_other_formats(lines: Sequence[str], advice: str) -> None:
    text = "\n".join(lines).lstrip()
    for name, start in _OTHER_FORMATS.items():
        if start.match(text):
            raise UserError(f"This is {name}, not a table. {advice}")


def _find_separator(lines: Sequence[str]) -> str:
    """The one that parts most lines. A stray one in a word or a title parts few."""
    bare = [re.sub(r'"[^"]*"', "q", line).strip(" ") for line in lines]

    def evidence(separator: str) -> tuple[int, int]:
        # A comma after a word may be stray, but one between two words is not.
        between = sum(separator in line.strip(separator + " ") for line in bare)
        return between, sum(separator in line for line in bare)

    # Tabs beside another separator only pad its cells.
    unpadded = [re.sub(r"(?<=[,;|])\t+", "", line) for line in bare]
    if not any("\t" in line.strip() for line in unpadded):
        bare = unpadded
    # No spreadsheet saves with bars, so one in a single word is only part of that word.
    barred = [place for place, line in enumerate(bare) if "|" in line]
    if len(barred) == 1 and barred != [0]:
        bare = [line.replace("|", "") for line in bare]
    best, second = sorted(_SEPARATORS, key=evidence, reverse=True)[:2]
    if evidence(best) == evidence(second) and evidence(best)[0]:
        raise UserError(
            f"Both {_SEPARATORS[best]} and {_SEPARATORS[second]} could separate the columns. "
            "Use one of them, or name it in a first line such as sep=;"
        )
    return best


def _cells(number: int, line: str, separator: str) -> tuple[str, ...]:
    # Each line is read by itself, so that a ditto mark cannot swallow the lines below it.
    try:
        cells = next(
            csv.reader([line + "\n"], delimiter=separator, skipinitialspace=separator != " ")
        )
    except csv.Error:
        raise UserError(f"Line {number} has a cell that is far too long for a word.") from None
    if any("\n" in cell for cell in cells):
        raise UserError(
            f'Line {number} opens a quotation mark (") and does not close it. '
            "Remove the mark, or the line break inside the cell."
        )
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    if len(cells) > _MOST_COLUMNS:
        raise UserError(f"Line {number} has {len(cells):,} columns, far more than a round's pads.")
    return tuple(cells)


def _refuse_spaced_columns(rows: Sequence[Row]) -> None:
    spaced = sum(bool(re.search(r"[^\W\d]\s+\S", row.cells[0])) for row in rows[1:])
    if spaced > 1 and spaced * 2 >= len(rows):
        raise UserError(
            f"Most lines hold several words, with no commas, semicolons or tabs between. {_AS_CSV}"
        )
