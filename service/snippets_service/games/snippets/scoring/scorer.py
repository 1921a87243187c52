"""Scoring a round: cross out, count what remains, award the bonuses, name the winners."""

from collections.abc import Callable, Mapping, Sequence

from snippets_service.games.snippets.scoring.bonuses import Tally, award_bonuses, tally_pad
from snippets_service.games.snippets.scoring.entries import Entry, read_pads
from snippets_service.games.snippets.scoring.matches import Rivals
from snippets_service.games.snippets.scoring.repeats import find_repeats
from snippets_service.games.snippets.scoring.round import Round
from snippets_service.games.snippets.scoring.scores import PlayerScore, Scores, Status, WordScore
from snippets_service.games.snippets.spelling import by_spelling, clip
from snippets_validators.verdict import Verdict


def score_round(round_: Round, verdicts: Mapping[str, Verdict]) -> Scores:
    """The scores, given the referee's verdict on each of `round_.words`."""
    entries = read_pads(round_, verdicts)
    rivals = Rivals(round_, entries)
    fits_special = _special_test(round_)
    pads = [_score_words(pad, rivals, fits_special) for pad in entries]
    table = [tally_pad(words) for words in pads]
    players = tuple(
        _score_player(pad.player, words, tally, table)
        for pad, words, tally in zip(round_.pads, pads, table, strict=True)
    )
    most = max((player.total for player in players), default=0)
    winners = tuple(player.player for player in players if player.words and player.total == most)
    return Scores(players, winners)


def _special_test(round_: Round) -> Callable[[Entry], bool]:
    special = round_.special
    if special is None:
        return lambda _: False
    marks = by_spelling(special.marks)

    def fits(entry: Entry) -> bool:
        for spelling in (entry.spelling, entry.meant):
            if spelling in marks:
                return marks[spelling]
        return special.suggests(round_.snippet, entry.spelling, entry.meant, entry.verdict)

    return fits


def _score_words(
    pad: Sequence[Entry], rivals: Rivals, fits_special: Callable[[Entry], bool]
) -> tuple[WordScore, ...]:
    repeats = find_repeats(pad, rivals)

    def score(entry: Entry) -> WordScore:
        original = repeats.get(entry)
        matched_with = () if original else rivals.matching(entry)
        if original:
            status = Status.REPEATED
        elif matched_with:
            status = Status.MATCHED
        else:
            status = Status.REMAINING if entry.valid else Status.INVALID
        return WordScore(
            word=entry.word,
            status=status,
            ruling=entry.ruling,
            letters=entry.letters,
            fits_special=fits_special(entry),
            matched_with=matched_with,
            repeats=clip(original.word) if original else None,
            lookalikes=rivals.lookalikes(entry),
            verdict=entry.verdict,
        )

    return tuple(map(score, pad))


def _score_player(
    player: str, words: tuple[WordScore, ...], tally: Tally, table: Sequence[Tally]
) -> PlayerScore:
    bonuses = award_bonuses(tally, table)
    return PlayerScore(
        player=player,
        total=tally.remaining + bonuses.creativity + bonuses.brainiac + bonuses.special,
        remaining=tally.remaining,
        crossed_out=tally.crossed_out,
        longest_word=tally.longest.word if tally.longest else None,
        fitting_special=tally.fitting_special,
        bonuses=bonuses,
        words=words,
    )
