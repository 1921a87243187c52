"""Judges a word from the index alone."""

from snippets_validators._offline.weighing import OfflineReferee

__all__ = ["OfflineReferee"]
