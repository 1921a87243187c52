"""Asking the web from a route. No thread waits for it, so slow providers delay nobody else."""

import asyncio
import time
from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from snippets_service.api.state import referee_of
from snippets_validators import Verdict
from snippets_validators.referee import web_checker_of


async def judge_one(request: Request, word: str, snippet: str | None, *, web: bool) -> Verdict:
    referee, began = referee_of(request), time.monotonic()
    # An offline verdict takes less time than handing it to a thread would.
    verdict = referee.judge(word, snippet, web=False)
    checker = web_checker_of(referee) if web else None
    if checker is None:
        return verdict
    return checker.pass_over(verdict) or (await _ask_web(request, [verdict], began))[0]


async def judge_many(
    request: Request, words: Sequence[str], snippet: str | None, *, web: bool
) -> list[Verdict]:
    began = time.monotonic()
    verdicts = await run_in_threadpool(referee_of(request).judge_all, words, snippet, web=False)
    return await _ask_web(request, verdicts, began) if web else verdicts


async def _ask_web(request: Request, verdicts: list[Verdict], began: float) -> list[Verdict]:
    checker = web_checker_of(referee_of(request))
    if checker is None:
        return verdicts
    client = request.client and request.client.host
    inquiry = await run_in_threadpool(checker.inquire, verdicts, None, client)
    # The stated deadline is for the whole request.
    if (left := began + inquiry.seconds - time.monotonic()) > 0:
        settled = asyncio.wrap_future(inquiry.settled)
        try:
            await asyncio.wait([settled], timeout=left)
        finally:
            settled.cancel()
    return await run_in_threadpool(inquiry.verdicts)
