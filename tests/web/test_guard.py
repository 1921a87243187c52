"""The guard that keeps tests on loopback. Its events are raised by hand, so no socket is used."""

import socket
import subprocess
import sys

import pytest

OUTSIDE = "192.0.2.1"


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.connect", (None, (OUTSIDE, 443))),
        ("socket.sendto", (None, (OUTSIDE, 53))),
        ("socket.getaddrinfo", ("wiki.invalid", 443, 0, 0, 0)),
    ],
)
def test_leaving_loopback_is_refused_and_reported(event, arguments, attempts_to_leave):
    with pytest.raises(PermissionError):
        sys.audit(event, *arguments)
    assert len(attempts_to_leave()) == 1


def test_processes_that_tests_start_are_guarded_too(attempts_to_leave):
    program = f"import sys; sys.audit('socket.connect', None, ('{OUTSIDE}', 443))"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "PermissionError" in done.stderr
    assert attempts_to_leave() == [f"socket.connect {OUTSIDE}"]


def test_a_real_connection_raises_the_events_that_the_guard_watches():
    program = """if True:
        import socket, sys
        sys.addaudithook(lambda event, _: print(event))
        socket.create_connection(("127.0.0.1", int(sys.argv[1]))).close()
    """
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = [sys.executable, "-c", program, str(server.getsockname()[1])]
        events = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert {"socket.getaddrinfo", "socket.connect"} <= set(events)
