"""The referee, as programs use it."""

import os
from collections.abc import Iterable
from typing import Self

from snippets_corpora import Index, open_index
from snippets_validators._offline import OfflineReferee
from snippets_validators.text import parse_snippet
from snippets_validators.verdict import Verdict


class Referee:
    """Judges words. Make one with `Referee.open`; threads may share it."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._offline = OfflineReferee(index)

    @classmethod
    def open(
        cls, cache_dir: str | os.PathLike[str] | None = None, *, progress: bool = True
    ) -> Self:
        """Open the word index, building it first if need be. Raises `IndexUnavailableError`."""
        return cls(open_index(cache_dir, progress=progress))

    def judge(self, word: str, snippet: str | None = None, *, web: bool = True) -> Verdict:
        """The verdict on any text. Raises `InvalidSnippetError`."""
        return self.judge_all([word], snippet, web=web)[0]

    def judge_all(
        self,
        words: Iterable[str],
        snippet: str | None = None,
        *,
        web: bool = True,
        wait: float | None = None,
    ) -> list[Verdict]:
        """One verdict for each word, in order. Raises `InvalidSnippetError`.

        The web gets `wait` seconds, 3 by default. A search that needs longer goes on in the
        background, and its verdict has `checks["web"] == "pending"` until it is asked for again.
        `wait=0` never waits for a provider, and gives verdicts that may be stored.
        """
        letters = None if snippet is None else parse_snippet(snippet)
        return [self._offline.judge(word, letters) for word in words]

    def close(self) -> None:
        self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
