"""The parts that request bodies share."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, model_validator
from pydantic_core import PydanticCustomError

from snippets_service.errors import Code, quote
from snippets_validators.text import MAX_WORD_LENGTH, InvalidSnippetError, parse_snippet

WORD_HELP = f"Any text. One over {MAX_WORD_LENGTH} characters gets the reason `not_a_word`."
SNIPPET_HELP = "The card's 2 to 8 letters, in any case."
WEB_HELP = "False keeps the referee offline."


def refusal(code: Code, cause: str) -> PydanticCustomError:
    """For a validator to raise. `cause` ends a sentence that starts with the field's name."""
    return PydanticCustomError(code.value, "{cause}", {"cause": cause})


class Body(BaseModel):
    """Refuses unknown fields, since a misspelt one would silently change the result."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _stop_at_first_unknown_field(cls, given: Any) -> Any:  # noqa: ANN401
        for name in given if isinstance(given, dict) else ():
            if name not in cls.model_fields:
                cause = f"has no field {quote(name)}; its fields are {', '.join(cls.model_fields)}"
                raise refusal(Code.UNKNOWN_FIELD, cause)
        return given


def _read_snippet(text: str) -> str:
    try:
        return parse_snippet(text)
    except InvalidSnippetError as error:
        raise refusal(Code.INVALID_SNIPPET, f"cannot be used. {error}") from None


def _read_optional_snippet(text: str | None) -> str | None:
    return _read_snippet(text) if text and text.strip() else None


Word = Annotated[str, Field(description=WORD_HELP)]
Snippet = Annotated[str, AfterValidator(_read_snippet), Field(description=SNIPPET_HELP)]
OptionalSnippet = Annotated[
    str | None,
    AfterValidator(_read_optional_snippet),
    Field(description=f"{SNIPPET_HELP} Without it, only the word itself is judged."),
]
Web = Annotated[StrictBool, Field(description=WEB_HELP)]
