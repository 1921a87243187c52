"""How a Wiktionary sense is put into words."""

import pytest

from tests.web.asking import UNKNOWN
from tests.web.fakes import entries


@pytest.fixture
def verdict_on(new_asker, fake):
    def ask(sense):
        fake.answer = entries(f"# {sense}")
        return new_asker(wiktionary_url=fake.url).one(UNKNOWN)

    return ask


@pytest.mark.parametrize(
    ("sense", "shown"),
    [
        ("'''A''' [[moon|small moon]], or [[rock]]s.", "A small moon, or rocks."),
        ("A moon.<ref name=a/> Small.<ref>{{cite|en}}</ref><ref>never closed", "A moon. Small."),
        ("H<sub>2</sub>O &amp; 1 < 2<br>= [https://a.test/?a=b true]", "H2O & 1 < 2 = true"),
        ("A moon.[[Category:Moons]]", "A moon."),
        ("{{ Plural_of |2=[[moon#Noun|moon]]|1=en|t=a gloss}}", "plural of moon"),
        ("{{l|en|moon#Noun}} or {{m|en|rock<q:rare>}}", "moon or rock"),
        ("{{n-g|Said of {{m|en|moons|t=x}} and [[a|b=c]]}}", "Said of moons and b=c"),
        ("{{place|en|<<village>>|co/Kent}}", "village, Kent"),
        ("A {{moon|of [[Mars ]] }]", "A {{moon|of Mars }]"),
        ("{{lb|en|US}} {{never heard of it|en|moon}}.", "Has an entry."),
    ],
)
def test_markup_is_read(verdict_on, sense, shown):
    assert verdict_on(sense).evidence[0].summary == f"{UNKNOWN}: {shown}"


@pytest.mark.parametrize(
    ("sense", "shown", "category"),
    [
        ("{{lb|en|US}} {{alt sp|en|moon}}.", "(US) alternative spelling of moon.", "dictionary"),
        ("{{obs sp|en|moon}}", "obsolete spelling of moon", "dictionary"),
        ("{{pron sp|en|moon}}", "pronunciation spelling of moon", "dictionary"),
        ("{{nstd sp|en|moon}}", "nonstandard spelling of moon", "slang"),
        ("{{short for|en|moon rock}}", "short for moon rock", "dictionary"),
        ("{{infl of|en|moon||ed-form}}", "inflection of moon", "dictionary"),
        ("{{init of|en|a long name}}", "initialism of a long name", "acronym"),
        ("{{contr of|en|moon is}}", "contraction of moon is", "contraction"),
        ("A {{taxfmt|Luna minor|species}}.", "A Luna minor.", "dictionary"),
        (
            "{{taxon|genus|family|Lunidae|{{vern|moon owl}}s}}",
            "a genus within the family Lunidae: moon owls",
            "technical",
        ),
    ],
)
def test_shortcuts_are_spelt_out(verdict_on, sense, shown, category):
    verdict = verdict_on(sense)
    assert (verdict.evidence[0].summary, *verdict.categories) == (f"{UNKNOWN}: {shown}", category)
