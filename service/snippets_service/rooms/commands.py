"""The commands that every room takes, whatever its game. Docstrings appear in the API's schema."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from annotated_types import Len

from snippets_service.games.protocol import MAX_NAME_LENGTH, Strength

Name = Annotated[str, Len(1, MAX_NAME_LENGTH)]


@dataclass(frozen=True, slots=True)
class ChangeSettings:
    """The host changes the settings named and keeps the rest."""

    type: ClassVar[str] = "change_settings"
    settings: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Rematch:
    """After a finished game, the host opens the lobby of another with the same seats."""

    type: ClassVar[str] = "rematch"


@dataclass(frozen=True, slots=True)
class AbandonGame:
    """In any phase, the host goes back to the lobby of a new game with the same seats."""

    type: ClassVar[str] = "abandon_game"


@dataclass(frozen=True, slots=True)
class SwitchGame:
    """Between games, the host opens another game's lobby with the same seats."""

    type: ClassVar[str] = "switch_game"
    game: str
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class AddBot:
    """The host seats a computer player."""

    type: ClassVar[str] = "add_bot"
    strength: Strength = Strength.MEDIUM
    name: Name | None = None


@dataclass(frozen=True, slots=True)
class AddPaperPlayer:
    """The host seats someone who has no device."""

    type: ClassVar[str] = "add_paper_player"
    name: Name


@dataclass(frozen=True, slots=True)
class SpeakFor:
    """The host seats a person who plays through the host's token, as in a chat channel.

    That token alone sees their part of the view, and makes their moves with `as_player`.
    """

    type: ClassVar[str] = "speak_for"
    name: Name


@dataclass(frozen=True, slots=True)
class Rename:
    """A player changes their own name, or the host changes anyone's."""

    type: ClassVar[str] = "rename"
    name: Name
    player_id: str | None = None


@dataclass(frozen=True, slots=True)
class Leave:
    """Gives up the seat, any that it speaks for, and the host's part. The token can still watch.

    The host of a guarded room goes on hosting if no player is present to take over.
    """

    type: ClassVar[str] = "leave"


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    """The host removes a seat and ends its token."""

    type: ClassVar[str] = "remove_player"
    player_id: str


@dataclass(frozen=True, slots=True)
class HandOverHost:
    """The host gives that part to a player."""

    type: ClassVar[str] = "hand_over_host"
    player_id: str


@dataclass(frozen=True, slots=True)
class TakeHost:
    """A player replaces a host who is not present. The room's maker, with no seat, always may."""

    type: ClassVar[str] = "take_host"


@dataclass(frozen=True, slots=True)
class ReleaseSeat:
    """The host, or its player, lets the next device that joins under a seat's name have it.

    The seat closes again after three minutes, or at its player's next command.
    """

    type: ClassVar[str] = "release_seat"
    player_id: str


@dataclass(frozen=True, slots=True)
class KeepSeat:
    """The host, or its player, closes a seat that was released."""

    type: ClassVar[str] = "keep_seat"
    player_id: str


@dataclass(frozen=True, slots=True)
class GuardRoom:
    """The host says whether new players must ask to join."""

    type: ClassVar[str] = "guard_room"
    guarded: bool


@dataclass(frozen=True, slots=True)
class AskToJoin:
    """A watcher asks for a new seat, or for the one that has this name. The host just takes it."""

    type: ClassVar[str] = "ask_to_join"
    name: Name


@dataclass(frozen=True, slots=True)
class AnswerRequest:
    """The host lets in, or turns down, whoever has asked under this name."""

    type: ClassVar[str] = "answer_request"
    name: Name
    admit: bool


ROOM_COMMANDS: tuple[Any, ...] = (
    *(ChangeSettings, Rematch, AbandonGame, SwitchGame),
    *(AddBot, AddPaperPlayer, SpeakFor, Rename, Leave, RemovePlayer, HandOverHost, TakeHost),
    *(ReleaseSeat, KeepSeat, GuardRoom, AskToJoin, AnswerRequest),
)
