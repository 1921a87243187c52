"""Several serving processes on one port."""

import os
import socket
import tempfile

import uvicorn
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from snippets_service.monitoring.metrics import FOLDER_VARIABLE


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        """A worker that is replaced takes its sockets with it, so its gauges must go too."""
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)


def run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    with tempfile.TemporaryDirectory(prefix="snippets-metrics-") as folder:
        os.environ[FOLDER_VARIABLE] = folder
        _Supervisor(config, sockets=[listener]).run()
