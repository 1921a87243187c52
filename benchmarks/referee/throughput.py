"""GET /v1/verdict on known words, against the same server's /healthz. Needs wrk."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.referee.samples import known_words
from benchmarks.serving import serving
from snippets_corpora import open_index

_TURNS = 9
_SCRIPT = """
    local paths, asked = {}, 0
    function init(args)
        for line in io.lines(args[1]) do paths[#paths + 1] = wrk.format("GET", line) end
    end
    function request() asked = asked % #paths + 1; return paths[asked] end
"""


def measure() -> Iterator[str]:
    if not shutil.which("wrk"):
        yield "Skipped, as wrk is not installed."
        return
    with open_index() as index:
        verdicts = [
            f"/v1/verdict?word={word}&snippet={word[:3]}"
            for word in known_words(index)
            if word.isalpha()
        ]
    with serving() as server:
        turns = [
            (_rate(server.url, ["/healthz"]), _rate(server.url, verdicts)) for _ in range(_TURNS)
        ]
    empty, judged = map(median, zip(*turns, strict=True))
    share = median(verdicts / nothing for nothing, verdicts in turns)
    yield f"GET /healthz: {empty:,.0f} requests a second"
    yield f"GET /v1/verdict: {judged:,.0f} a second, {share:.0%} of that"


def _rate(url: str, paths: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        script, listed = Path(folder, "cycle.lua"), Path(folder, "paths.txt")
        script.write_text(_SCRIPT)
        listed.write_text("\n".join(paths))
        command = ["wrk", "-t1", "-c16", "-d2s", "-s", str(script), url, "--", str(listed)]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    if not rate or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"Requests failed:\n{report}")
    return float(rate[1])
