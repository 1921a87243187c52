"""The one JSON form of verdicts, scores and rooms: in replies, in stores and for `--json`."""

from collections.abc import Mapping

import msgspec


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    raise NotImplementedError(type(value))


to_json = msgspec.json.Encoder(enc_hook=_plain).encode
