"""Reading wikitext, whose templates come unexpanded."""

import re

import mwparserfromhell
from mwparserfromhell.nodes import Template
from mwparserfromhell.wikicode import Wikicode

from snippets_validators._web.providers.readers.prose import plain

LONGEST_LINE = 1000
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{2,3})*")
_LABELS = ("lb", "lbl", "label")
_SHOW_FIRST = ("l", "m", "ll", "w", "n-g", "ng", "non-gloss", "gloss", "gl", "taxlink", "vern")
_SHOW_NAME = ("surname", "given name")


def parse(text: str) -> Wikicode:
    code: Wikicode = mwparserfromhell.parse(text[:LONGEST_LINE])
    return code


def name_of(template: Template) -> str:
    return str(template.name).strip().lower().replace("_", " ")


def arguments(template: Template) -> list[str]:
    """The numbered arguments, as plain text."""
    numbered = (param for param in template.params if str(param.name).strip().isdigit())
    return [plain(param.value.strip_code()) for param in numbered]


def term_of(template: Template) -> str:
    """The term in `{{plural of|en|term}}`, without a section or a modifier."""
    given = arguments(template)
    has_language = len(given) > 1 and _LANGUAGE_CODE.fullmatch(given[0])
    term = given[1] if has_language else next(iter(given), "")
    return re.split(r"[#<]", term)[0].removeprefix("w:").strip()


def readable(code: Wikicode) -> str:
    """The text, with the templates that carry a definition put into words."""
    parts = (_in_words(node) if isinstance(node, Template) else str(node) for node in code.nodes)
    text = re.sub(r"<ref\b.*?(</ref>|/>|$)", "", "".join(parts))
    return plain(parse(text).strip_code()).lstrip(" .,:;")


def _in_words(template: Template) -> str:
    name = name_of(template)
    if name in _LABELS:
        return f"({', '.join(label for label in arguments(template)[1:] if label != '_')})"
    if name.endswith(" of"):
        return f"{name} {term_of(template)}"
    if name == "place":
        return ", ".join(re.sub(r"\w+/|[<>]", "", part) for part in arguments(template)[1:])
    if name in _SHOW_NAME:
        return f"a {name}"
    return term_of(template) if name in _SHOW_FIRST else ""
