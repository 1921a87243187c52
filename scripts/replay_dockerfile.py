"""Replays the Dockerfile in a temporary folder, with no Docker engine, and runs the result.

Run it as root with .venv/bin/python, on Linux.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT
from replay.build import build
from replay.container import check


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--python",
        type=Path,
        default="/usr/bin/python3",
        help="stands in for the base image's; every user must be able to run it (%(default)s)",
    )
    python = parser.parse_args().python
    if os.geteuid() != 0:
        parser.error("only root can build as root and then run as the image's user")
    os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="snippets-image-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        try:
            image = build(ROOT, folder, python.resolve())
            check(image)
        except (OSError, RuntimeError, subprocess.SubprocessError) as error:
            sys.exit(f"The replay failed. {error}")
        size = sum(path.lstat().st_size for path in image.root.rglob("*"))
        print(f"The replay passed. The last stage adds {size / 1e6:,.0f} MB to its base image.")


if __name__ == "__main__":
    main()
