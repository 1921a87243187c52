"""A recap as CSV that spreadsheets open with every word intact."""

import csv
import io
import re
from collections.abc import Sequence

# What a spreadsheet would run as a formula, or read as a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"""\s*(?: [=+\-@'＝＋－＠] | [.(]?\d | (?:true|false)\s*$ | \#
    | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d ) | [\t\r\n]""",
    re.IGNORECASE | re.VERBOSE,
)


def to_csv(rows: Sequence[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that expects semicolons cannot split a word at one.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    # Without the byte-order mark, Excel does not read UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and _NOT_TEXT.match(cell) else cell
