"""What every command is carried out with."""

from dataclasses import dataclass

from snippets_service.errors import Code, RefusalError
from snippets_service.games.protocol import Actor, Seat, Table


@dataclass(frozen=True, slots=True)
class Context:
    actor: Actor
    table: Table

    def seat_of(self, player_id: str) -> Seat:
        for seat in self.table.seats:
            if seat.id == player_id:
                return seat
        raise RefusalError(Code.INVALID_FIELD, "No player in this room has that id.")


def check_round(named: int | None, current: int) -> None:
    if named is not None and named != current:
        raise RefusalError(Code.OUTDATED, "The game has moved on to another round.")
