"""A game of Snippets, driven as a room drives it: stored as JSON after every step."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from snippets_service.games.protocol import Actor, RefusalError, Seat, SeatKind, Table
from snippets_service.games.snippets import SnippetsGame

SHAPE = SnippetsGame.shape
COMMANDS = {command.type: command for command in SHAPE.commands}
HOST, WATCHER = "host", "watcher"


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


class Party:
    """A seat's id is its name in lower case. `host` is the seat of a host who plays."""

    def __init__(self, lexicon, names="Ann Ben Cy", *, host=None, seed=1, **settings):
        self.lexicon, self.game, self.host = lexicon, SnippetsGame(lexicon), host
        self.seats = [Seat(name.lower(), name) for name in names.split()]
        self.now, self.random, self.records = 1_000_000.0, Random(seed), {}
        settings = stored({"countdown_seconds": 0} | settings, SHAPE.settings)
        self.state = self.game.new(settings, self.table, None)

    @property
    def table(self):
        return Table(tuple(self.seats), self.now, self.random)

    @property
    def phase(self):
        return self.game.phase(self.state)

    def actor(self, who):
        if who in (HOST, self.host):
            return Actor(self.host, host=True)
        return Actor(None if who == WATCHER else who)

    def send(self, who, command, /, **fields):
        step = self.game.act(
            self.state, self.actor(who), stored(fields, COMMANDS[command]), self.table
        )
        self._keep(step)
        return step

    def refusal(self, who, command, /, **fields):
        before = msgspec.json.encode(self.state)
        with pytest.raises(RefusalError) as refused:
            self.send(who, command, **fields)
        assert msgspec.json.encode(self.state) == before
        return refused.value.fault

    def wait(self, seconds):
        self.now += seconds
        deadline = self.game.deadline(self.state)
        if deadline is not None and deadline <= self.now:
            self._advance()

    def join(self, name, kind=SeatKind.PERSON, strength=None, seat=None):
        person = kind is SeatKind.PERSON
        self.seats.append(Seat(seat or name.lower(), name, kind, strength, present=person))
        self._advance()

    def leave(self, who):
        self.seats = [seat for seat in self.seats if seat.id != who]
        self._advance()

    def change(self, who, **fields):
        self.seats = [replace(seat, **fields) if seat.id == who else seat for seat in self.seats]
        self._advance()

    def configure(self, **changes):
        settings = stored(msgspec.to_builtins(self.state.settings) | changes, SHAPE.settings)
        self.state = self.game.configure(self.state, settings)

    def restart(self):
        self.game = SnippetsGame(self.lexicon)

    def rematch(self):
        self.state, self.records = self.game.new(self.state.settings, self.table, self.state), {}

    def write(self, **pads):
        for who, words in pads.items():
            for word in words.split():
                self.send(who, "write", word=word)

    def reveal(self, special=None, **pads):
        """Plays a round for CRA as far as its review."""
        self.send(HOST, "start_round", snippet="CRA", special=special)
        self.write(**pads)
        self.send(HOST, "end_writing")
        return self

    def finish(self, **pads):
        self.reveal(**pads).send(HOST, "finish_round")
        return self

    def view(self, who=WATCHER):
        return self.game.view(self.state, self.actor(who), self.table)

    def raw(self, who=WATCHER):
        return msgspec.json.encode(self.view(who)).decode()

    @property
    def shared(self):
        return self.view().shared

    @property
    def cards(self):
        return [player.cards for player in self.view().players.values()]

    @property
    def totals(self):
        return [player.total for player in self.shared.scores.players]

    @property
    def recap(self):
        return self.game.recap(self.state, self.records)

    def score(self, word):
        return next(w for p in self.shared.scores.players for w in p.words if w.word == word)

    def _advance(self):
        self._keep(self.game.advance(self.state, self.table))

    def _keep(self, step):
        self.state = stored(step.state, SHAPE.state)
        for key, record in step.records.items():
            if record is None:
                self.records.pop(key)
            else:
                self.records[key] = stored(record, SHAPE.record)
