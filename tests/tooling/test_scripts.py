"""What the test command does when it cannot install. Each run of it tries the rest for real."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.programs import apt

ROOT = Path(__file__).parents[2]

_TEST_COMMAND = """
import pathlib, sys, run_tests

def fail():
    raise RuntimeError("the shelf is empty")

run_tests.prepare = lambda purpose: None
run_tests._build_index = lambda: 0
run_tests.program = pathlib.Path(sys.executable).with_name
run_tests.INSTALLERS = {"the widget": fail} if sys.argv[1] == "installer" else {}
sys.exit(run_tests.main(sys.argv[2:]))
"""


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
@pytest.mark.parametrize("skipped", ["installer", "test"])
def test_a_skip_gives_its_reason_and_fails_only_in_ci(tmp_path, skipped, ci, status):
    body = "pytest.skip('the shelf is empty')" if skipped == "test" else "pass"
    (tmp_path / "test_one.py").write_text(f"import pytest\ndef test_one(): {body}\n")
    done = subprocess.run(
        [sys.executable, "-c", _TEST_COMMAND, skipped, "-ra", tmp_path],
        cwd=ROOT / "scripts",
        env=os.environ | {"CI": ci},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "the shelf is empty" in done.stdout


def test_with_no_apt_the_packages_to_install_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RuntimeError, match="install redis-server yourself"):
        apt.install("redis-server")
