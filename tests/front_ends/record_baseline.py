"""Records today's OpenAPI document as the one that later releases must not break.

Run as `python -m tests.front_ends.record_baseline`.
"""

import json
import sys
from pathlib import Path

from snippets_service.bootstrap import create_app
from tests.front_ends.compatibility import breaking_changes

BASELINE = Path(__file__).with_name("openapi-baseline.json")


def record(document, baseline):
    """Refuses a breaking change, so that none is recorded in passing."""
    if baseline.exists() and (broken := breaking_changes(read(baseline), document)):
        sys.exit("\n".join([*broken, f"To break these on purpose, delete {baseline.name} first."]))
    baseline.write_text(json.dumps(document, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def read(baseline):
    return json.loads(baseline.read_text(encoding="utf-8"))


if __name__ == "__main__":
    record(create_app().openapi(), BASELINE)
