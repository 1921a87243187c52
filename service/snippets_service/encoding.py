"""The one JSON form of verdicts and scores, for replies and for `--json` alike."""

import orjson


def to_json(value: object) -> bytes:
    # orjson writes dataclasses and enums itself, but of mappings only a dict.
    return orjson.dumps(value, default=dict)
