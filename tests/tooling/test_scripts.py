"""What the test command does when it cannot install. Each run of it tries the rest for real."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.programs import apt

ROOT = Path(__file__).parents[2]
# The other plugins take seconds to load.
ONE_WORKER = ["--disable-plugin-autoload", "-p", "xdist", "-n", "1"]

_TEST_COMMAND = """
import pathlib, sys, run_tests

def fail():
    raise RuntimeError("the shelf is empty")

run_tests.prepare = lambda purpose: None
run_tests.build_index = lambda: 0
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
        [sys.executable, "-c", _TEST_COMMAND, skipped, "-ra", *ONE_WORKER, tmp_path],
        cwd=ROOT / "scripts",
        env=os.environ | {"CI": ci},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "the shelf is empty" in done.stdout


def test_on_a_worker_a_test_fails_for_trying_to_leave_loopback(tmp_path):
    # The event is raised by hand, so no socket is used.
    (tmp_path / "test_one.py").write_text("""if True:
        import contextlib, sys

        def test_one():
            with contextlib.suppress(PermissionError):
                sys.audit("socket.connect", None, ("192.0.2.1", 443))
    """)
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", *ONE_WORKER, tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "socket.connect 192.0.2.1" in done.stdout


def test_with_no_apt_the_packages_to_install_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(RuntimeError, match="install redis-server yourself"):
        apt.install("redis-server")
