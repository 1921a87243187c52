"""Collects garbage by the clock, since every room stops for as long as a collection takes.

Python's own trigger counts allocations less frees. A busy server frees as much as it makes, so
young objects pile up unseen until walking them takes a tenth of a second.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_PERIOD_SECONDS = 0.4
_GROWTH = 1.75
_THRESHOLDS = (10_000, 10, 1_000_000)


@asynccontextmanager
async def short_pauses() -> AsyncIterator[None]:
    # What is loaded by now stays for good, and need never be walked.
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    task = asyncio.create_task(_collect())
    try:
        yield
    finally:
        task.cancel()


async def _collect() -> None:
    """Old objects are walked only when memory has grown, and not merely been replaced."""
    settled = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_PERIOD_SECONDS)
        gc.collect(1)
        if sys.getallocatedblocks() > settled * _GROWTH:
            gc.collect()
            settled = sys.getallocatedblocks()
