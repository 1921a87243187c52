"""Runs the Dockerfile's steps, with a folder standing in for the image's file system."""

import json
import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

from .context import context_files, read_steps

_ABSOLUTE_PATH = re.compile(r"""(?<![^\s="'])/(?=\w)""")
# How this machine reaches its package index, which a builder would be told too.
_NETWORK_SETTINGS = re.compile(r"PIP_.*|SSL_CERT_.*|(HTTPS?|NO)_PROXY", re.IGNORECASE)


@dataclass
class Image:
    """`settings` holds the instructions that only a container acts on, such as USER."""

    root: Path
    workdir: Path
    env: dict[str, str]
    name: str | None = None
    settings: dict[str, str] = field(default_factory=dict)


def build(project: Path, folder: Path, python: Path) -> Image:
    """Builds in the empty `folder`. `python` stands in for that of the base image."""
    root, base = folder / "root", folder / "base"
    base.mkdir()
    (base / "python").symlink_to(python)
    image = None
    for instruction, written in read_steps(project):
        print(f"--> {instruction} {' '.join(written.split())}", flush=True)
        arguments = _ABSOLUTE_PATH.sub(f"{root}/", written)
        if instruction == "FROM":
            # Every stage is built at the one path, because a virtual environment records its own.
            if image:
                root.rename(folder / f"stage-{image.name}")
            root.mkdir()
            name = arguments.partition(" AS ")[2] or None
            image = Image(root, root, {"PATH": f"{base}{os.pathsep}{os.defpath}"}, name)
        elif image:
            _apply(image, project, instruction, arguments)
    if image is None:
        raise RuntimeError("The Dockerfile has no FROM.")
    return image


def command_of(arguments: str) -> list[str]:
    """An instruction's command, which is either a JSON list or a line for the shell."""
    return json.loads(arguments) if arguments.startswith("[") else ["sh", "-c", arguments]


def _apply(image: Image, project: Path, instruction: str, arguments: str) -> None:
    match instruction:
        case "ENV":
            pairs = [pair.split("=", 1) for pair in shlex.split(arguments)]
            image.env |= {name: Template(value).substitute(image.env) for name, value in pairs}
        case "WORKDIR":
            image.workdir /= arguments
            image.workdir.mkdir(parents=True, exist_ok=True)
        case "COPY":
            _copy(image, project, shlex.split(arguments))
        case "RUN" if "USER" not in image.settings:
            network = {k: v for k, v in os.environ.items() if _NETWORK_SETTINGS.fullmatch(k)}
            env = network | image.env
            subprocess.run(command_of(arguments), cwd=image.workdir, env=env, check=True)
        case "CMD" | "ENTRYPOINT" | "EXPOSE" | "HEALTHCHECK" | "USER" | "VOLUME":
            image.settings[instruction] = arguments
        case _:
            raise RuntimeError(f"The replay cannot do this {instruction}.")


def _copy(image: Image, project: Path, arguments: list[str]) -> None:
    *sources, destination = arguments
    target = image.workdir / destination
    if sources[0].startswith("--from="):
        stage = image.root.with_name(f"stage-{sources.pop(0).removeprefix('--from=')}")
        for source in sources:
            copied = stage / Path(source).relative_to(image.root)
            shutil.copytree(copied, target, symlinks=True, dirs_exist_ok=True)
        return
    for source in sources:
        files = context_files(project, source)
        if not files:
            raise RuntimeError(f"COPY: {source} is not in the build context.")
        for file in files:
            if (project / source).is_dir():
                copy = target / file.relative_to(project / source)
            else:
                copy = target / file.name if destination.endswith("/") else target
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
