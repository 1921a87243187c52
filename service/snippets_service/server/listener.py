"""The socket on which the server listens."""

import errno
import socket
import sys
from contextlib import suppress

from snippets_service.errors import UserError, quote

_OPEN_FILES = 65_536
_UNREAD_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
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
    if sys.platform == "linux":
        # Or a client that never reads would keep its connection for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


def allow_many_sockets() -> None:
    """Shells often allow only 1,024 open files, but let a program ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
