"""Why a room turns a request away, where no rule of a game is the cause."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any


class Trouble(StrEnum):
    NO_SUCH_ROOM = "no_such_room"
    UNKNOWN_TOKEN = "unknown_token"
    NAME_TAKEN = "name_taken"
    SERVER_FULL = "server_full"
    STORE_UNAVAILABLE = "store_unavailable"


class RoomError(Exception):
    """The message is a sentence that a player can act on."""

    def __init__(self, trouble: Trouble, message: str) -> None:
        super().__init__(message)
        self.trouble = trouble


class InvalidFieldsError(Exception):
    """A command or settings of the wrong shape. `error` is pydantic's first complaint."""

    def __init__(self, error: Mapping[str, Any]) -> None:
        super().__init__(error["type"])
        self.error = error


def no_such_room() -> RoomError:
    message = "There is no room with that code. Check it with the host; the room may have expired."
    return RoomError(Trouble.NO_SUCH_ROOM, message)


def unknown_token() -> RoomError:
    return RoomError(Trouble.UNKNOWN_TOKEN, "You have no place in this room. Join it again.")


def server_full() -> RoomError:
    return RoomError(Trouble.SERVER_FULL, "This server is full. Try again later.")


def store_unavailable() -> RoomError:
    return RoomError(Trouble.STORE_UNAVAILABLE, "Rooms cannot be reached. Try again in a moment.")
