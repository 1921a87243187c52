import os
import subprocess

import pytest

from tests.servers import SNIPPETS


@pytest.fixture
def snippets(referee):
    """Runs the real command, on an index that is already built."""

    def run(*arguments, stdin=b"", **env):
        done = subprocess.run(
            [*SNIPPETS, *arguments],
            input=stdin,
            capture_output=True,
            env=os.environ | {"COLUMNS": "200"} | env,
            timeout=300,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert "Traceback" not in done.stderr
        return done

    return run
