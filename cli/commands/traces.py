import os
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.cli.options import HomeFolder, Json
from singularity.cli.output import report, table, when
from singularity.domain.text.quoting import counted

if TYPE_CHECKING:
    from singularity.domain.sessions.summary import Summary


def traces(
    id_or_path: Annotated[
        str, typer.Argument(metavar="ID_OR_PATH", help="A session's id or the start of it, or a transcript's path.")
    ],
    as_json: Json = False,
    home: HomeFolder = None,  # taken as by every command, though no memory is read
) -> None:
    """Summarise a session's transcript, with its subagents.

    Example: singularity traces 3f2a91c0
    """
    from singularity.adapters.transcripts import locate, read
    from singularity.domain.sessions.summary import summarise

    summary = summarise(read(locate(id_or_path, os.environ)))
    report(as_json, summary, table(_rows(summary)))


def _rows(summary: "Summary") -> list[tuple[str, str]]:
    tokens = summary.tokens
    rows = {
        "Session": f"{summary.session} ({summary.agent})",
        "Folder": summary.cwd,
        "Started": when(summary.started) if summary.started else "",
        "Prompts": f"{summary.prompts:,}",
        "Messages": f"{summary.messages:,}",
        "Subagents": f"{summary.subagents:,}, included in these figures" if summary.subagents else "",
        "Tokens": f"{tokens.input:,} input, {tokens.output:,} output, "
        f"{tokens.cache_write:,} cache write, {tokens.cache_read:,} cache read",
        "Tool calls": f"{summary.tool_calls:,}: {summary.failed_calls:,} failed, {summary.refused_calls:,} refused, "
        f"{counted(summary.repeated_reads, 'repeated read')}",
        "Tools": ", ".join(f"{tool} {calls:,}" for tool, calls in summary.tools.items()),
        "Skipped": counted(summary.damaged_lines, "damaged line") if summary.damaged_lines else "",
    }
    return [(label, value) for label, value in rows.items() if value]
