"""Asking the web from a route. No thread waits for it, so slow providers delay nobody else."""

import asyncio
import time
from collections.abc import Sequence

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from snippets_service.api.limiter import client_of
from snippets_service.api.state import limiter_of, referee_of
from snippets_service.monitoring.metrics import count_verdict
from snippets_validators import Verdict
from snippets_validators.referee import web_checker_of


async def judge_one(request: Request, word: str, snippet: str | None, *, web: bool) -> Verdict:
    referee, began = referee_of(request), time.monotonic()
    # An offline verdict takes less time than handing it to a thread would.
    verdict = referee.judge(word, snippet, web=False)
    if web and (checker := web_checker_of(referee)):
        verdict = checker.pass_over(verdict) or (await _ask_web(request, [verdict], began))[0]
    count_verdict(verdict)
    return verdict


async def judge_many(
    request: Request, words: Sequence[str], snippet: str | None, *, web: bool
) -> list[Verdict]:
    began = time.monotonic()
    await limiter_of(request).charge_for(client_of(request.scope), len(words))
    verdicts = await run_in_threadpool(referee_of(request).judge_all, words, snippet, web=False)
    if web:
        verdicts = await _ask_web(request, verdicts, began)
    for verdict in verdicts:
        count_verdict(verdict)
    return verdicts


async def _ask_web(request: Request, verdicts: list[Verdict], began: float) -> list[Verdict]:
    checker = web_checker_of(referee_of(request))
    if checker is None:
        return verdicts
    inquiry = await run_in_threadpool(checker.inquire, verdicts, None, client_of(request.scope))
    # The stated deadline is for the whole request.
    if (left := began + inquiry.seconds - time.monotonic()) > 0:
        settled = asyncio.wrap_future(inquiry.settled)
        try:
            await asyncio.wait([settled], timeout=left)
        finally:
            settled.cancel()
    return await run_in_threadpool(inquiry.verdicts)
