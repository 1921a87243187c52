"""The 52 cards. A state holds them as numbers, and only a view gives one a face."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

Card: TypeAlias = int


class Rank(StrEnum):
    """Two cards match when their ranks are equal."""

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Suit(StrEnum):
    """Suits play no part in a match."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


@dataclass(frozen=True, slots=True)
class Face:
    """A card that lies face up."""

    rank: Rank
    suit: Suit


# Stored games hold positions in this table, so its order is part of the stored format.
FACES = tuple(Face(rank, suit) for suit in Suit for rank in Rank)
DECK: tuple[Card, ...] = tuple(range(len(FACES)))
