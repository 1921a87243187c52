"""What the host and the players can do."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from annotated_types import Ge, Le

MAX_REACTION_MS = 60_000


@dataclass(frozen=True, slots=True)
class StartGame:
    """The host deals all the cards to the 3 to 8 players."""

    type: ClassVar[str] = "start_game"


@dataclass(frozen=True, slots=True)
class Flip:
    """The player whose turn it is turns a card onto their pile."""

    type: ClassVar[str] = "flip"


@dataclass(frozen=True, slots=True)
class Snap:
    """A player calls on card number `flip`, `reaction_ms` after it showed on their screen."""

    type: ClassVar[str] = "snap"

    flip: Annotated[int, Ge(0)]
    reaction_ms: Annotated[float, Ge(0), Le(MAX_REACTION_MS)]


@dataclass(frozen=True, slots=True)
class Pause:
    """The host stops the game and its clock."""

    type: ClassVar[str] = "pause"


@dataclass(frozen=True, slots=True)
class Resume:
    """The host lets a paused game go on."""

    type: ClassVar[str] = "resume"


@dataclass(frozen=True, slots=True)
class EndGame:
    """The host ends the game now. Most cards wins."""

    type: ClassVar[str] = "end_game"
