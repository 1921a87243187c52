"""Whole games, with people who flip, call, blunder, doze and leave at random."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import msgspec

from snippets_service.errors import RefusalError
from snippets_service.games.protocol import Actor, Seat, SeatKind, Strength
from snippets_service.games.snap.cards import DECK
from snippets_service.games.snap.commands import Flip, Pause, Resume, Snap, StartGame
from snippets_service.games.snap.state import SnapState
from tests.games.snap.snap_table import HOST, NAMES, SnapTable

MOST_MOVES = 20_000


class CheckedTable(SnapTable):
    """Counts the cards after every command and every tick of the clock."""

    def act(self, actor, command):
        with suppress(RefusalError):
            super().act(actor, command)
        self.check()

    def advance(self):
        super().advance()
        self.check()

    def check(self):
        state = self.state
        assert tuple(sorted(card for hand in state.hands for card in hand.cards)) == DECK
        assert not any(hand.out and hand.cards for hand in state.hands)
        if state.phase == "playing" and state.paused_at is None:
            assert self.game.deadline(state) > self.now


def new_game(seed):
    random = Random(seed)
    seats = [
        Seat(name, name, SeatKind.BOT, random.choice(list(Strength)), present=False)
        if random.random() < 0.4
        else Seat(name, name)
        for name in NAMES[: 3 + seed % 6]
    ]
    table = CheckedTable(
        seats,
        seed,
        call_window_ms=random.choice([50, 300, 2000]),
        time_cap_seconds=random.choice([60, 180, 600, 3600]),
        three_false_calls=random.random() < 0.7,
    )
    table.act(HOST, StartGame())
    return table


def move(table):
    random, state = table.random, table.state
    persons = [seat.id for seat in table.seats if seat.kind is SeatKind.PERSON]
    callable_match = state.turned and state.turned.matching and len(state.turned.calls) < 2
    if persons and random.random() < (0.7 if callable_match else 0.02):
        table.wait(random.uniform(0, 400))
        actor = Actor(random.choice(persons), lag_ms=random.uniform(0, 400))
        table.act(
            actor, Snap(state.flip + random.choice([0] * 9 + [-1, 1]), random.uniform(0, 900))
        )
    elif persons and random.random() < 0.01:
        mishap(table, random.choice(persons))
    elif state.turn in persons and random.random() < 0.95:
        table.wait_until(max(state.ready_at, state.closes_at or 0))
        table.act(Actor(state.turn), Flip())
    else:
        table.wait_until(table.game.deadline(state))


def mishap(table, player):
    match table.random.randrange(8):
        case 0:
            table.leave(player)
        case 1:
            table.now += 100
            table.advance()
        case 2:
            table.act(HOST, Pause())
            table.wait(100_000)
            table.act(HOST, Resume())
        case 3:
            table.act(Actor(player), Flip())
        case _:
            table.reseat(player, present=table.random.random() < 0.5)


def moves(table):
    for _ in range(MOST_MOVES):
        if table.state.phase == "finished":
            return
        move(table)
        yield
    raise AssertionError("The game did not end.")


def test_1000_games_keep_all_52_cards_and_end_with_the_most_cards_winning():
    endings = Counter()
    for seed in range(1000):
        table = new_game(seed)
        for _ in moves(table):
            pass
        held = {hand.player: len(hand.cards) for hand in table.state.hands}
        assert set(table.view.winners) == {p for p in held if held[p] == max(held.values())}, seed
        endings[table.shared.ending] += 1
    assert min(endings["all_cards"], endings["time_cap"]) > 100


def test_no_view_depends_on_a_face_down_or_covered_card():
    for seed in range(6):
        table = new_game(seed)
        for _ in moves(table):
            blanked = tuple(
                replace(hand, pack=(0,) * len(hand.pack), pile=(0,) * (len(hand.pile) - 1) + top)
                for hand in table.state.hands
                for top in [hand.pile[-1:]]
            )
            actor = Actor(table.state.turn, host=True)
            seen = table.game.view(table.state, actor, table.table)
            assert seen == table.game.view(replace(table.state, hands=blanked), actor, table.table)


def test_every_state_survives_being_stored():
    for seed in range(6):
        table = new_game(seed)
        for _ in moves(table):
            stored = msgspec.json.encode(table.state)
            assert msgspec.json.decode(stored, type=SnapState) == table.state
