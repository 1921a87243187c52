"""The pages find a snippet exactly where the referee does."""

from snippets_validators.text import fold

MARK = """async (cases) => {
    const { markSnippet } = await import("/static/js/shared/marking.js");
    return cases.map(([word, snippet]) => markSnippet(word, snippet)
        .map(({ letters, marked }) => (marked ? `[${letters.join("")}]` : letters.join("")))
        .join(""));
}"""
FOLD = """async (letters) => letters.map((await import("/static/js/shared/marking.js")).fold)"""


def test_the_snippet_is_marked_in_the_word_as_written(phone):
    cases = [
        ("cray-cray", "cra", "[cra]y-[cra]y"),
        ("SaCRamento", "cra", "Sa[CRa]mento"),
        ("democracía", "aci", "democr[ací]a"),
        ("cafe\u0301s", "afe", "c[afé]s"),
        ("ｓｃｒａｐ", "cra", "ｓ[ｃｒａ]ｐ"),
        ("sc\u200br\u00adap", "cra", "s[c\u200br\u00ada]p"),
        ("Straße", "ass", "Str[aß]e"),
        ("🦀crab", "cra", "🦀[cra]b"),
        ("ice-cream", "ecr", "ice-cream"),
        ("crab", None, "crab"),
    ]
    phone.goto("/lookup")
    assert phone.evaluate(MARK, cases) == [marked for _, _, marked in cases]


def test_letters_fold_as_they_do_for_the_referee(phone):
    latin_greek_cyrillic = [*range(0x250), *range(0x386, 0x460), *range(0x1E00, 0x1F00)]
    ligatures_and_full_width = [*range(0xFB00, 0xFB07), *range(0xFF21, 0xFF5B)]
    characters = map(chr, latin_greek_cyrillic + ligatures_and_full_width)
    letters = [character for character in characters if fold(character).isalpha()]
    phone.goto("/lookup")
    folded = dict(zip(letters, phone.evaluate(FOLD, letters), strict=True))
    assert folded == {letter: fold(letter) for letter in letters}
