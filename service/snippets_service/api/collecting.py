"""Collects garbage by the clock, since every room stops for as long as a collection takes.

Python's own trigger counts allocations less frees. A busy server frees as much as it makes, so
young objects pile up unseen until walking them takes a tenth of a second.
"""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_YOUNG_SECONDS = 0.2
_FULL_SHARE_OF_TIME = 0.001
_FULL_SECONDS = (30, 300)
_THRESHOLDS = (10_000, 10, 1_000_000)


@asynccontextmanager
async def short_pauses() -> AsyncIterator[None]:
    # What is loaded by now stays for good, and need never be walked.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    tasks = [asyncio.create_task(chore()) for chore in (_collect_young, _collect_all)]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()


async def _collect_young() -> None:
    while True:
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1)


async def _collect_all() -> None:
    (soonest, latest), took = _FULL_SECONDS, 0.0
    while True:
        await asyncio.sleep(min(max(took / _FULL_SHARE_OF_TIME, soonest), latest))
        began = time.perf_counter()
        gc.collect()
        took = time.perf_counter() - began
