"""The manual names everything that users can rely on."""

import doctest
import re
from pathlib import Path

import pytest
from typer.main import get_command

import snippets_validators
from snippets_corpora._sources import SOURCES
from snippets_service import settings as limits
from snippets_service.api.problems import problem_of
from snippets_service.bootstrap import create_app
from snippets_service.cli.main import make_app
from snippets_service.errors import Code, RefusalError
from snippets_service.settings import Settings, variable_for

DOCS = Path(__file__).parents[1] / "docs"
COMMAND_LINE = ["hosts/command-line.md"]
API = [
    "front-ends/http-api.md",
    "front-ends/rooms-api.md",
    "front-ends/snippets-api.md",
    "players/snap.md",
    "hosts/deployment.md",
]


def text_of(pages):
    return "".join((DOCS / page).read_text(encoding="utf-8") for page in pages)


def missing_from(pages, names):
    text = text_of(pages)
    names = list(names)
    assert names
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)]


def commands_and_options(command, name):
    yield name
    for parameter in command.params:
        yield from (option for option in parameter.opts if option.startswith("--"))
    for subname, subcommand in getattr(command, "commands", {}).items():
        yield from commands_and_options(subcommand, f"{name} {subname}")


@pytest.fixture(scope="module")
def document():
    return create_app().openapi()


def test_every_command_and_option_is_documented():
    assert (
        missing_from(COMMAND_LINE, commands_and_options(get_command(make_app()), "snippets")) == []
    )


def test_every_setting_is_documented():
    assert missing_from(COMMAND_LINE, map(variable_for, Settings.model_fields)) == []


def test_every_route_is_documented(document):
    paths = document["paths"]
    routes = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    assert missing_from(API, routes) == []


def test_every_field_and_value_is_documented(document):
    schemas = document["components"]["schemas"].values()
    names = [name for s in schemas for name in [*s.get("properties", []), *s.get("enum", [])]]
    names += [
        field["const"]
        for s in schemas
        for field in s.get("properties", {}).values()
        if "const" in field
    ]
    # A run of numbers is given by its ends, and a nested field may stand as `you.words`.
    unquoted = [name for name in names if not name.isdigit() and missing_from(API, [f"`{name}`"])]
    assert [name for name in unquoted if not re.search(rf"`\S+\.{name}`", text_of(API))] == []


def test_every_problem_code_is_documented_with_its_status():
    assert (
        missing_from(
            API, [f"{problem_of(RefusalError(code, '')).status} | `{code}`" for code in Code]
        )
        == []
    )


def test_every_limit_is_stated():
    stated = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert missing_from(COMMAND_LINE, [stated.pop("MAX_LIST_BYTES")]) == []
    assert missing_from(API, stated.values()) == []


def test_every_public_python_name_and_every_source_is_documented():
    assert missing_from(["front-ends/referee.md"], snippets_validators.__all__) == []
    assert missing_from(["hosts/word-data.md"], (source.name for source in SOURCES)) == []


def test_the_python_example_prints_what_it_shows():
    failed, attempted = doctest.testfile(
        str(DOCS / "front-ends/referee.md"), False, encoding="utf-8"
    )
    assert (failed, attempted > 0) == (0, True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    readme, broken = DOCS.parent / "README.md", []
    for page in [readme, *DOCS.rglob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^) ]+)\)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append((page.name, link))
    assert broken == []
    assert (
        missing_from([readme], (p.relative_to(DOCS).as_posix() for p in DOCS.rglob("*.md"))) == []
    )
