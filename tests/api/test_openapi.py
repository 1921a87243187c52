"""Replies skip FastAPI's validation, so these tests are what keeps the document true."""

import pytest
from jsonschema import Draft202012Validator


@pytest.fixture(scope="module")
def document(client):
    """The OpenAPI document, made strict: an undescribed field in a reply is a fault."""
    described = client.get("/openapi.json").json()
    for schema in described["components"]["schemas"].values():
        if "properties" in schema:
            schema["additionalProperties"] = False
    return described


def operations(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield method, path, operation


def validate(value, content, document):
    assert "$ref" in content["schema"]
    Draft202012Validator(content["schema"] | {"components": document["components"]}).validate(value)


def validate_reply(reply, operation, document):
    described = operation["responses"][str(reply.status_code)]["content"]
    validate(reply.json(), described[reply.headers["content-type"]], document)


def test_every_route_is_described(document):
    assert {(method, path) for method, path, _ in operations(document)} == {
        ("get", "/v1/verdict"),
        ("post", "/v1/verdicts"),
        ("post", "/v1/scores"),
        ("get", "/healthz"),
        ("get", "/readyz"),
    }


def test_every_reply_has_an_example_that_fits_its_schema(document):
    for _, _, operation in operations(document):
        for reply in operation["responses"].values():
            [content] = reply["content"].values()
            validate(content["example"], content, document)


def test_every_example_request_works_and_its_reply_fits_the_schema(client, document):
    for method, path, operation in operations(document):
        query = {
            parameter["name"]: parameter["schema"]["examples"][0]
            for parameter in operation.get("parameters", [])
            if "examples" in parameter["schema"]
        }
        body = None
        if "requestBody" in operation:
            content = operation["requestBody"]["content"]["application/json"]
            name = content["schema"]["$ref"].rpartition("/")[2]
            [body] = document["components"]["schemas"][name]["examples"]
            validate(body, content, document)
        reply = client.request(method, path, params=query, json=body)
        validate_reply(reply.raise_for_status(), operation, document)


def test_real_refusals_fit_their_schema(client, document):
    for method, path, operation in operations(document):
        if path.startswith("/v1/"):
            reply = client.request(method, path)
            assert reply.status_code == 422
            validate_reply(reply, operation, document)


def test_the_verdict_route_lists_its_parameters(document):
    parameters = document["paths"]["/v1/verdict"]["get"]["parameters"]
    assert [(p["name"], p["required"], p["schema"]["type"]) for p in parameters] == [
        ("word", True, "string"),
        ("snippet", False, "string"),
        ("web", False, "boolean"),
    ]
