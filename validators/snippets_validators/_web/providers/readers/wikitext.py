"""Reads one line of wikitext, whose templates come unexpanded.

Only what a sense or a redirect holds is understood: templates, links and light formatting.
"""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from snippets_validators._web.providers.readers.prose import plain

LONGEST_LINE = 1000

_HIDDEN = re.compile(
    r"<!--.*?(-->|\Z)|<ref\b([^<>]*/>|.*?(</ref>|\Z))|'{2,}"
    r"|</?(b|i|u|s|em|strong|span|div|sub|sup|small|big|code|abbr|math|nowiki)(\s[^<>]*)?/?>",
    re.DOTALL | re.IGNORECASE,
)
_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_OUTSIDE_LINK = re.compile(r"(?<!\[)\[https?://[^\s\]]++ ?+([^\]]*+)\]")
_TOKEN = re.compile(r"(\{\{|\}\}|\[\[|\]\]|[|=])")
_CLOSERS = {"{{": "}}", "[[": "]]"}
_NOT_SHOWN = ("category:", "file:", "image:")

_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{2,3})*")
_LABELS = ("lb", "lbl", "label")
_SHOW_FIRST = ("l", "m", "ll", "w", "n-g", "ng", "non-gloss", "gloss", "gl")
_SPECIES = ("taxlink", "taxfmt", "vern")
_SHOW_NAME = ("surname", "given name")
_SHORTCUTS = {
    "abbr of": "abbreviation of",
    "alt form": "alternative form of",
    "alt sp": "alternative spelling of",
    "contr of": "contraction of",
    "infl of": "inflection of",
    "init of": "initialism of",
    "nstd sp": "nonstandard spelling of",
    "obs form": "obsolete form of",
    "obs sp": "obsolete spelling of",
    "pron sp": "pronunciation spelling of",
    "syn of": "synonym of",
}


@dataclass(frozen=True, slots=True)
class Template:
    """`name` is in lower case, and in full. `arguments` are the numbered ones, as plain text."""

    name: str
    arguments: tuple[str, ...]

    @property
    def term(self) -> str:
        """The term in `{{plural of|en|term}}`, without a section or a modifier."""
        given = self.arguments
        has_language = len(given) > 1 and _LANGUAGE_CODE.fullmatch(given[0])
        term = given[1] if has_language else next(iter(given), "")
        return re.split(r"[#<]", term)[0].removeprefix("w:").strip()


@dataclass(frozen=True, slots=True)
class Line:
    """`text` is plain, with the templates that carry a definition put into words."""

    text: str
    templates: tuple[Template, ...]
    link_targets: tuple[str, ...]


@dataclass(slots=True)
class _Bracket:
    """An open template or link, with the text read so far between its bars."""

    opener: str
    parts: list[str] = field(default_factory=lambda: [""])
    equals_at: dict[int, int] = field(default_factory=dict)
    """Where a part's own first `=` is. One from a nested template or link names nothing."""

    def add(self, token: str) -> None:
        if token == "|":
            self.parts.append("")
            return
        if token == "=":
            self.equals_at.setdefault(len(self.parts) - 1, len(self.parts[-1]))
        self.parts[-1] += html.unescape(token)


def parse(wikitext: str) -> Line:
    """Takes any text. Brackets that are never closed stay as they are, as on a wiki."""
    source = _HIDDEN.sub("", _LINE_BREAK.sub(" ", wikitext[:LONGEST_LINE]))
    templates, targets, stack = [], [], [_Bracket("")]
    for token in _TOKEN.split(_OUTSIDE_LINK.sub(r"\1", source)):
        if token in _CLOSERS:
            stack.append(_Bracket(token))
        elif token != _CLOSERS.get(stack[-1].opener):
            stack[-1].add(token)
        elif token == "}}":
            closed = stack.pop()
            templates.append(_template(closed.parts, closed.equals_at))
            stack[-1].parts[-1] += _in_words(templates[-1])
        else:
            target, *label = stack.pop().parts
            targets.append(plain(target.partition("#")[0]))
            if not target.lower().startswith(_NOT_SHOWN):
                stack[-1].parts[-1] += "|".join(label) or target
    text = "".join(bracket.opener + "|".join(bracket.parts) for bracket in stack)
    return Line(plain(text).lstrip(" .,:;"), tuple(templates), tuple(targets))


def _template(parts: list[str], equals_at: Mapping[int, int]) -> Template:
    numbered, unnamed = {}, 0
    for place, part in enumerate(parts[1:], start=1):
        if place not in equals_at:
            unnamed += 1
            numbered[unnamed] = part
        elif (name := part[: equals_at[place]].strip()).isdecimal():
            numbered[int(name)] = part[equals_at[place] + 1 :]
    arguments = tuple(plain(numbered[number]) for number in sorted(numbered))
    name = plain(parts[0].replace("_", " ")).lower()
    return Template(_SHORTCUTS.get(name, name), arguments)


def _in_words(template: Template) -> str:
    name, details = template.name, template.arguments[1:]
    if name in _LABELS:
        return f"({', '.join(label for label in details if label != '_')})"
    if name.endswith(" of") or name == "short for":
        return f"{name} {template.term}"
    if name == "taxon" and len(template.arguments) >= 3:
        rank, parent_rank, parent, *gloss = template.arguments
        return ": ".join(filter(None, [f"a {rank} within the {parent_rank} {parent}", *gloss[:1]]))
    if name == "place":
        return ", ".join(re.sub(r"\w+/|[<>]", "", detail) for detail in details)
    if name in _SHOW_NAME:
        return f"a {name}"
    return template.term if name in _SHOW_FIRST + _SPECIES else ""
