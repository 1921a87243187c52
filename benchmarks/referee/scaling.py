"""What ten times the input costs in time and memory."""

import timeit
import tracemalloc
from collections.abc import Callable, Iterator, Sequence

from benchmarks.referee.samples import SNIPPET, known_words, misspelt_words
from snippets_corpora import open_index
from snippets_service.games.snippets import Pad, Round, score_round
from snippets_validators import Referee, Verdict

_PLAYERS = 8


def measure() -> Iterator[str]:
    index = open_index()
    slips = misspelt_words(index, 1000)
    words = [word for word in known_words(index) if SNIPPET in word]
    with Referee(index) as referee:

        def judge_cold(batch: Sequence[str]) -> list[Verdict]:
            index.look_up.cache_clear()
            return referee.judge_all(batch, SNIPPET)

        def score(each: int) -> object:
            # Each pad shares half of its words with the next.
            pads = [
                Pad(str(seat), tuple(words[seat * each // 2 :][:each])) for seat in range(_PLAYERS)
            ]
            round_ = Round(snippet=SNIPPET, pads=tuple(pads))
            verdicts = zip(round_.words, judge_cold(round_.words), strict=True)
            return score_round(round_, dict(verdicts))

        def judge_long(letters: int) -> object:
            return judge_cold([(slip * 10)[:letters] for slip in slips[:200]])

        yield _growth(
            "A batch of 100, then 1,000 words",
            lambda size: judge_cold(slips[:size]),
            100,
        )
        yield _growth("Eight pads of 10, then 100 words", score, 10)
        yield _growth("Words of 6, then 60 letters", judge_long, 6)


def _growth(name: str, work: Callable[[int], object], size: int) -> str:
    (time, memory), (more_time, more_memory) = _cost(work, size), _cost(work, 10 * size)
    return f"{name}: time × {more_time / time:.1f}, memory × {more_memory / memory:.1f}"


def _cost(work: Callable[[int], object], size: int) -> tuple[float, int]:
    seconds = min(timeit.repeat(lambda: work(size), number=1, repeat=9))
    tracemalloc.start()
    work(size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak
