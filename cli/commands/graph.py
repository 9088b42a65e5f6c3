"""`graph`: showing the memory of the evaluation setup `graph`."""

from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import report
from singularity.domain.text.quoting import counted

app = typer.Typer(
    help="The procedural graph of `eval run --setup graph`.\n\nExample: singularity graph show store",
    no_args_is_help=True,
)

GraphVersion = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="The graph as it was after reading N attempts.")
]


@app.command()
def show(
    store: Annotated[Path, typer.Argument(metavar="DIR", help="The store that was given as --memory or --warnings.")],
    graph_version: GraphVersion = None,
    as_json: Json = False,
    home: HomeFolder = None,  # taken as by every command, though only DIR is read
) -> None:
    """Print a graph's steps, and what was dropped from the model's latest proposal.

    Example: singularity graph show store --graph-version 3
    """
    from msgspec.structs import asdict

    from singularity.adapters.evaluation.graphs import GraphStore
    from singularity.cli.views.records import dropped_line
    from singularity.domain.evaluation.graph.choosing import in_order
    from singularity.domain.evaluation.graph.graph import step_lines

    graphs = GraphStore(store)
    graph, newest = graphs.at(graph_version), graphs.newest_version()
    heading = f"Version {graph.version} of {newest}: {counted(len(graph.steps), 'step')}, after {graph.attempts[-1]}."
    lines = [heading, *step_lines(in_order(graph.steps)), *map(dropped_line, graph.dropped)]
    report(as_json, {"version": graph.version, "newest": newest} | asdict(graph), lines)
