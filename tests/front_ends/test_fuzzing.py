"""schemathesis sends what the OpenAPI document allows and forbids, and checks every reply."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
OPTIONS = [
    *("--checks", "all"),
    # Not `stateful`, which cannot pass a token from a reply to a header. The hooks do its job.
    *("--phases", "examples,coverage,fuzzing"),
    *("--seed", os.environ.get("FUZZING_SEED", "1")),
    *("--max-examples", os.environ.get("FUZZING_EXAMPLES", "50")),
    *("--generation-database", "none"),
    *("--suppress-health-check", "all"),
    "--continue-on-failure",
    "--no-color",
]
# It is refused until the host has been away for 20 seconds or more.
OUT_OF_REACH = {"take_host"}


def routes_and_commands(document):
    for path, methods in document["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)
    schemas = document["components"]["schemas"]
    for group in schemas["Command"]["anyOf"]:
        yield from schemas[group["$ref"].rpartition("/")[2]]["discriminator"]["mapping"]


def test_the_server_keeps_to_its_document_in_real_rooms(server, document, tmp_path):
    successes = tmp_path / "successes.txt"
    env = {
        "PYTHONPATH": os.pathsep.join([os.environ["PYTHONPATH"], str(ROOT)]),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "SCHEMATHESIS_HOOKS": "tests.front_ends.fuzzing_hooks",
        "FUZZING_SERVER": server.url,
        "FUZZING_TALLY": str(successes),
    }
    result = subprocess.run(
        [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *OPTIONS],
        cwd=tmp_path,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    print(result.stdout, result.stderr)
    assert result.returncode == 0
    reached = set(successes.read_text(encoding="utf-8").splitlines())
    assert set(routes_and_commands(document)) - reached <= OUT_OF_REACH
