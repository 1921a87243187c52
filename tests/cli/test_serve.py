import signal
import socket

import httpx
import psutil
import pytest

from snippets_service.cli.serve import invitation
from snippets_service.server.addresses import rank_hosts
from tests.servers import running_server


@pytest.mark.parametrize("workers", ["1", "2"])
def test_it_serves_on_loopback_until_ctrl_c_and_leaves_no_worker(workers):
    with running_server("--workers", workers) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "<title>" in httpx.get(server.url, timeout=60, trust_env=False).text
        children = psutil.Process(server.process.pid).children()
        serving = [child for child in children if child.net_connections()]
        assert len(serving) == {"1": 0, "2": 2}[workers]
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert not any(worker.is_running() for worker in serving)
        assert "Traceback" not in server.output()


def test_a_port_in_use_is_one_clear_line(snippets):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = snippets("serve", "--port", str(port))
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: Port {port} is in use.")


def test_phones_cannot_be_invited_to_loopback(snippets):
    done = snippets("serve", "--lan", "--host", "127.0.0.1", "--port", "0")
    assert (done.returncode, "Phones cannot reach" in done.stderr) == (2, True)


def test_the_home_network_is_offered_before_containers_and_vpns():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.64.0.7"),
        ("eth1", "169.254.3.3"),
        ("eth0", "10.0.0.4"),
        ("wlan0", "192.168.1.20"),
    ]
    assert rank_hosts(interfaces) == ["192.168.1.20", "10.0.0.4", "172.17.0.1", "100.64.0.7"]


def test_the_invitation_has_the_address_a_qr_code_and_the_other_addresses():
    text = invitation(["192.168.1.20", "10.0.0.4"], 8000)
    assert text.index("http://192.168.1.20:8000") < text.index("█") < text.index("10.0.0.4:8000")


def test_a_computer_on_no_network_is_told_so():
    assert "no network" in invitation([], 8000)
