"""Every number that the referee weighs with.

A weight is a power of ten: a reading that is heavier by 1 is ten times as likely. Use is on the
Zipf scale, which is the same kind of unit: "the" is 7.7, "crab" 3.8, and the rarest words near 1.
A name that ends in _USE, _LETTER or _PARTNERS is a slope: so much for each Zipf, each letter, or
each tenfold number of words that a part is known in.

Those above the last heading are fitted together, by `python -m benchmarks.accuracy fit`.
"""

# ---- A word as it stands, by what vouches for it

ATTESTED = -1.98
LISTED_WORD = 0.65
LISTED_NAME = 0.12
DESCRIBED = 0.8
"""A listing with a gloss is seldom a typo that slipped into a list."""
LISTING_USE = 0.0
FURTHER_LISTING = 0.33
SEEN = -0.18
SEEN_USE = 0.2
SEEN_ONLINE = -0.49
ONLINE_USE = 0.08
QUOTED = -0.7
"""Another language has it no oftener than English does, as with names."""
QUOTED_USE = 0.59
NATIVE = 0.03
"""It is a word of another language."""
NATIVE_USE = 0.2
KNOWN_LANGUAGE = 1.07
"""For a language that players are likelier to know."""
SHORT_WORD = 0.56
"""For each letter under six: every short string is near a common word, so that says little."""

# ---- A form of a known word

FORM = -2.22
BASE_USE = 0.56
FORM_USE = 0.45
FORM_OF_A_NAME = -0.4
UNLISTED_BASE = -2.19
"""Taken from the use of a base that may itself be a typo."""
HYPHENATED = -2.1
HYPHENATED_USE = 0.61

# ---- A word built from parts

AFFIXED = -1.38
"""To this each affix adds the logarithm of the share of like bases that are known with it."""
VERB_ROOT = -2.43
TRANSPARENT_AFFIX = 1.02
PREFIX = -0.4
PREFIX_ON_NOUN = 0.33
STACKED_ON_NOUN = -3.17
STACKED = -0.32
"""A prefix and a further affix, with no known word between them and the root."""
SUFFIX = 0.11
ENDING_OF_A_FORM = 0.87

CLASSICAL = -4.66
ENDING_PARTNERS = 0.0
ENDING_LETTER = 0.3
NAMESAKE = 1.16

FOREIGN_COMPOUND = -7.04
FOREIGN_PART_LETTER = 0.34
FOREIGN_PART_USE = 0.14
TWO_LANGUAGES = -0.29
SHARED_PART = -1.88
"""English has one of the parts too."""

PAIR = -6.25
FIRST_PARTNERS = 0.2
LAST_PARTNERS = 0.4
PAIR_USE = 0.79
PAIR_SEEN = 1.71
"""The two words are often written side by side."""
LAST_IS_PARTICIPLE = 0.63
PREFIX_BEFORE_NOUN = -1.27
TWO_NOUNS = -0.89
HYPHENATED_PREFIX = -2.85
PHRASE = -6.04
PHRASE_PAIRS_SEEN = 1.51
PHRASE_USE = 0.91

# ---- An invention, or a real word that nothing here knows

INVENTED = -1.22
INVENTED_LETTER = -0.2
"""The longer the text, the more strings there are to invent."""
SEEN_INVENTION = -1.06
UNLISTED = -0.72
"""Against an invention."""

# ---- A slip: the word meant

SLIP = -2.63
TARGET_USE = 0.95
TARGET_LETTER = 0.15
FAMILIAR_TARGET = -0.62
"""A name or jargon, as players mostly write everyday words."""
RARE_TARGET = -0.52
SLIP_MAKES_SNIPPET = -0.74
"""The word lacks the snippet, but its writer could have thought otherwise."""
SAME_SOUND = 0.35
SAME_SOUND_IN_TWO_EDITS = 0.78
SAME_CONSONANTS = 0.25

