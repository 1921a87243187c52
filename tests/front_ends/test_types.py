"""TypeScript types, generated from the served document by the guide's own command."""

import os
import shutil
import subprocess

import pytest

from tests.browser.chromium import npm_file
from tests.front_ends import guide
from tests.programs import missing

TOOLS = guide.ROOT / "tests" / "browser" / "api-types"
TYPES = "snippets-api.d.ts"


def run(program, *arguments, cwd):
    result = subprocess.run(
        [shutil.which(program) or missing("Node.js"), *arguments],
        cwd=cwd,
        # npx must take the locked package, and never fetch one.
        env=os.environ | {"npm_config_offline": "true", "npm_config_update_notifier": "false"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def compile_strictly(project):
    """The names of the scripts that were built."""
    run("node", npm_file("api-types/node_modules/typescript/bin/tsc"), cwd=project)
    return {path.name for path in (project / "built").iterdir()}


@pytest.fixture(scope="module")
def types(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("types")
    (folder / "node_modules").symlink_to(npm_file("api-types/node_modules"))
    run(*guide.command("npx", server.url), cwd=folder)
    return folder / TYPES


@pytest.fixture
def project(types, tmp_path):
    shutil.copy(types, tmp_path)
    shutil.copy(TOOLS / "tsconfig.json", tmp_path)
    return tmp_path


def test_the_types_narrow_and_refuse_what_the_server_would(project):
    shutil.copy(TOOLS / "usage.ts", project)
    assert compile_strictly(project) == {"usage.js"}


def test_the_example_front_end_fits_the_types(project):
    shutil.copytree(guide.EXAMPLE, project, dirs_exist_ok=True)
    assert compile_strictly(project) == {path.name for path in guide.EXAMPLE.glob("*.js")}


def test_the_guides_typescript_compiles_and_prints_what_it_says(project, server):
    code = guide.script("ts", server.url)
    (project / "guide.mts").write_text(code, encoding="utf-8")
    assert compile_strictly(project) == {"guide.mjs"}
    assert run("node", "built/guide.mjs", cwd=project).splitlines() == guide.promised_output(code)
