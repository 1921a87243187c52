"""What an operator may choose about rooms."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Policy:
    presence_seconds: float
    idle_seconds: float
    max_rooms: int
    max_sockets: int

    @property
    def renewal_seconds(self) -> float:
        """How old a sighting may grow before a new one is worth a write."""
        return min(self.presence_seconds, self.idle_seconds) / 3
