from singularity.cli.options import Cwd, HomeFolder


def mcp(home: HomeFolder = None, cwd: Cwd = None) -> None:
    """Serve `recall`, `review` and `search` to an MCP client over stdio, for agents without hooks.

    Example: singularity mcp --repo ~/code/shop
    """
    from singularity.cli.extras import needing

    with needing("mcp", "The MCP server"):
        from singularity.cli.mcp_server import server_for
    server_for(home, cwd).run("stdio")
