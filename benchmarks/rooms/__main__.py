"""Measures rooms on a real server, with players who use only the public API."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
import uvloop

from benchmarks.rooms import load, neighbours, reveal, soak
from benchmarks.serving import Store
from snippets_service.categories.judge import needs_model
from snippets_service.categories.model_files import hindrance, model_folder
from snippets_service.settings import load_settings

_SLOWEST_MS = 150
_STEP = 1.25
_TARGET = 1.5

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
    http: Annotated[bool, typer.Option(help="Send words by HTTP, not on the socket.")] = False,
    category: Annotated[
        str | None, typer.Option(help="A typed category that needs the language model.")
    ] = None,
    category_rooms: Annotated[int, typer.Option(min=1, help="How many rooms play it.")] = 2,
) -> None:
    """For each number of rooms, how long a written word takes to be pushed back."""
    if category is not None and (reason := _why_no_model(category, reveals=reveals)):
        raise typer.BadParameter(reason, param_hint="--category")
    print(load.HEADING)
    setup = load.Setup(store, workers, seconds, reveals, by_socket=not http)
    setup = replace(setup, category=category, category_rooms=category_rooms)
    for count in rooms:
        print(uvloop.run(load.measure(count, setup)).row, flush=True)


def _why_no_model(category: str, *, reveals: bool) -> str | None:
    """A server plays on without the model, and its memory would then look smaller than it is."""
    if not reveals:
        return "Words are judged at the reveal, so add --reveals."
    if not needs_model(category):
        return f"“{category}” is judged without the model. Try “things that are sticky”."
    return hindrance(model_folder(load_settings()))


@app.command(name="compare")
def compare_capacity(
    peer: Annotated[Path, typer.Argument(exists=True, help="Another install's snippets command.")],
    start: Annotated[int, typer.Option(min=1, help="The rooms to try first.")] = 100,
    store: Store = Store.REDIS,
    workers: Annotated[int, typer.Option(min=1, max=16)] = 2,
) -> None:
    """The most rooms that play back to back with the 99th percentile under 150 ms, and a peer's.

    Each takes words as its own pages send them: the peer by HTTP, and this one on the socket.
    """
    print(load.HEADING)
    own = load.Setup(store, workers, seconds=60, reveals=True)
    peers = _capacity(replace(own, by_socket=False, peer=peer), start)
    ours = _capacity(own, math.ceil(peers * _TARGET))
    print(f"{ours} rooms against the peer's {peers}: {ours / peers:.1f} times")


def _capacity(setup: load.Setup, rooms: int) -> int:
    """Steps up from a load that holds, or down from one that does not."""

    def holds(count: int) -> bool:
        measured = uvloop.run(load.measure(count, setup))
        print(measured.row, flush=True)
        return measured.p99_ms < _SLOWEST_MS and not measured.errors

    if holds(rooms):
        while holds(more := math.ceil(rooms * _STEP)):
            rooms = more
        return rooms
    while (rooms := math.floor(rooms / _STEP)) > 1 and not holds(rooms):
        pass
    return max(rooms, 1)


@app.command(name="neighbours")
def measure_neighbours(
    store: Store = Store.SQLITE,
    workers: Annotated[int, typer.Option(min=1, max=16)] = 1,
    seconds: Annotated[int, typer.Option(min=10, max=180)] = 30,
) -> None:
    """How long other clients wait beside the worst legal rooms, and beside a usual one."""
    if not neighbours.report(store, workers, seconds):
        raise typer.Exit(1)


@app.command(name="recap")
def measure_recap() -> None:
    """The size of the worst legal game's recap, and the memory that sending it takes."""
    uvloop.run(neighbours.report_recaps())


@app.command(name="soak")
def measure_soak(
    store: Store = Store.REDIS, minutes: Annotated[int, typer.Option(min=1, max=120)] = 6
) -> None:
    """A server's memory while rooms come and go."""
    uvloop.run(soak.report(store, minutes))


app()
