"""How words are made from others: by inflection, affixes, hyphens and combining forms."""

from snippets_validators._offline.morphology.analyser import Morphology

__all__ = ["Morphology"]
