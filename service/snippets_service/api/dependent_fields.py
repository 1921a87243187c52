"""How one field of a request depends on another, which its types alone do not show."""

from typing import Any

from snippets_service.games.snippets import SpecialKind

SPECIAL_PARTS = {"letters": SpecialKind.LENGTH, "category": SpecialKind.CATEGORY}
"""The fields of a special bonus that one kind needs and the others refuse."""

_PART_TYPES = {"letters": "integer", "category": "string"}


def _special_of(kind: SpecialKind) -> dict[str, Any]:
    needed = [name for name, owner in SPECIAL_PARTS.items() if owner is kind]
    parts = {
        name: {"type": _PART_TYPES[name] if name in needed else "null"} for name in SPECIAL_PARTS
    }
    return {
        "properties": {"kind": {"type": "string", "const": kind.value}, **parts},
        "required": ["kind", *needed],
    }


PARTS_FOLLOW_KIND: dict[str, Any] = {"oneOf": [_special_of(kind) for kind in SpecialKind]}
SPECIAL_NEEDS_SNIPPET: dict[str, Any] = {
    # With `anyOf`, openapi-typescript would drop the command's other fields.
    "oneOf": [
        {"properties": {"snippet": {"type": "null"}, "special": {"type": "null"}}},
        {"properties": {"snippet": {"type": "string"}}, "required": ["snippet"]},
    ]
}
