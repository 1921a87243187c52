"""What a game must be to run in a room. Rooms know games through this file alone.

States, settings, commands, records and views are frozen classes of plain data, so that a room can
store them. Those that the API describes are dataclasses, with `annotated_types` marks for limits.

A game never waits. What must be looked up, or is slow to work out, it takes from `Table.facts`.
If a fact is not there yet, the room finds it off the event loop and calls the game again.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

State = TypeVar("State")
Settings = TypeVar("Settings", contravariant=True)
Answer = TypeVar("Answer", covariant=True)

LOBBY = "lobby"
FINISHED = "finished"

MAX_NAME_LENGTH = 40
"""A player's name, wherever it is given."""


class SeatKind(StrEnum):
    """`paper` is a person with no device, for whom the host acts."""

    PERSON = "person"
    PAPER = "paper"
    BOT = "bot"


class Strength(StrEnum):
    """How well a computer player plays."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Seat:
    """A player. Only a person can be `present`: with a socket open or a request made lately.

    A game need not know whether a person has a device, or plays through another's token.
    """

    id: str
    name: str
    kind: SeatKind = SeatKind.PERSON
    strength: Strength | None = None
    present: bool = True


@dataclass(frozen=True, slots=True)
class Actor:
    """Who commands or looks. A watcher has no seat and is not the host; a host may have a seat.

    `lag_ms` is the round trip to their device as the server measured it, or 0 if it has not.
    """

    seat: str | None = None
    host: bool = False
    lag_ms: float = 0


class Query(Protocol[Answer]):
    """Names a fact. Equal ones name the same fact, so none may depend on the time or on chance."""

    def answer(self, reference: Any, /) -> Answer:  # noqa: ANN401
        """Called on a thread, with the reference work that bootstrap.py supplies."""


class MissingFactError(Exception):
    def __init__(self, query: Query[Any]) -> None:
        super().__init__(type(query).__name__)
        self.query = query


Fact = tuple[Query[Any], Any]


class Facts:
    """The answers found so far. `used` are those that the game has asked for."""

    def __init__(self, known: Iterable[Fact] = ()) -> None:
        self._known = list(known)
        self.used: list[Fact] = []

    def get(self, query: Query[Answer]) -> Answer:
        """Raises `MissingFactError`, which a game lets pass."""
        # Queries hold parts of a state, which cannot be hashed but are quick to compare.
        for asked, answer in self._known:
            if asked == query:
                self.used.append((query, answer))
                return cast("Answer", answer)
        raise MissingFactError(query)

    def add(self, query: Query[Any], answer: object) -> None:
        self._known.append((query, answer))


@dataclass(frozen=True, slots=True)
class Table:
    """All that a game may know of the world. Seats are in order of joining; `now` is Unix time."""

    seats: tuple[Seat, ...]
    now: float
    random: Random
    facts: Facts = field(default_factory=Facts)


class Command(Protocol):
    """A dataclass whose fields are the command's JSON, and whose docstring describes it."""

    type: ClassVar[str]


class Event(Protocol):
    """A dataclass whose fields are the event's JSON, and whose docstring describes it."""

    type: ClassVar[str]


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    """A new state.

    `records` are stored with it but apart from it, by key, so that a state need not grow with
    its history. A key is written over, or deleted by None. A new game starts with no records.
    `private` says that only the actor's view has changed or, from `advance`, that nobody's has.
    """

    state: State
    records: Mapping[str, Any] = field(default_factory=dict)
    private: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """A game's fields, which the room adds to its own: at the top, in `you` and in `players`.

    `players` has an entry for each of the table's seats. `winners` are seat ids.
    """

    phase: str
    winners: tuple[str, ...]
    shared: Any
    you: Any
    players: Mapping[str, Any]


Row = Sequence[str | int]


class Recap(Protocol):
    """A game's history, taken a round at a time so that it is never all in memory.

    As JSON it is `rounds`, and then the fields of the summary. As a spreadsheet it is rows.
    """

    @property
    def keys(self) -> Iterable[str]:
        """Those of the rounds' records, in order."""

    @property
    def in_play(self) -> object | None:
        """The record of a round that has been revealed and is not stored yet."""

    @property
    def columns(self) -> Row: ...

    def take(self, record: Any, /) -> object:  # noqa: ANN401
        """The round, as the JSON has it."""

    def rows_of(self, round_: Any, /) -> Iterable[Row]: ...  # noqa: ANN401

    def summary(self) -> object:
        """Of the records taken."""


@dataclass(frozen=True, slots=True)
class Shape:
    """A game's name, seats and classes. Every setting has a default.

    `schema_rules` add JSON Schema to a class of a request, where one field depends on another.
    For a game that `uses_reference`, that is made ready as soon as a room opens.
    `events` are its own, beyond those of games/events.py.
    """

    name: str
    max_seats: int
    seat_kinds: frozenset[SeatKind]
    phases: tuple[str, ...]
    settings: type
    state: type
    commands: tuple[type, ...]
    shared_view: type
    your_view: type
    player_view: type
    record: type | None = None
    recap: type | None = None
    uses_reference: bool = False
    schema_rules: Mapping[type, Mapping[str, Any]] = field(default_factory=dict)
    events: tuple[type, ...] = ()


class Game(Protocol[State, Settings]):
    """The rules of one game. `configure` and `act` may raise `RefusalError`."""

    @property
    def shape(self) -> Shape: ...

    def new(self, settings: Settings, table: Table, previous: State | None) -> State:
        """A game in its lobby. `previous` is this room's last game of the same kind."""

    def configure(self, state: State, settings: Settings) -> State:
        """The state under other settings."""

    def phase(self, state: State) -> str:
        """One of the shape's phases, which start with `LOBBY` and end with `FINISHED`."""

    def act(self, state: State, actor: Actor, command: Command, table: Table) -> Step[State]:
        """Carry out a command. The room has called `advance` if the deadline had passed."""

    def advance(self, state: State, table: Table) -> Step[State]:
        """Do all that is due, so that the next deadline is in the future.

        Called at the deadline, however late, and whenever a seat comes, goes or changes presence.
        """

    def deadline(self, state: State) -> float | None:
        """When `advance` is next due."""

    def view(self, state: State, actor: Actor, table: Table) -> View:
        """Only what this actor may see."""

    def events(
        self, before: State, step: Step[State], table: Table, names: Mapping[str, str]
    ) -> Iterable[Event]:
        """What a step that is not private did, as far as a watcher's view shows it.

        `names` are by seat, and include those who have left.
        """

    def recap(self, state: State, table: Table) -> Recap | None:
        """What has been revealed so far, or None if the game keeps no history."""
