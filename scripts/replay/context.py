"""What a Docker build is given: the Dockerfile's steps, and the files that it may copy."""

from pathlib import Path

from dockerfile_parse import DockerfileParser  # type: ignore[import-untyped]
from pathspec import PathSpec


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
    # Unlike git's patterns, all of Docker's start at the top folder.
    anchored = [f"!/{line[1:]}" if line[0] == "!" else f"/{line}" for line in patterns]
    ignored = PathSpec.from_lines("gitignore", anchored)
    top = project / source
    files = [path for path in (top, *top.rglob("*")) if path.is_file()]
    return [path for path in files if not ignored.match_file(path.relative_to(project))]
