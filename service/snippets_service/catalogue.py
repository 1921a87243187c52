"""The games that rooms can play. A new game is added here and nowhere else."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from snippets_corpora import Index
from snippets_service.adapters.lexicon import make_lexicon
from snippets_service.games.protocol import Game, Shape
from snippets_service.games.snap import SnapGame
from snippets_service.games.snippets import SnippetsGame
from snippets_validators import Referee


class Catalogue(NamedTuple):
    """The shapes stand apart, so that the API can be described with no index open."""

    shapes: tuple[Shape, ...]
    make_games: Callable[[Referee, Index], Iterable[Game[Any, Any]]]


def _make_games(referee: Referee, index: Index) -> Iterable[Game[Any, Any]]:
    return SnippetsGame(make_lexicon(referee, index)), SnapGame()


CATALOGUE = Catalogue((SnippetsGame.shape, SnapGame().shape), _make_games)
