"""A round as a client sends it."""

from collections.abc import Mapping
from typing import Annotated, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    model_validator,
)
from pydantic_core import PydanticKnownError

from snippets_service.api.bodies.fields import Body, Snippet, Web, Word, refusal
from snippets_service.api.openapi import examples
from snippets_service.errors import Code, quote
from snippets_service.games.protocol import MAX_NAME_LENGTH
from snippets_service.games.snippets import HouseRules, Pad, Round, Ruling, Special, SpecialKind
from snippets_service.games.snippets.json_schema import PARTS_FOLLOW_KIND
from snippets_service.games.snippets.scoring.special import SPECIAL_PARTS
from snippets_service.games.snippets.settings import MAX_CATEGORY_LENGTH, MAX_PAD_WORDS, MAX_PADS
from snippets_service.games.snippets.spelling import find_contradiction, find_namesake
from snippets_service.settings import MAX_MATCH_WORDS, MAX_MATCHES
from snippets_validators.exclusions import Exclusion
from snippets_validators.text import MAX_WORD_LENGTH

Decision = TypeVar("Decision")

MAX_DECISIONS = MAX_PADS * MAX_PAD_WORDS
"""Rulings, or marks: enough for every word of the largest round."""


def _not_blank(text: str) -> str:
    if not text.strip():
        raise refusal(Code.INVALID_FIELD, "should not be blank")
    return text


def _whole_as_int(given: object) -> object:
    """In JSON 7.0 is a whole number, but a strict pydantic does not take it for one."""
    return int(given) if isinstance(given, float) and given.is_integer() else given


def _count_first(given: object) -> object:
    """pydantic would validate every item of a mapping before counting them."""
    if isinstance(given, dict) and len(given) > MAX_DECISIONS:
        sizes = {"max_length": MAX_DECISIONS, "actual_length": len(given)}
        raise PydanticKnownError("too_long", {"field_type": "Object", **sizes})
    return given


def _consistent(decisions: Mapping[str, object]) -> Mapping[str, object]:
    if (word := find_contradiction(decisions.items())) is not None:
        raise refusal(Code.INVALID_FIELD, f"decides {quote(word)} both ways; case is ignored")
    return decisions


Decisions = Annotated[
    dict[str, Decision],
    Field(max_length=MAX_DECISIONS),
    BeforeValidator(_count_first),
    AfterValidator(_consistent),
]
Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_not_blank)]
Letters = Annotated[StrictInt, Field(ge=1, le=MAX_WORD_LENGTH), BeforeValidator(_whole_as_int)]
Topic = Annotated[str, Field(max_length=MAX_CATEGORY_LENGTH), AfterValidator(_not_blank)]
GroupId = Annotated[
    str | None,
    Field(description="A group's id, to use its rulings. Send its key as the bearer token."),
]
Match = Annotated[list[str], Field(min_length=2, max_length=MAX_MATCH_WORDS)]


class PadRequest(Body):
    """What one player wrote. Blank entries are dropped."""

    player: Name
    words: list[Word] = Field(max_length=MAX_PAD_WORDS)


class SpecialRequest(Body):
    """The test that the card names for the special bonus."""

    model_config = ConfigDict(json_schema_extra=PARTS_FOLLOW_KIND)

    kind: SpecialKind
    letters: Letters | None = Field(None, description="For the kind `length` only.")
    category: Topic | None = Field(None, description="For the kind `category` only. Free text.")
    marks: Decisions[StrictBool] | None = Field(
        None, description="Whether a word passes, as the group judged it. Outranks the test."
    )

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        for name, kind in SPECIAL_PARTS.items():
            given = getattr(self, name) is not None
            if self.kind is kind and not given:
                raise refusal(Code.MISSING_FIELD, f"needs “{name}” when its kind is {kind}")
            if self.kind is not kind and given:
                raise refusal(Code.INVALID_FIELD, f"takes “{name}” only when its kind is {kind}")
        return self

    def to_special(self) -> Special:
        return Special(self.kind, self.letters, self.category, self.marks or {})


class HouseRulesRequest(Body):
    """The optional rules that the group plays by."""

    exclude: list[Exclusion] = Field(
        [], max_length=len(Exclusion), description="Kinds of word that do not count."
    )
    merge_lookalikes: StrictBool = Field(False, description="Look-alikes count as matches.")
    define_words: StrictBool = Field(
        False, description="Changes no score: the group rejects a word that goes undefined."
    )

    def to_house_rules(self) -> HouseRules:
        return HouseRules(frozenset(self.exclude), self.merge_lookalikes, self.define_words)


def _named_apart(pads: list[PadRequest]) -> list[PadRequest]:
    if (name := find_namesake(pad.player for pad in pads)) is not None:
        cause = f"has two players called {quote(name)}; give each a name of their own"
        raise refusal(Code.DUPLICATE_PLAYER, cause)
    return pads


class RoundRequest(Body):
    """The pads of one round, and what the group has decided about them."""

    model_config = ConfigDict(json_schema_extra={"examples": [examples.ROUND_REQUEST]})

    snippet: Snippet
    pads: Annotated[
        list[PadRequest],
        Field(min_length=1, max_length=MAX_PADS),
        AfterValidator(_named_apart),
    ]
    special: SpecialRequest | None = None
    rulings: Decisions[Ruling] | None = Field(
        None, description="The group's rulings on words, in any case and on any pad."
    )
    matches: Annotated[list[Match], Field(max_length=MAX_MATCHES)] | None = Field(
        None, description="Lists of look-alikes, each to be crossed out together."
    )
    house_rules: HouseRulesRequest | None = None
    group: GroupId = None
    web: Web = True

    def to_round(self, usual: HouseRules | None = None) -> Round:
        """The `usual` house rules apply if it has none of its own."""
        rules = self.house_rules.to_house_rules() if self.house_rules else usual
        return Round(
            snippet=self.snippet,
            pads=tuple(Pad(pad.player, tuple(pad.words)) for pad in self.pads),
            special=self.special.to_special() if self.special else None,
            rulings=self.rulings or {},
            matches=tuple(map(tuple, self.matches or ())),
            house_rules=rules or HouseRules(),
        )
