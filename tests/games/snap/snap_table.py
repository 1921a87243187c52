"""A game of Snap on a clock of our own, with cards laid out as a test needs them."""

from dataclasses import replace
from random import Random

import pytest

from snippets_service.errors import RefusalError
from snippets_service.games.protocol import Actor, Seat, Table
from snippets_service.games.snap import SnapGame
from snippets_service.games.snap.cards import FACES
from snippets_service.games.snap.commands import Flip, Snap, StartGame
from snippets_service.games.snap.hands import hand_of
from snippets_service.games.snap.settings import SnapSettings
from snippets_service.games.snap.state import Hand

HOST = Actor(host=True)
NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal")
CARD_NAMES = [f"{face.rank}{face.suit[0]}" for face in FACES]


def people(count):
    return [Seat(name, name.title()) for name in NAMES[:count]]


def cards(names):
    return tuple(CARD_NAMES.index(name) for name in names.split())


class SnapTable:
    """Calls the game as a room does."""

    def __init__(self, seats, seed=0, **settings):
        self.game = SnapGame()
        self.seats = tuple(seats)
        self.now = 1_800_000_000.0
        self.random = Random(seed)
        self.state = self.game.new(SnapSettings(**settings), self.table, None)

    @property
    def table(self):
        return Table(self.seats, self.now, self.random)

    @property
    def view(self):
        return self.game.view(self.state, Actor(), self.table)

    @property
    def shared(self):
        return self.view.shared

    def act(self, actor, command):
        self.state = self.game.act(self.state, actor, command, self.table).state
        return self

    def advance(self):
        self.state = self.game.advance(self.state, self.table).state

    def wait_until(self, moment):
        while (due := self.game.deadline(self.state)) is not None and due <= moment:
            self.now = max(self.now, due)
            self.advance()
        self.now = max(self.now, moment)

    def wait(self, ms):
        self.wait_until(self.now + ms / 1000)

    def flip(self, times=1):
        """Whoever is next flips, as soon as they may."""
        for _ in range(times):
            self.wait_until(self.state.ready_at)
            self.act(Actor(self.state.turn), Flip())
        return self

    def snap(self, player, reaction_ms=0, lag_ms=0):
        return self.act(Actor(player, lag_ms=lag_ms), Snap(self.state.flip, reaction_ms))

    def win(self, player):
        self.snap(player).wait_until(self.state.closes_at)

    def reseat(self, player, **changes):
        self.seats = tuple(replace(s, **changes) if s.id == player else s for s in self.seats)
        self.advance()

    def leave(self, *players):
        self.seats = tuple(seat for seat in self.seats if seat.id not in players)
        self.advance()

    def holds(self, player):
        """A hand as "pack | pile": the pack from its top, the pile up to its top."""
        hand = hand_of(self.state.hands, player)
        pack, pile = (" ".join(CARD_NAMES[c] for c in part) for part in (hand.pack, hand.pile))
        return f"{pack} | {pile}".strip()

    def refusal(self, actor, command):
        with pytest.raises(RefusalError) as refused:
            self.act(actor, command)
        return refused.value


def dealt(count=3, seed=0, **settings):
    return SnapTable(people(count), seed, **settings).act(HOST, StartGame())


def laid_out(*hands, seats=None, seed=0, **settings):
    """A game in which Ann is to flip. Each hand is written as `holds` gives it."""
    table = SnapTable(seats or people(len(hands)), seed, **settings).act(HOST, StartGame())
    parts = [map(cards, hand.split("|")) for hand in hands]
    laid = tuple(Hand(seat.id, *part) for seat, part in zip(table.seats, parts, strict=True))
    table.state = replace(table.state, hands=laid)
    return table


def match_showing(**settings):
    """Ann has just turned a seven, and Bob's pile shows another."""
    return laid_out("7h 2c Kc | 3c", "4c 5c Kd | 9d 7s", "6c 8c Kh | Jd", **settings).flip()


def no_match_showing(**settings):
    """Ann has just turned a seven that matches nothing."""
    return laid_out("7h 2c Kc | 3c", "4c 5c Kd | 9d Qs", "6c 8c Kh | Jd", **settings).flip()
