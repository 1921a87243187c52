"""The options that commands share."""

from typing import Annotated

from typer import Option

SNIPPET = Option(metavar="LETTERS", help="The card's 2 to 8 letters.")
Offline = Annotated[bool, Option("--offline", help="Never ask the web.")]
Wait = Annotated[
    int | None,
    Option(metavar="SECONDS", min=1, help="How long to wait for the web.  [default: 3]"),
]
Json = Annotated[bool, Option("--json", help="Print JSON for programs.")]
Words = list[str] | None
