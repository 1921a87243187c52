"""What can be checked with no Docker engine. scripts/replay_dockerfile.py goes further."""

import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml
from typer.main import get_command

from scripts.programs.commands import succeeds
from scripts.replay.context import context_files, read_steps
from snippets_service.cli.main import make_app
from snippets_service.settings import Settings, variable_for
from tests.programs import missing

ROOT = Path(__file__).parents[2]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def hadolint(file):
    program = shutil.which("hadolint", path=sysconfig.get_path("scripts")) or missing("hadolint")
    return run(program, "--no-color", "--failure-threshold", "style", file)


def compose_config(file):
    if succeeds("docker", "compose", "version"):
        command = ["docker", "compose"]
    else:
        command = [shutil.which("docker-compose") or missing("Docker Compose")]
    return run(*command, "--file", file, "config", "--quiet")


@pytest.fixture(scope="module")
def services():
    return yaml.safe_load((ROOT / "compose.yaml").read_text(encoding="utf-8"))["services"]


@pytest.mark.parametrize(
    ("lint", "name", "right", "wrong", "complaint"),
    [
        (hadolint, "Dockerfile", "USER 10001:10001", "USER root", "DL3002"),
        (compose_config, "compose.yaml", "depends_on", "depends_upon", "depends_upon"),
    ],
)
def test_a_linter_passes_the_file_and_fails_a_spoilt_copy(
    tmp_path, lint, name, right, wrong, complaint
):
    status, output = lint(ROOT / name)
    assert status == 0, output
    spoilt = tmp_path / name
    spoilt.write_text((ROOT / name).read_text(encoding="utf-8").replace(right, wrong))
    status, output = lint(spoilt)
    assert status != 0
    assert complaint in output


def test_all_that_is_copied_is_in_the_build_context():
    copies = [line.split() for step, line in read_steps(ROOT) if step == "COPY"]
    sources = [source for copy in copies if copy[0][0] != "-" for source in copy[:-1]]
    assert "service" in sources
    assert [source for source in sources if not context_files(ROOT, source)] == []


def test_the_build_context_leaves_out_secrets_and_litter(tmp_path):
    shutil.copy(ROOT / ".dockerignore", tmp_path)
    for name in [".env", ".venv/README.md", "service/a/__pycache__/b.pyc", "service/a/b.py"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert context_files(tmp_path, ".") == [tmp_path / ".dockerignore", tmp_path / "service/a/b.py"]


def test_compose_gives_the_server_only_options_and_settings_that_it_has(services):
    name, *options = services["snippets"]["command"]
    parsed = get_command(make_app()).commands[name].make_context(name, options).params
    assert f"{parsed['port']}" == dict(read_steps(ROOT))["EXPOSE"]
    assert set(services["snippets"]["environment"]) <= set(map(variable_for, Settings.model_fields))


def test_redis_keeps_every_acknowledged_write_and_is_not_published(services):
    _, *options = services["redis"]["command"]
    settings = dict(zip(options[::2], options[1::2], strict=True))
    assert settings.items() >= {("--appendonly", "yes"), ("--appendfsync", "always")}
    assert "ports" not in services["redis"]
