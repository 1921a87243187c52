"""Turning a card from a deck, or reading one that the host typed in."""

from snippets_service.games.protocol import Fault, RefusalError
from snippets_service.games.snippets.decks.card import Card, CardSpecial, Difficulty, make_card
from snippets_service.games.snippets.decks.deck import snippet_at
from snippets_service.games.snippets.decks.specials import special_of
from snippets_service.games.snippets.lexicon import Lexicon
from snippets_service.games.snippets.scoring.special import SpecialKind
from snippets_validators.text import InvalidSnippetError, parse_snippet


def deck_card(difficulty: Difficulty, seed: str, position: int, lexicon: Lexicon) -> Card:
    snippet = snippet_at(lexicon.decks()[difficulty], f"{seed} {difficulty}", position)
    return make_card(snippet, difficulty, special_of(snippet, lexicon))


def physical_card(text: str, difficulty: Difficulty | None, special: CardSpecial | None) -> Card:
    try:
        snippet = parse_snippet(text)
    except InvalidSnippetError as error:
        raise RefusalError(Fault.INVALID_FIELD, str(error)) from None
    if special:
        _check_part(special, SpecialKind.LENGTH, "letters", given=special.letters is not None)
        named = bool(special.category and special.category.strip())
        _check_part(special, SpecialKind.CATEGORY, "category", given=named)
        if special.letters is not None and special.letters < len(snippet):
            message = f"No word of {special.letters} letters can hold {snippet.upper()}."
            raise RefusalError(Fault.INVALID_FIELD, message)
    return make_card(snippet, difficulty, special)


def _check_part(special: CardSpecial, kind: SpecialKind, name: str, *, given: bool) -> None:
    if given != (special.kind is kind):
        verb = "takes no" if given else "needs"
        message = f"A special bonus of the kind {special.kind} {verb} “{name}”."
        raise RefusalError(Fault.INVALID_FIELD, message)
