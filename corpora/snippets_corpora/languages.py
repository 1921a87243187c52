"""The languages that the index knows, by wordfreq's codes."""

from typing import NamedTuple

ENGLISH = "en"


class Language(NamedTuple):
    name: str
    head_start: float
    """A spelling that languages share is credited to one. This, added to its Zipf frequency,
    favours those that an English-speaking player is likelier to mean."""


FOREIGN_LANGUAGES = {
    "es": Language("Spanish", 1.0),
    "fr": Language("French", 1.0),
    "de": Language("German", 0.9),
    "it": Language("Italian", 0.8),
    "pt": Language("Portuguese", 0.6),
    "nl": Language("Dutch", 0.4),
    "pl": Language("Polish", 0.3),
    "sv": Language("Swedish", 0.3),
    "tr": Language("Turkish", 0.3),
    "cs": Language("Czech", 0.1),
    "id": Language("Indonesian", 0.1),
    "ca": Language("Catalan", 0),
    "da": Language("Danish", 0),
    "fi": Language("Finnish", 0),
    "fil": Language("Filipino", 0),
    "hu": Language("Hungarian", 0),
    "is": Language("Icelandic", 0),
    "lt": Language("Lithuanian", 0),
    "lv": Language("Latvian", 0),
    "ms": Language("Malay", 0),
    "nb": Language("Norwegian", 0),
    "ro": Language("Romanian", 0),
    "sh": Language("Serbo-Croatian", 0),
    "sk": Language("Slovak", 0),
    "sl": Language("Slovene", 0),
    "vi": Language("Vietnamese", 0),
}
