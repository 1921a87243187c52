"""The settings of the web checker, as the environment gives them."""

import pytest

from snippets_service.errors import UserError
from snippets_service.refereeing import budget_notice
from snippets_service.settings import load_settings
from snippets_validators import Referee
from snippets_validators._web.providers.registry import configured_providers
from tests.web.asking import CONTACT, UNKNOWN, web


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Starts from an operator's defaults, which the other tests never see."""
    for name in ("WEB", "WIKTIONARY_URL", "WIKIPEDIA_URL", "WIKIDATA_URL"):
        monkeypatch.delenv(f"SNIPPETS_{name}")
    monkeypatch.setenv("SNIPPETS_DATA_DIR", str(tmp_path))

    def load_with(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"SNIPPETS_{name}", value)
        return load_settings()

    return load_with


def names(settings):
    return [provider.name for provider in configured_providers(settings)]


def test_the_wikis_need_no_set_up(load):
    assert names(load()) == ["wiktionary", "wikipedia-titles", "wikidata", "wikipedia-text"]


def test_empty_turns_a_provider_off_and_leaves_other_settings_alone(load):
    defaults = load()
    others = dict.fromkeys(["WEB", "CONTACT", "BRAVE_KEY", "SEARXNG_URL", "REDIS_URL"], "")
    assert load(**others, PUBLIC_URL="") == defaults
    assert names(load(WIKIPEDIA_URL="", WIKIDATA_URL=" ")) == ["wiktionary"]


@pytest.mark.parametrize("path", ["/searx", "/searx/", "/searx/search"])
def test_searxng_is_found_from_its_home_or_search_page(load, path):
    provider = configured_providers(load(SEARXNG_URL=f"http://127.0.0.1:1{path}"))[-1]
    assert provider.url == "http://127.0.0.1:1/searx/search"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WIKIPEDIA_URL", "ftp://s3cret.test"),
        ("SEARXNG_URL", "s3cret"),
        ("BRAVE_KEY", "s3cret\nX-Other: 1"),
        ("CONTACT", "s3cret"),
        ("CONTACT", "s3cret@example.org\r\nX-Other: 1"),
        ("REDIS_URL", "http://:s3cret@127.0.0.1"),
    ],
)
def test_a_bad_setting_is_named_but_not_shown(load, name, value):
    with pytest.raises(UserError, match=f"SNIPPETS_{name} should be") as for_people:
        load(**{name: value})
    with pytest.raises(ValueError, match=name.lower()) as for_programs:
        Referee.open()
    assert "s3cret" not in f"{for_people.value} {for_programs.value}"


def test_only_an_operator_on_the_small_budget_is_told_of_the_larger(load):
    assert "SNIPPETS_CONTACT" in budget_notice(load())
    assert budget_notice(load(WEB="off")) is None
    assert budget_notice(load(WEB="on", CONTACT=CONTACT)) is None


def test_programs_get_the_web_that_the_environment_names(load, fake):
    load(WIKTIONARY_URL="", WIKIPEDIA_URL="", WIKIDATA_URL=fake.url)
    with Referee.open() as referee:
        assert (web(referee.judge(UNKNOWN, web=False)), fake.requests) == ("off", [])
        assert web(referee.judge_all([UNKNOWN], wait=60)[0]) == "not_found"
    load(WIKIDATA_URL="")
    with Referee.open() as referee:
        assert web(referee.judge(UNKNOWN)) == "off"
