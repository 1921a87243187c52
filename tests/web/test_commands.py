"""The real command, asking the web."""

import json
import os
import subprocess

import pytest

from tests.servers import SNIPPETS
from tests.web.asking import UNKNOWN
from tests.web.fakes import Answer


@pytest.fixture
def run(referee, tmp_path):
    def run_with(*arguments, **settings):
        settings = {"WEB": "on", "DATA_DIR": str(tmp_path)} | settings
        env = os.environ | {f"SNIPPETS_{name}": value for name, value in settings.items()}
        return subprocess.run(
            [*SNIPPETS, *arguments], env=env, capture_output=True, text=True, timeout=120
        )

    return run_with


def test_check_asks_the_web_unless_told_not_to(run, wikipedia):
    online = run("check", "--json", "--wait", "30", UNKNOWN, WIKIPEDIA_URL=wikipedia)
    assert (online.returncode, json.loads(online.stdout)["checks"]["web"]) == (0, "found")
    offline = run("check", "--json", "--offline", "cat", WIKIPEDIA_URL=wikipedia)
    assert (offline.returncode, json.loads(offline.stdout)["checks"]["web"]) == (0, "off")


def test_score_counts_what_the_web_finds(run, wikipedia, tmp_path):
    (pads := tmp_path / "pads.csv").write_text(f"Ann,Bob\n{UNKNOWN},vat\n")
    done = run("score", "--snippet=vat", "--json", "--wait=30", pads, WIKIPEDIA_URL=wikipedia)
    assert json.loads(done.stdout)["winners"] == ["Ann"]


def test_check_ends_while_a_provider_hangs_and_says_how_to_wait(run, fake):
    fake.running.clear()
    done = run("check", "--json", "--wait", "1", UNKNOWN, WIKIDATA_URL=fake.url)
    assert json.loads(done.stdout)["checks"]["web"] == "pending"
    assert (
        done.stderr == "The web search for 1 word did not finish. For more time, add --wait 30.\n"
    )


def test_providers_reports_what_works(run, wiktionary, searx):
    done = run("providers", WIKTIONARY_URL=wiktionary, SEARXNG_URL=searx)
    rows = [line.split()[:2] for line in done.stdout.splitlines()[:3]]
    assert rows == [["wiktionary", "works"], ["searxng", "works"], ["cache", "works"]]
    assert "set SNIPPETS_CONTACT" in done.stdout
    assert done.returncode == 0


def test_providers_says_how_to_mend_what_fails(run, fake, new_fake, closed_port):
    fake.answer = Answer(b"<h1>Forbidden</h1>", 403)
    brave = new_fake()
    brave.answer = Answer({"error": {"code": "SUBSCRIPTION_TOKEN_INVALID"}}, 422)
    done = run(
        *("providers", "--json"),
        WIKTIONARY_URL=fake.url,
        WIKIDATA_URL=f"http://127.0.0.1:{closed_port}",
        SEARXNG_URL=fake.url,
        BRAVE_URL=brave.url,
        BRAVE_KEY="s3cret",
        REDIS_URL=f"redis://:s3cret@127.0.0.1:{closed_port}",
    )
    remedies = {
        "wiktionary": "Set SNIPPETS_CONTACT",
        "wikidata": "firewall",
        "searxng": "Add json to search.formats",
        "brave": "SNIPPETS_BRAVE_KEY",
        "cache": "SNIPPETS_REDIS_URL",
    }
    trials = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(trial["name"], trial["works"]) for trial in trials] == [(n, False) for n in remedies]
    assert all(remedies[trial["name"]] in trial["detail"] for trial in trials)
    assert done.returncode == 1
    assert "s3cret" not in done.stdout + done.stderr


def test_providers_asks_nobody_when_the_web_is_off(run, fake):
    done = run("providers", WEB="off", WIKIDATA_URL=fake.url)
    assert (done.returncode, fake.requests) == (0, [])
    assert "SNIPPETS_WEB is off" in done.stdout
