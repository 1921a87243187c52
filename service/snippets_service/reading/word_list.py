"""A list of words, one a line, as typed, pasted or saved from one column of a spreadsheet."""

import re

from snippets_service.errors import quote
from snippets_service.reading.text import Note, read_lines, without_marker

_BARE_NUMBER = re.compile(r"(\d{1,6})(?:[.,;]\s*|\s+)(?=\S)")
_SEPARATORS = re.compile(r"\t|;|,\s")
_HEADINGS = ("word", "words")


def read_word_list(data: bytes, note: Note) -> list[str]:
    """The words, without blank lines, comments, a title, numbers or bullets."""
    lines = [line.strip().strip(",;\t ") for line in read_lines(data, note)]
    while lines and not lines[0]:
        del lines[0]
    if _starts_with_title(lines):
        note(f"{quote(lines.pop(0))} was taken for a title and left out.")
    items = [line for line in lines if line and not line.startswith("# ")]
    items = _without_numbering(items)
    if len(items) == 1:
        items = _SEPARATORS.split(items[0])
    return [word for item in items if (word := _unquote(without_marker(item) or _kept(item)))]


def _kept(marker: str) -> str:
    """A number with no word is a blank line of the list, but a lone dash was meant as a word."""
    return "" if any(map(str.isdigit, marker)) else marker.strip()


def _starts_with_title(lines: list[str]) -> bool:
    """Only on good evidence, as a word that is dropped by mistake gets no verdict."""
    rest = [line for line in lines[1:] if line]
    if not rest or without_marker(lines[0]) != lines[0] or _BARE_NUMBER.match(lines[0]):
        return False
    if _without_numbering(rest) != rest or all(without_marker(line) != line for line in rest):
        return len(rest) > 1
    set_apart = not lines[1] and (len(rest) == 1 or bool(lines[lines.index(rest[0], 1) + 1]))
    if " " in lines[0]:
        return set_apart or lines[0].endswith(":")
    heading = lines[0].lower()
    return heading.removesuffix(":") in _HEADINGS and (set_apart or heading.endswith(":"))


def _without_numbering(items: list[str]) -> list[str]:
    """`7 up` could be meant as it stands, so bare numbers go only if they count the lines."""
    numbers = [_BARE_NUMBER.match(item) for item in items]
    if len(items) < 2 or any(not n or int(n[1]) != place for place, n in enumerate(numbers, 1)):
        return items
    return [_BARE_NUMBER.sub("", item, count=1) for item in items]


def _unquote(item: str) -> str:
    quoted = len(item) > 2 and item[0] == item[-1] == '"'
    return item[1:-1].replace('""', '"').strip() if quoted else item
