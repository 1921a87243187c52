"""The three ways to ask the web: `judge_all`, `judge_all_async` and `ask_web`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from snippets_validators import InvalidSnippetError
from tests.web.asking import UNKNOWN, call, invented, web
from tests.web.fakes import hits


@pytest.fixture
def online(new_asker, fake):
    return new_asker(searxng_url=fake.url).referee


def test_each_way_gives_the_same_verdicts(online, fake):
    fake.answer = {"results": hits(f"The {UNKNOWN} sang.", f"A {UNKNOWN} flew.")}
    words = ["orbit", UNKNOWN, "cat"]
    verdicts = asyncio.run(online.judge_all_async(words, "or"))
    assert call(verdicts[1]) == "doubtful accept, found, web found"
    assert online.judge_all(words, "or") == verdicts
    assert online.ask_web(online.judge_all(words, "or", web=False), wait=0) == verdicts
    for word, verdict in zip(words, verdicts, strict=True):
        assert asyncio.run(online.judge_all_async(iter([word]), "or")) == [verdict]


def test_nothing_is_asked_without_the_web(online, referee):
    assert web(*asyncio.run(online.judge_all_async(["cat"], web=False))) == "off"
    offline = referee.judge_all([UNKNOWN, "cat"])
    assert asyncio.run(referee.judge_all_async([UNKNOWN, "cat"])) == offline
    assert referee.ask_web(offline) == offline


@pytest.mark.parametrize("words", [[], ["cat"], ["cat", "dog"]])
def test_a_bad_snippet_is_refused(online, words):
    with pytest.raises(InvalidSnippetError):
        asyncio.run(online.judge_all_async(words, "c4"))


def test_one_known_word_needs_no_thread(online):
    async def judge():
        unusable = ThreadPoolExecutor()
        unusable.shutdown()
        asyncio.get_running_loop().set_default_executor(unusable)
        return await online.judge_all_async(["cat"])

    assert web(*asyncio.run(judge())) == "skipped"


def test_waiting_for_a_provider_holds_neither_the_loop_nor_a_thread(online, fake):
    async def judge():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
        calls = (online.judge_all_async([word], wait=60) for word in invented(20))
        cancelled, *waiting = map(asyncio.create_task, calls)
        while not fake.requests:
            await asyncio.sleep(0.01)
        assert len(await online.judge_all_async(["cat", "dog"])) == 2
        assert web(*await online.judge_all_async([UNKNOWN], wait=0.01)) == "pending"
        assert not any(task.done() for task in waiting)
        cancelled.cancel()
        fake.running.set()
        return await asyncio.gather(*waiting)

    fake.running.clear()
    assert [web(verdict) for [verdict] in asyncio.run(judge())] == ["not_found"] * 19


def test_the_default_wait_counts_from_the_start_of_the_call(new_asker, fake, skip_time):
    def slow_words():
        skip_time(600)
        yield UNKNOWN

    fake.running.clear()
    online = new_asker({"wait": 600}, searxng_url=fake.url).referee
    assert web(*asyncio.run(online.judge_all_async(slow_words()))) == "pending"
