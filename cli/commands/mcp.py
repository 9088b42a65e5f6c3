import shlex
import sys
from importlib.util import find_spec

from singularity.cli.options import Cwd, HomeFolder
from singularity.domain.errors import SingularityError

REQUIREMENT = "mcp>=2.4,<3"  # that of the extra in pyproject.toml


def mcp(home: HomeFolder = None, cwd: Cwd = None) -> None:
    """Serve `recall` and `search` to an MCP client over stdio, for agents without hooks.

    Example: singularity mcp --repo ~/code/shop
    """
    try:
        from singularity.cli.mcp_server import server_for
    except ImportError as error:
        if (error.name or "").partition(".")[0] != "mcp":
            raise
        with_pip = [sys.executable, "-m", "pip", "install"]
        with_uv = ["uv", "pip", "install", "--python", sys.executable]  # its environments have no pip
        install = shlex.join([*(with_pip if find_spec("pip") else with_uv), REQUIREMENT])
        raise SingularityError(f"The MCP server needs the extra `mcp`. Add it with: {install}") from None
    server_for(home, cwd).run("stdio")
