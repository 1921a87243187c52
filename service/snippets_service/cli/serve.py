"""`snippets serve`."""

import errno
import io
import socket
import sys
from contextlib import suppress
from functools import partial
from ipaddress import ip_address

import segno
import uvicorn

from snippets_corpora import open_index
from snippets_service.api.app import create_app
from snippets_service.api.invitation import LanHosts
from snippets_service.api.sockets import PING_SECONDS, PONG_SECONDS, TimedSocket
from snippets_service.cli.terminal import print_text
from snippets_service.errors import UserError, quote
from snippets_service.limits import MAX_MESSAGE_BYTES
from snippets_service.monitoring.logs import log_config
from snippets_service.refereeing import budget_notice
from snippets_service.rooms.opening import prepare_store
from snippets_service.server.addresses import lan_hosts, web_address
from snippets_service.server.workers import run_workers
from snippets_service.settings import load_settings

_LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_SHUTDOWN_SECONDS = 5
_KEEP_ALIVE_SECONDS = 75
_OPEN_FILES = 65_536


def run_server(host: str | None, port: int, workers: int, *, lan: bool) -> None:
    settings = load_settings()
    host = host or (_EVERY_INTERFACE if lan else _LOOPBACK)
    # Tried first, so that a taken port is reported before a long build and not after it.
    with _listen(host, port) as trial:
        bound = trial.getsockname()[0]
        if lan and ip_address(bound).is_loopback:
            raise UserError(f"Phones cannot reach {host}. Leave out --host or --lan.")
    prepare_store(settings)
    _allow_many_sockets()
    # Built here, once, so that workers only open it and a failure is one clear line.
    with open_index(settings.cache_dir):
        pass

    config = uvicorn.Config(
        partial(create_app, lan_hosts=_reachable_at(bound)),
        factory=True,
        workers=workers,
        lifespan="on",
        log_level="warning",
        log_config=log_config(
            as_json=settings.log_format == "json", requests=settings.log_requests
        ),
        # Addresses hold the words that people look up.
        access_log=False,
        # By default uvicorn would believe any program on this machine.
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
        server_header=False,
        ws=TimedSocket,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        # Longer than the pause between a player's words, so that each needs no new connection.
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    if workers == 1:
        config.load()
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        if notice := budget_notice(settings):
            print_text(f"{notice}\n\n")
        print_text(_welcome(*listener.getsockname()[:2], lan=lan))
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            run_workers(config, listener)


def _reachable_at(bound: str) -> LanHosts:
    address = ip_address(bound)
    if address.is_unspecified:
        return lan_hosts
    # Not a lambda, as workers are sent it by pickle.
    return partial(list, [] if address.is_loopback else [bound])


def _allow_many_sockets() -> None:
    """Shells often allow only 1,024 open files, but let a program ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            cause = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        elif code == errno.EACCES:
            cause = f"This user may not open port {port}. Choose one above 1023 with --port."
        else:
            cause = f"Cannot listen on {quote(host)}. Give --host an address of this machine."
        raise UserError(cause) from None
    # Connections inherit this. Without it, asyncio's loop delays each reply by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _welcome(host: str, port: int, *, lan: bool) -> str:
    address = ip_address(host)
    everywhere = address.is_unspecified
    local = web_address(
        (_LOOPBACK if address.version == 4 else "::1") if everywhere else host, port
    )
    lines = [f"Snippets is at {local}", f"The API is described at {local}/docs"]
    if lan:
        lines.append(invitation(lan_hosts() if everywhere else [host], port))
    elif address.is_loopback:
        lines.append("Only this computer can open it. To let phones in, add --lan.")
    return "\n".join([*lines, "Press Ctrl-C to stop.\n"])


def invitation(hosts: list[str], port: int) -> str:
    """How phones get in: the likeliest address with its QR code, then any others."""
    if not hosts:
        return "This computer is on no network, so phones cannot reach it. Join the Wi-Fi first."
    best, *others = (web_address(host, port) for host in hosts)
    code = io.StringIO()
    segno.make_qr(best).terminal(code, compact=True, border=2)
    fallback = f"If that does not open, try {' or '.join(others)}\n" if others else ""
    return f"\nOn a phone on the same network, open {best} or scan:\n\n{code.getvalue()}{fallback}"
