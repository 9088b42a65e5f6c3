"""The MCP server. The tools' docstrings are what a model reads to decide when to call them."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from singularity.adapters.git.checkout import find_checkout
from singularity.adapters.home.home import Home
from singularity.cli.commands.review import UNCHANGED
from singularity.cli.commands.search import USUAL_LIMIT
from singularity.cli.extras import DISTRIBUTION
from singularity.cli.output import TERMINAL
from singularity.cli.services.recall import preview
from singularity.cli.services.review import review_work
from singularity.cli.services.search import Query
from singularity.cli.services.search import search as search_memory
from singularity.cli.services.subject import open_subject
from singularity.cli.views.search import results_text
from singularity.domain.base.errors import SingularityError
from singularity.domain.live.moment import Options
from singularity.domain.review.wording import review_lines
from singularity.domain.search.documents import DocumentType

INSTRUCTIONS = "Memory of how changes are made in this repository. Call `recall` before a change, and `review` after."
SILENCE = "Memory has nothing to say about this task. Go on without it."
MOST_HITS = 50
READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)

Folder = Annotated[str, Field(description="The repository's absolute path, if the server was not started in it.")]


def server_for(home: Path | None, default_repo: Path | None) -> MCPServer:
    server = MCPServer("singularity", instructions=INSTRUCTIONS, version=version(DISTRIBUTION), log_level="WARNING")

    @contextmanager
    def repository(named: str) -> Iterator[Path]:
        """Yield the repository's folder. Our errors become `ToolError`, the only kind whose advice the SDK shows."""
        folder = Path(named).expanduser() if named else default_repo or Path.cwd()
        try:
            if not (checkout := find_checkout(folder)):
                raise ToolError(f"{folder} is not in a git work tree. Give the repository's path as `repo`.")
            if Home(home).excludes(checkout):
                raise ToolError(f"The user has excluded {checkout.root} from memory.")
            yield folder
        except (SingularityError, OSError) as error:
            raise ToolError(str(error)) from error

    @server.tool(annotations=READ_ONLY, structured_output=False)
    def recall(task: Annotated[str, Field(description="The task, in the user's words.")], repo: Folder = "") -> str:
        """Before a change: where changes like it went, at today's line numbers, their check and their pitfalls."""
        with repository(repo) as folder:
            found = preview(task, home, folder, Options(always_a_task=True), agent=None, progress=TERMINAL)
            return str(found.document["text"]) or SILENCE

    @server.tool(annotations=READ_ONLY, structured_output=False)
    def review(
        base: Annotated[str, Field(description="A branch or commit: review the commits since then, too.")] = "",
        repo: Folder = "",
    ) -> str:
        """After a change: the files that it still lacks, what must be regenerated, and the command that proves it."""
        with repository(repo) as folder:
            found = review_work(home, folder, base, TERMINAL)
            return "\n".join(review_lines(found)) if found else UNCHANGED

    @server.tool(annotations=READ_ONLY, structured_output=False)
    def search(
        words: Annotated[str, Field(description="Plain words or identifiers; there is no query syntax.")],
        exact: Annotated[bool, Field(description="Find this very string, such as an error message.")] = False,
        type: DocumentType | None = None,
        limit: Annotated[int, Field(ge=1, le=MOST_HITS)] = USUAL_LIMIT,
        repo: Folder = "",
    ) -> str:
        """Find earlier changes (a record's id is its commit's), workflows, their steps, and warnings of failures."""
        with repository(repo) as folder, open_subject(home, folder, TERMINAL) as subject:
            return results_text(search_memory(subject, Query(words, exact, type, limit)))

    return server
