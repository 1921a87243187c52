"""Measures rooms on a real server, with players who use only the public API."""

from typing import Annotated

import typer
import uvloop

from benchmarks.rooms import load, reveal, soak
from benchmarks.serving import Store

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.command(name="reveal")
def measure_reveal() -> None:
    """How soon after the close of writing a full table has the scores."""
    print(uvloop.run(reveal.measure()))


@app.command(name="load")
def measure_load(
    rooms: Annotated[list[int], typer.Argument(min=1, max=2000)],
    store: Store = Store.REDIS,
    workers: Annotated[int, typer.Option(min=1, max=16)] = 2,
    seconds: Annotated[int, typer.Option(min=10, max=180)] = 60,
    reveals: Annotated[bool, typer.Option(help="Play whole rounds, and not only write.")] = False,
) -> None:
    """For each number of rooms, how long a written word takes to be pushed back."""
    print(load.HEADING)
    for count in rooms:
        print(uvloop.run(load.measure(count, store, workers, seconds, reveals=reveals)), flush=True)


@app.command(name="soak")
def measure_soak(
    store: Store = Store.REDIS, minutes: Annotated[int, typer.Option(min=1, max=120)] = 6
) -> None:
    """A server's memory while rooms come and go."""
    uvloop.run(soak.report(store, minutes))


app()
