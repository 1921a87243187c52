"""Room codes, which are read aloud, and tokens, which are secret."""

import re
import secrets
from hashlib import sha256
from random import Random

from snippets_corpora.rudeness import is_rude
from snippets_service.rooms.errors import no_such_room

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_LENGTH = 5
_SHORTEST_RUDE = 3
# Not words, so no list of words has them, but plain enough on a screen.
_RUDE_LETTERS = re.compile("KKK|NGR|NGGR|CNT|FGT|XXX|SEX|ASS")


def new_code(random: Random) -> str:
    while True:
        code = "".join(random.choices(_LETTERS, k=_LENGTH))
        if not _hides_rudeness(code):
            return code


def _hides_rudeness(code: str) -> bool:
    return _RUDE_LETTERS.search(code) is not None or any(
        is_rude(code[start:end].lower())
        for start in range(_LENGTH)
        for end in range(start + _SHORTEST_RUDE, _LENGTH + 1)
    )


def parse_code(typed: str) -> str:
    code = typed.strip().upper()
    if len(code) != _LENGTH or code.strip(_LETTERS):
        raise no_such_room()
    return code


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest_of(token: str) -> str:
    """What is stored in a token's place. Tokens are random, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()[:32]
