"""Judges a word from the index alone. `judge.py` has the steps, and `weights.py` every number."""

from snippets_validators._offline.judge import OfflineReferee

__all__ = ["OfflineReferee"]
