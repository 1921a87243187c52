"""What the OpenAPI document needs beyond FastAPI's reading of the routes."""

from collections.abc import Callable, Iterable
from typing import Any

import orjson
from fastapi import FastAPI
from pydantic import BaseModel, TypeAdapter

from snippets_service.api.json_route import not_json
from snippets_service.api.limiter import rate_limited
from snippets_service.api.middleware.admission import KEY_HEADER, invalid_key, is_limited, needs_key
from snippets_service.api.middleware.headers import body_too_large
from snippets_service.api.problems import PROBLEM_JSON, Problem, ProblemError
from snippets_service.api.refusals import explain_validation
from snippets_service.encoding import to_json

DESCRIPTION = """\
Judges words, scores rounds and runs rooms for the word game Snippets. The referee suggests, with
evidence, and the group decides. Any origin may call it.
Errors are RFC 9457 problem documents with a stable `code`.
Replies may gain fields, so ignore those that you do not know.
"""

SCHEMAS = "#/components/schemas/"

QUERY_PROBLEMS = [explain_validation({"type": "missing", "loc": ("query", "word")})]
BODY_PROBLEMS = [
    body_too_large(),
    not_json(),
    explain_validation({"type": "missing", "loc": ("body", "pads", 0, "words")}),
]


class DescribedApp(FastAPI):
    """Adds the problem document's schema, which FastAPI would file under the wrong media type."""

    describe_more: Callable[[dict[str, Any]], None]

    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        schemas = document["components"]["schemas"]
        if Problem.__name__ not in schemas:
            problem = TypeAdapter(Problem).json_schema(ref_template=SCHEMAS + "{model}")
            schemas |= problem.pop("$defs") | {Problem.__name__: problem}
            _describe_guards(document)
            _restore_examples(document)
            self.describe_more(document)
        return document


def replies(example: object, problems: Iterable[ProblemError]) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: an example of success, and one of each way in which it refuses."""
    success = {"description": "OK", "content": {"application/json": _example(example)}}
    return {200: success, **problem_replies(problems)}


def problem_replies(problems: Iterable[ProblemError]) -> dict[int | str, dict[str, Any]]:
    described: dict[int | str, dict[str, Any]] = {}
    for error in problems:
        content = {"schema": reference(Problem.__name__), **_example(error.problem)}
        described[error.status_code] = {
            "description": error.problem.title,
            "content": {PROBLEM_JSON: content},
        }
    return described


def reference(name: str) -> dict[str, Any]:
    return {"$ref": SCHEMAS + name}


def _example(value: object) -> dict[str, str]:
    # FastAPI drops every null from the document, so examples pass through it as text.
    return {"example": to_json(value).decode()}


def _describe_guards(document: dict[str, Any]) -> None:
    about = "Needed only where the operator has closed the service."
    key = {"type": "apiKey", "in": "header", "name": KEY_HEADER, "description": about}
    document["components"]["securitySchemes"] = {"key": key}
    for path, methods in document["paths"].items():
        refusals = [rate_limited("requests", 20)] if is_limited(path) else []
        for operation in methods.values():
            if needs_key(path):
                refusals.append(invalid_key())
                operation["security"] = [{}, {"key": []}]
            for status, reply in problem_replies(refusals).items():
                operation["responses"][str(status)] = reply


def _restore_examples(document: dict[str, Any]) -> None:
    for path in document["paths"].values():
        for operation in path.values():
            for reply in operation["responses"].values():
                for content in reply.get("content", {}).values():
                    if "example" in content:
                        content["example"] = orjson.loads(content["example"])


def query_parameters(query: type[BaseModel]) -> list[dict[str, Any]]:
    """The parameters of a route that reads `query` from the address by itself."""
    model = query.model_json_schema()
    return [
        {
            "name": name,
            "in": "query",
            "required": name in model["required"],
            "description": schema.pop("description"),
            # An address cannot say null, so an optional parameter has only its first type.
            "schema": schema.pop("anyOf", [{}])[0] | schema,
        }
        for name, schema in model["properties"].items()
    ]
