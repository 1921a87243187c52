"""Whatever a player writes, and whatever a page holds."""

import json

from hypothesis import given
from hypothesis import strategies as st

from snippets_validators._web.providers.readers.search_results import judge_results
from snippets_validators._web.providers.registry import configured_providers
from snippets_validators._web.providers.wiktionary import Wiktionary
from snippets_validators._web.scheduler.plan import probes_for
from snippets_validators._web.transport import Reply
from snippets_validators.settings import WebSettings
from snippets_validators.text import tidy

NOWHERE = "http://127.0.0.1:1/"
MARKUP = ["{{", "}}", "[[", "]]", "|", "<!--", "<ref", "<b>", "&#0;", "&#xd800;", "\n# ", "\x1b"]
PHRASES = ["misspelling of", "place|en", "lb|en", "misspelled as ", " word ", "==", "\u202e"]
texts = st.lists(st.sampled_from(MARKUP + PHRASES) | st.text(max_size=4)).map("".join)


def is_fit_to_show(finding):
    return all((page.title + page.excerpt).isprintable() for page in finding.pages)


@given(st.text("pet|#:_&%<>[]{}\"\\*?~ \x1f＂｜＃“'-é", max_size=5))
def test_no_query_holds_syntax(text):
    settings = WebSettings(wiktionary_url=NOWHERE, wikipedia_url=NOWHERE, searxng_url=NOWHERE)
    for probe in probes_for(tidy(text), configured_providers(settings)):
        syntax = '|#:_%<>[]{}"\\*?~ \x1f' + ("&" if probe.provider.batch_size > 1 else "")
        assert not set(probe.query) & set(syntax)


@given(texts)
def test_any_wikitext_gives_plain_evidence(text):
    revisions = [{"slots": {"main": {"content": f"# {text}"}}}]
    pages = [{"pageid": 1, "ns": 0, "title": "word", "revisions": revisions}]
    reply = Reply(200, {}, json.dumps({"query": {"pages": pages}}).encode())
    assert is_fit_to_show(Wiktionary(NOWHERE).ask(["word"], lambda _: reply)["word"])


@given(texts, texts)
def test_any_search_result_gives_plain_evidence(title, excerpt):
    results = [(title, f"word {excerpt}", "https://site.test/")]
    assert is_fit_to_show(judge_results("word", results, [title], sites_needed=1))
