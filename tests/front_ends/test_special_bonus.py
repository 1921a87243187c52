"""The document and the server agree on which special bonuses can be sent."""

import pytest
from jsonschema import Draft202012Validator

from tests.rooms.clients import gather


def fits(value, name, document):
    schema = {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
    return Draft202012Validator(schema).is_valid(value)


@pytest.mark.parametrize(
    ("special", "valid"),
    [
        ({"kind": "length", "letters": 7}, True),
        ({"kind": "length", "letters": 7.0}, True),
        ({"kind": "length", "letters": 7.5}, False),
        ({"kind": "length", "letters": True}, False),
        ({"kind": "length", "letters": 65}, False),
        ({"kind": "length"}, False),
        ({"kind": "category", "category": "animals", "letters": None}, True),
        ({"kind": "category", "category": None}, False),
        ({"kind": "starts_with"}, True),
        ({"kind": "ends_with", "letters": 7}, False),
    ],
)
def test_a_special_has_the_parts_of_its_kind(client, document, special, valid):
    round_ = {"snippet": "cra", "special": special, "pads": [{"player": "Ada", "words": []}]}
    assert fits(round_, "RoundRequest", document) == valid
    assert client.post("/v1/scores", json=round_).status_code == (200 if valid else 422)

    host, *_ = gather(client, "Ada", "Ben")
    card = {"snippet": "cra", "special": special}
    assert fits({"id": "c1", "type": "start_round", **card}, "Command", document) == valid
    assert host.send("start_round", **card).status_code == (200 if valid else 422)


def test_a_cards_special_needs_its_snippet(client, document):
    host, *_ = gather(client, "Ada", "Ben")
    card = {"special": {"kind": "starts_with"}}
    assert not fits({"id": "c1", "type": "start_round", **card}, "Command", document)
    assert host.send("start_round", **card).status_code == 422
