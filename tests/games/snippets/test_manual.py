"""docs/snippets-api.md names everything that a front-end can rely on."""

import re
from dataclasses import fields
from pathlib import Path

from snippets_service.games.snippets import SnippetsGame
from snippets_service.games.snippets.showing import fields as shown
from snippets_service.games.snippets.showing.recap import CardsWon, Outcome, RoundRecap

PAGE = Path(__file__).parents[3] / "docs" / "snippets-api.md"


def test_every_setting_command_and_field_is_documented():
    shape = SnippetsGame.shape
    classes = [
        *(shape.settings, *shape.commands, shape.shared_view, shape.your_view, shape.player_view),
        *(shown.ReviewItem, shown.BonusAward, shown.OpenVote, shown.RulingMade, shown.Definition),
        *(shape.recap, RoundRecap, CardsWon),
    ]
    names = {field.name for kind in classes for field in fields(kind)}
    names.update(shape.phases, shown.Concern, Outcome, (command.type for command in shape.commands))
    documented = re.findall(r"[`.](\w+)`", PAGE.read_text(encoding="utf-8"))
    assert names - set(documented) == set()
