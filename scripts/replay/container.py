"""Runs a replayed image as its own user, and checks what an operator relies on."""

import socket
import subprocess
import time
from pathlib import Path
from typing import Any

import httpx

from .build import Image, command_of

_START_SECONDS = 120
# What `docker stop` allows before it kills.
_STOP_SECONDS = 10


def check(image: Image) -> None:
    """Raises `RuntimeError` at the first thing that does not hold."""
    user = _as_its_user(image)
    _require(user["user"] != 0, "it runs as a user other than root")
    volume = image.settings["VOLUME"]
    find = ["find", str(image.root), "-path", volume, "-prune", "-o", "-writable", "-print"]
    writable = subprocess.check_output(find, **user)
    _require(not writable, "that user can change nothing outside the volume, so not the index")

    port = _free_port()
    entrypoint = command_of(image.settings["ENTRYPOINT"])
    judged = subprocess.run([*entrypoint, "check", "scarpbook"], check=False, **user)
    _require(judged.returncode == 0, "the command line judges a word")
    health = _on_loopback(image, image.settings["HEALTHCHECK"].partition("CMD ")[2], port)
    _require(not _passes(health, user), "the health check fails while nothing serves")
    serve = [*entrypoint, *_on_loopback(image, image.settings["CMD"], port)]
    with subprocess.Popen(serve, **user) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not (healthy := _passes(health, user)):
                if server.poll() is not None or time.monotonic() > deadline:
                    break
                time.sleep(0.5)
            _require(healthy, "the health check passes")
            _use(f"http://127.0.0.1:{port}")
            _require(any(Path(volume).iterdir()), "its data is in the volume")
            server.terminate()
            server.wait(_STOP_SECONDS)
            print(f"ok: it stops within {_STOP_SECONDS} s of SIGTERM")
        finally:
            server.kill()


def _use(url: str) -> None:
    with httpx.Client(base_url=url, trust_env=False, timeout=30) as http:
        _require(http.get("/").status_code == httpx.codes.OK, "it serves the page")
        verdict = http.get("/v1/verdict", params={"word": "scarpbook", "snippet": "cra"}).json()
        _require(verdict.get("intended") == "scrapbook", "it gives a verdict")
        room = http.post("/v1/rooms", json={"game": "snippets"})
        _require(room.status_code == httpx.codes.CREATED, "it makes a room")


def _as_its_user(image: Image) -> dict[str, Any]:
    user, _, group = image.settings.get("USER", "0").partition(":")
    # Docker gives a user with no account the root folder for a home.
    env = image.env | {"HOME": str(image.root), "SNIPPETS_WEB": "off"}
    ids = {"user": int(user), "group": int(group or 0), "extra_groups": []}
    return {"env": env, "cwd": image.workdir, **ids}


def _on_loopback(image: Image, command: str, port: int) -> list[str]:
    """A container has a network of its own, and the replay has only this machine's."""
    command = command.replace("0.0.0.0", "127.0.0.1")
    return command_of(command.replace(image.settings["EXPOSE"], str(port)))


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def _passes(command: list[str], user: dict[str, Any]) -> bool:
    done = subprocess.run(command, capture_output=True, timeout=_START_SECONDS, check=False, **user)
    return done.returncode == 0


def _require(holds: bool, claim: str) -> None:
    if not holds:
        raise RuntimeError(f"It is not true that {claim}.")
    print(f"ok: {claim}", flush=True)
