"""The ids of a member's latest commands, as a bounded string of short hashes."""

from hashlib import blake2b

from snippets_service.limits import MAX_REMEMBERED_COMMANDS

_SIZE = 6


def receipt_for(command_id: str) -> bytes:
    return blake2b(command_id.encode(), digest_size=_SIZE).digest()


def holds(receipts: bytes, receipt: bytes) -> bool:
    # A match across two receipts is as unlikely as a collision: about one in 10**11 together.
    return receipt in receipts


def remember(receipts: bytes, receipt: bytes) -> bytes:
    return (receipts + receipt)[-_SIZE * MAX_REMEMBERED_COMMANDS :]
