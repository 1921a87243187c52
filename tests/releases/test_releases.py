"""What was written against a release, or stored by it, works unchanged.

`data-0.1` is the data folder of commit daf5065 after `program_0_1.py save`. Never remake it.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import running_server

HERE = Path(__file__).parent
CENTURY_SECONDS = str(100 * 365 * 86_400)


@pytest.fixture(scope="module")
def run_program(tmp_path_factory):
    data = shutil.copytree(HERE / "data-0.1", tmp_path_factory.mktemp("release") / "data")
    env = {"SNIPPETS_DATA_DIR": str(data), "SNIPPETS_ROOM_IDLE_SECONDS": CENTURY_SECONDS}
    with running_server(**env) as server:

        def run(mode, *arguments):
            command = [sys.executable, HERE / "program_0_1.py", mode, server.url, *arguments]
            done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True)
            return done.stderr + done.stdout

        yield run


def test_a_program_written_for_the_first_release_runs(run_program):
    assert run_program("use") == "All is as it was.\n"


def test_the_first_releases_games_and_added_words_carry_on(run_program):
    assert run_program("resume", HERE / "rooms-0.1.json") == "All is as it was.\n"