# ---- A slip: the cost of each edit

DROPPED_DOUBLE = 1.55
DROPPED_QUIET = 1.38
DROPPED_FINAL_E = 1.84
DROPPED_VOWEL_OF_TWO = 2.17
DROPPED_VOWEL = 1.97
DROPPED_LIQUID = 2.22
DROPPED_CONSONANT = 2.48
DROPPED_LONE_CONSONANT = 2.34
DROPPED_ENDING = 2.88
DOUBLED_CONSONANT = 2.08
DOUBLED_VOWEL = 2.9
ADDED_E = 2.59
ADDED_QUIET = 2.43
ADDED_VOWEL_OF_TWO = 2.96
ADDED_VOWEL = 3.19
ADDED_LIQUID = 3.33
ADDED_NEXT_KEY = 2.83
ADDED_CONSONANT = 2.52
SWAP = 2.04
UNSTRESSED_VOWEL = 2.58
"""One of a, e and i for another."""
NEAR_VOWEL = 3.01
VOWEL_FOR_VOWEL = 2.97
SAME_SOUND_LETTER = 2.12
NEAR_SOUND = 2.72
NEXT_KEY = 3.05
OTHER_LETTER = 3.56
OTHER_FOR_FINAL_E = 2.13
FIRST_LETTER = 1.28
FIRST_VOWEL = -0.41
LAST_LETTER = 0.46
SECOND_EDIT = 0.93
"""Taken off two edits, since whoever makes one mistake is likelier to make another."""
SAME_LETTERS = 1.18
"""Taken off two edits that only move letters, which is really one mistake."""

# ---- Set by judgement, as the samples have too few such words

SLIP_WITHOUT_SNIPPET = -3.5
"""Neither the text nor the word has the snippet, so there was no reason to write it."""
WORD_WITHOUT_SNIPPET = -2.5
INVENTION_WITHOUT_SNIPPET = -1.0
KNOWN_BY_HEART = -0.8
"""Few writers are wrong about which letters one of the very commonest words holds."""
RUDE_TARGET = -0.3
"""The referee takes a text for a rude word only when that is plainly likelier."""
DROPPED_MARK = 1.0
ADDED_MARK = 2.0
MARKED_FORM = 1.5
"""Nobody puts an apostrophe in just the right place by accident."""
OBSCURE_BASE = -0.5
ROOT_USE = 0.15
VERB_USE = 0.5
"""Nearly every noun has been a verb once, but only one that often is takes a verb's affixes."""
OBSCURE_ROOT = -0.6
SHORT_ROOT = -0.4
"""Many a long word holds some obscure or three-letter word by chance."""
BEGINNING_PARTNERS = 0.4
FURTHER_BEGINNING = -0.8
OTHER_FIELD = -0.3
UNLISTED_NAMESAKE = 0.3
FOREIGN_PAIR = -2.0
SPACED = -1.8
MALFORMED = -1.5
BUILT_BLUFF = -2.5
HYPHENATED_BLUFF = -3.0
FIXED_PATTERN = -2.1
"""A contraction, a double name, doubled slang or a listed phrase."""

MOST_USE = 5.0
"""Players think of the commonest words no sooner than of common ones, and misspell them less."""
MOST_BASE_USE = 3.5
MOST_ROOT_USE = 4.5
TELLING_LETTERS = 7
"""A combining form that is longer than this is no less likely to be there by chance."""

SURE = 0.97
"""A word that some source has is sure when it is this likely to be itself."""
SPLIT_SNIPPET_COUNTS = 0.3
CLOSE_RIVAL = 1.0
"""A slip that comes this close is mentioned."""
ALTERNATIVE_RANGE = 2.0

NEGLIGIBLE = 2.0
CHEAP_EDIT = 1.0
"""A word that would be negligible even at this cost is not worth the time that costing it takes."""
PLAIN_SLIP = 99.0
