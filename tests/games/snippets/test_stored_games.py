"""A game stored by an earlier release goes on in this one. Never regenerate these files."""

import json
from pathlib import Path

from tests.games.snippets.party import HOST, SHAPE, stored


def test_a_review_stored_by_the_first_release_can_be_finished(party):
    saved = json.loads(Path(__file__).with_name("stored-0.1.json").read_text(encoding="utf-8"))
    game = party("Ann Ben")
    game.state = stored(saved["state"], SHAPE.state)
    game.records = stored(saved["records"], dict[str, SHAPE.record])
    assert (game.phase, game.cards, game.totals) == ("review", [1, 0], [3, 12])
    assert [vote.word for vote in game.shared.votes] == ["scrapbook"]
    game.send(HOST, "finish_round")
    assert [round_.winners for round_ in game.recap.document.rounds] == [("Ann",), ("Ben",)]
