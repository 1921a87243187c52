"""How a revealed round stands, given all that the group has decided so far."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from snippets_service.games.remembering import remembered
from snippets_service.games.snippets.scoring.round import Pad, Round, Ruling
from snippets_service.games.snippets.scoring.scorer import score_round
from snippets_service.games.snippets.scoring.scores import PlayerScore, Scores
from snippets_service.games.snippets.scoring.special import Special
from snippets_service.games.snippets.spelling import spelling_of
from snippets_service.games.snippets.state import Play, Review, Sheet
from snippets_validators.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Standing:
    """`by_seat`, `leaders` and `dropped` use seats' ids, where `scores` uses names."""

    scores: Scores
    by_seat: Mapping[str, PlayerScore]
    leaders: tuple[str, ...]
    dropped: Mapping[str, str]


@remembered
def standing_of(play: Play) -> Standing:
    review, rulings = play.revealed, rulings_in_force(play.revealed)
    dropped = {
        seat: word
        for seat, sheet in play.sheets.items()
        if (word := _dropped(sheet, review, rulings))
    }
    pads = tuple(
        Pad(
            sheet.name,
            tuple(word for word in sheet.words if word != dropped.get(seat)),
            unfinished=sheet.unfinished,
            departed=seat in review.departed,
        )
        for seat, sheet in play.sheets.items()
    )
    test = play.card.special
    special = Special(test.kind, test.letters, test.category, review.marks) if test else None
    round_ = Round(play.card.snippet, pads, special, rulings, review.matches, review.house_rules)
    scores = score_round(round_, review.verdicts)

    by_seat = dict(zip(play.sheets, scores.players, strict=True))
    leaders = tuple(seat for seat, player in by_seat.items() if player.player in scores.winners)
    return Standing(scores, by_seat, leaders, dropped)


def without_questions(standing: Standing) -> Standing:
    """For a round that is over, in which there is nothing left to settle."""
    return replace(standing, scores=replace(standing.scores, questions=()))


def rulings_in_force(review: Review) -> dict[str, Ruling]:
    voted = {word: ruling for word, poll in review.voted.items() if (ruling := poll.majority)}
    return {**voted, **review.ruled}


def _dropped(sheet: Sheet, review: Review, rulings: Mapping[str, Ruling]) -> str | None:
    """Text cut off at zero, unless it is a whole word. It is never completed as a misspelling."""
    word = sheet.unfinished
    if word is None:
        return None
    verdict, ruling = review.verdicts[word], rulings.get(spelling_of(word))
    whole = ruling is Ruling.ACCEPT if ruling else _is_whole(verdict)
    return None if whole else word


def _is_whole(verdict: Verdict) -> bool:
    # Frequency lists have seen most fragments, such as "scra", but know no category for them.
    known = verdict.sure or bool(verdict.categories)
    return verdict.accepted and verdict.intended is None and known
