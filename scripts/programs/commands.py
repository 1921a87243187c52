"""Runs an installer's commands, which are quiet unless they fail."""

import subprocess
from pathlib import Path

_LAST_LINES = 8


def run(*command: str | Path, cwd: Path | None = None) -> None:
    """Raises `RuntimeError` with the end of the output, which is where programs give the reason."""
    try:
        result = subprocess.run(
            command,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise RuntimeError(f"{command[0]} could not be run: {error.strerror}") from error
    if result.returncode:
        ending = "\n".join(result.stdout.strip().splitlines()[-_LAST_LINES:])
        raise RuntimeError(f"`{' '.join(map(str, command))}` failed:\n{ending}")


def succeeds(*command: str | Path) -> bool:
    try:
        run(*command)
    except RuntimeError:
        return False
    return True
