"""Random commands, repeats and restarts: no crash, no leak and no card awarded twice."""

from collections import Counter
from contextlib import suppress

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from snippets_service.errors import RefusalError
from snippets_service.games.protocol import SeatKind
from tests.games.snippets.party import COMMANDS, HOST, WATCHER, Party
from tests.games.snippets.random_commands import IDS, LIKELY, random_fields, secret

RULES = [{}, {"define_words": True}, {"merge_lookalikes": True, "exclude": ["person"]}]


class Evening(RuleBasedStateMachine):
    def __init__(self, lexicon, succeeded):
        super().__init__()
        self.game, self.succeeded = Party(lexicon, cards_to_win=2), succeeded
        self.last = None
        self.dee_has_been = False

    @rule(chance=st.randoms(use_true_random=True))
    def play(self, chance):
        for _ in range(12):
            command = chance.choice(
                LIKELY[self.game.phase] if chance.random() < 0.9 else [*COMMANDS]
            )
            players = [seat.id for seat in self.game.seats if seat.kind is SeatKind.PERSON]
            for who in chance.sample([HOST, WATCHER, chance.choice(players or [HOST])], 3):
                if self.send(who, command, random_fields(command, chance, who)):
                    break
            self.each_round_gives_a_player_one_card_at_most()
            self.nothing_secret_shows()

    def send(self, who, command, fields):
        before = msgspec.json.encode(self.game.state)
        others = {other: self.game.raw(other) for other in (HOST, "ann", "ben") if other != who}
        with suppress(RefusalError):
            step = self.game.send(who, command, **fields)
            assert not step.private or others == {other: self.game.raw(other) for other in others}
            self.last = (who, command, fields)
            self.succeeded[command] += 1
            return True
        assert msgspec.json.encode(self.game.state) == before
        return False

    @rule()
    def repeat(self):
        if self.last and self.last[0] in [HOST, *(seat.id for seat in self.game.seats)]:
            self.send(*self.last)

    @rule()
    def restart(self):
        before = self.game.raw("ann")
        self.game.restart()
        assert self.game.raw("ann") == before

    @rule(seconds=st.sampled_from([1, 3, 20, 62]))
    def wait(self, seconds):
        self.game.wait(seconds)

    @rule(who=st.sampled_from(IDS), kind=st.sampled_from(SeatKind), stays=st.booleans())
    def come_or_go(self, who, kind, stays):
        seat = next((seat for seat in self.game.seats if seat.id == who), None)
        if seat is None and who == "dee" and not self.dee_has_been:
            self.dee_has_been = True
            self.game.join("Ben" if len(self.game.seats) < 2 and stays else "Dee", kind, seat=who)
        elif seat and stays:
            self.game.change(who, present=seat.kind is SeatKind.PERSON and not seat.present)
        elif who != "ann":
            self.game.leave(who)

    @rule(rules=st.sampled_from(RULES), cards=st.integers(1, 3), countdown=st.sampled_from([0, 3]))
    def configure(self, rules, cards, countdown):
        self.game.configure(house_rules=rules, cards_to_win=cards, countdown_seconds=countdown)

    @rule()
    def rematch(self):
        if self.game.phase == "finished":
            self.game.rematch()

    @invariant()
    def each_round_gives_a_player_one_card_at_most(self):
        records = self.game.records.values()
        numbers = [record.recap.round for record in records]
        assert len(numbers) == len(set(numbers))
        for seat, player in self.game.view().players.items():
            assert player.cards == sum(seat in record.winners for record in records)

    @invariant()
    def nothing_secret_shows(self):
        game = self.game
        for viewer in (HOST, WATCHER, "ann"):
            raw = game.raw(viewer)
            assert game.state.seed not in raw
            if game.phase in ("countdown", "writing"):
                assert "advice" not in raw
                assert not any(secret(who) in raw for who in IDS if who != viewer)

    @invariant()
    def the_game_can_go_on(self):
        game, deadline = self.game, self.game.game.deadline(self.game.state)
        assert deadline is None or deadline > game.now
        if game.shared.votes or (game.phase in ("countdown", "writing") and not game.shared.paused):
            assert deadline is not None
        assert len({len(row) for row in game.recap.rows}) == 1


def test_random_play(lexicon):
    succeeded = Counter()
    run_state_machine_as_test(
        lambda: Evening(lexicon, succeeded),
        settings=settings(max_examples=50, stateful_step_count=40),
    )
    assert set(succeeded) == set(COMMANDS)
