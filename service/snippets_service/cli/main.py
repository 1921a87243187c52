"""The commands and their options. Each imports its work when run, so that all start quickly."""

import io
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer import Argument, Option

from snippets_service.cli.terminal import note
from snippets_service.errors import UserError
from snippets_validators import IndexUnavailableError
from snippets_validators.exclusions import Exclusion
from snippets_validators.text import MAX_WORD_LENGTH, InvalidSnippetError

app = typer.Typer(
    help="A referee for the word game Snippets. It suggests, and the group decides.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    # Usage errors quote what was typed, which must not be read as markup.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
corpora = typer.Typer(
    help="Build or describe the word index, or add words to it.", no_args_is_help=True
)
app.add_typer(corpora, name="corpora")

_SNIPPET = Option(metavar="LETTERS", help="The card's 2 to 8 letters.")
Offline = Annotated[bool, Option("--offline", help="Never ask the web.")]
Wait = Annotated[
    int | None,
    Option(metavar="SECONDS", min=1, help="How long to wait for the web.  [default: 3]"),
]
Json = Annotated[bool, Option("--json", help="Print JSON for programs.")]
Words = list[str] | None


def _print_version(asked: bool) -> None:
    if asked:
        from snippets_service.version import VERSION

        typer.echo(f"snippets {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    host: Annotated[
        str | None, Option(metavar="ADDRESS", help="Where to listen.  [default: 127.0.0.1]")
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    workers: Annotated[int, Option(min=1, max=64, help="How many processes serve.")] = 1,
    lan: Annotated[bool, Option("--lan", help="Let phones in, and print a QR code.")] = False,
) -> None:
    """Serve the pages and the HTTP API."""
    from snippets_service.cli.serve import run_server

    run_server(host, port, workers, lan=lan)


@app.command()
def check(
    words: Annotated[Words, Argument(metavar="[WORD]...", show_default=False)] = None,
    snippet: Annotated[str | None, _SNIPPET] = None,
    offline: Offline = False,
    wait: Wait = None,
    json: Json = False,
) -> None:
    """Judge words, from standard input (one a line) if none is given.

    Exits with 0 if all are accepted, 1 if some are rejected and 2 on an error.
    """
    from snippets_service.cli.check import check_words

    all_accepted = check_words(words or [], snippet, offline=offline, wait=wait, as_json=json)
    raise typer.Exit(0 if all_accepted else 1)


@app.command()
def score(
    file: Annotated[Path, Argument(metavar="FILE", readable=False, show_default=False)],
    snippet: Annotated[str, _SNIPPET],
    offline: Offline = False,
    wait: Wait = None,
    json: Json = False,
    starts_with: Annotated[
        bool, Option("--starts-with", help="Special bonus: the snippet at the start.")
    ] = False,
    ends_with: Annotated[
        bool, Option("--ends-with", help="Special bonus: the snippet at the end.")
    ] = False,
    length: Annotated[
        int | None, Option(min=1, max=MAX_WORD_LENGTH, help="Special bonus: this many letters.")
    ] = None,
    category: Annotated[
        str | None,
        Option(metavar="TEXT", help="Special bonus: words in this category."),
    ] = None,
    fits: Annotated[Words, Option(metavar="WORD", help="It passes the special test.")] = None,
    misses: Annotated[Words, Option(metavar="WORD", help="It fails the special test.")] = None,
    accept: Annotated[Words, Option(metavar="WORD", help="The group accepts it.")] = None,
    reject: Annotated[Words, Option(metavar="WORD", help="The group rejects it.")] = None,
    match: Annotated[Words, Option(metavar="WORD,WORD", help="Cross these out together.")] = None,
    exclude: Annotated[
        list[Exclusion] | None,
        Option(metavar="KIND", help=f"House rule: leave out {', '.join(Exclusion)}."),
    ] = None,
    merge_lookalikes: Annotated[
        bool, Option("--merge-lookalikes", help="House rule: look-alikes match.")
    ] = False,
) -> None:
    """Score a round from a CSV file: one column a player, names in the first row.

    A FILE of - is standard input. Options that take a WORD or KIND can be repeated.
    """
    from snippets_service.cli import score as decisions
    from snippets_service.cli.score import load_pads, score_and_print
    from snippets_service.games.snippets import HouseRules, Round
    from snippets_validators.text import parse_snippet

    snippet = parse_snippet(snippet)
    marks = decisions.read_marks(fits or [], misses or [])
    round_ = Round(
        snippet=snippet,
        special=decisions.read_special(starts_with, ends_with, length, category, marks),
        rulings=decisions.read_rulings(accept or [], reject or []),
        matches=decisions.read_matches(match or []),
        house_rules=HouseRules(frozenset(exclude or ()), merge_lookalikes),
        pads=load_pads(file, snippet),
    )
    decisions.require_words_on_pads(round_)
    score_and_print(round_, offline=offline, wait=wait, as_json=json)


@app.command()
def providers(json: Json = False) -> None:
    """Try each web provider, and say how to mend any that fails.

    Exits with 0 if all work, 1 if some fail and 2 on an error.
    """
    from snippets_service.cli.providers import report_on_providers

    raise typer.Exit(0 if report_on_providers(as_json=json) else 1)


@corpora.command()
def build(
    force: Annotated[bool, Option("--force", help="Build it again even if it is sound.")] = False,
) -> None:
    """Build the word index now, rather than on first use."""
    from snippets_service.cli.corpora import build_index

    build_index(force=force)


@corpora.command()
def info(json: Json = False) -> None:
    """List the index's sources, with their sizes, licences and credits."""
    from snippets_service.cli.corpora import describe_index

    describe_index(as_json=json)


@corpora.command()
def add(
    file: Annotated[Path, Argument(metavar="FILE", show_default=False)],
    name: Annotated[str | None, Option(help="The source's name.  [default: the file's]")] = None,
    titles: Annotated[bool, Option("--titles", help="Read it as a wiki's page titles.")] = False,
    replace: Annotated[bool, Option("--replace", help="Replace a source of that name.")] = False,
) -> None:
    """Add your own words: a list, a CSV file of word, gloss and category, or a title dump."""
    from snippets_service.cli.added_words import add_words

    add_words(file, name, titles=titles, replace=replace)


@corpora.command(name="list")
def list_added(json: Json = False) -> None:
    """List the sources that you have added."""
    from snippets_service.cli.added_words import list_sources

    list_sources(as_json=json)


@corpora.command()
def remove(name: Annotated[str, Argument(metavar="NAME", show_default=False)]) -> None:
    """Remove a source that you added."""
    from snippets_service.cli.added_words import remove_words

    remove_words(name)


_ERROR = 2


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal that lacks a letter should show a question mark, not stop the command.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="snippets")
    except (UserError, InvalidSnippetError, IndexUnavailableError) as error:
        note(f"Error: {error}")
    except OSError as error:
        note(f"Error: {error.strerror or error}.")
    sys.exit(_ERROR)
