"""What a Docker build is given: the Dockerfile's steps, and the files that it may copy."""

from pathlib import Path

from docker.utils import exclude_paths  # type: ignore[import-untyped]
from dockerfile_parse import DockerfileParser  # type: ignore[import-untyped]


def read_steps(project: Path) -> list[tuple[str, str]]:
    """Each instruction with its arguments, such as `("USER", "10001:10001")`."""
    with (project / "Dockerfile").open("rb") as file:
        lines = DockerfileParser(fileobj=file).structure
    steps = [(line["instruction"], line["value"]) for line in lines]
    return [step for step in steps if step[0] != "COMMENT"]


def context_files(project: Path, source: str) -> list[Path]:
    """The files of a COPY's source that .dockerignore lets through."""
    lines = (project / ".dockerignore").read_text(encoding="utf-8").splitlines()
    patterns = [line for line in lines if line and not line.startswith("#")]
    kept = [project / name for name in sorted(exclude_paths(str(project), patterns))]
    return [path for path in kept if path.is_file() and path.is_relative_to(project / source)]
