"""Times the scoring of rounds that are made to be slow, at three sizes."""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import islice, product
from string import ascii_lowercase

from snippets_service.api.openapi.examples import VERDICT
from snippets_service.games.snippets import Pad, Round, score_round
from snippets_service.games.snippets.settings import MAX_PAD_WORDS, MAX_PADS
from snippets_validators import Advice, Reason, Verdict

_TAGS = ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=3), 4000)]
_TRIES = 3


def doubtful(word: str, likelihood: float = 0.6, intended: str | None = None) -> Verdict:
    accepted = likelihood >= 0.5
    return replace(
        VERDICT,
        word=word,
        advice=Advice.ACCEPT if accepted else Advice.REJECT,
        reason=Reason.MISSPELLING if intended else Reason.FOUND if accepted else Reason.NOT_FOUND,
        intended=intended,
        likelihood=likelihood,
        familiarity=0.1,
    )


def apart(seat: int, number: int) -> str:
    """A word that differs from every other in two letters or more."""
    return "cra" + _TAGS[seat * MAX_PAD_WORDS + number] * 2


def shaky_leader(seat: int, number: int) -> Verdict:
    rivals = 0.999 if number % 5 < 3 else 0.001
    return doubtful(apart(seat, number), rivals if seat else 0.6)


FLOODS: dict[str, Callable[[int, int], Verdict]] = {
    "Every word doubtful": lambda seat, n: doubtful(apart(seat, n)),
    "Every word not found": lambda seat, n: doubtful(apart(seat, n), 0.3),
    "A leader who loses only if 4 words in 10 fail": shaky_leader,
    "Runs of 64-letter guesses": lambda seat, n: doubtful(
        "cra".ljust(61, "x") + _TAGS[seat * MAX_PAD_WORDS + n]
    ),
    "Slips for one word": lambda seat, n: doubtful(apart(seat, n), intended="crab"),
    "Every word a dodged match": lambda seat, n: doubtful(apart(seat, n), intended=apart(16, n)),
}


def milliseconds(flood: Callable[[int, int], Verdict], words: int) -> float:
    table = [[flood(seat, number) for number in range(words)] for seat in range(MAX_PADS)]
    pads = (Pad(f"Player {seat}", tuple(v.word for v in pad)) for seat, pad in enumerate(table))
    round_, verdicts = Round("CRA", tuple(pads)), {v.word: v for pad in table for v in pad}
    times = []
    for _ in range(_TRIES):
        began = time.process_time()
        score_round(round_, verdicts)
        times.append(time.process_time() - began)
    return 1000 * min(times)


def main() -> None:
    sizes = (12, MAX_PAD_WORDS // 4, MAX_PAD_WORDS)
    print(f"| {MAX_PADS} pads | {' | '.join(f'{size} words each' for size in sizes)} |")
    print("|---" * (1 + len(sizes)) + "|")
    for name, flood in FLOODS.items():
        print(f"| {name} | {' | '.join(f'{milliseconds(flood, n):.0f} ms' for n in sizes)} |")


if __name__ == "__main__":
    main()
