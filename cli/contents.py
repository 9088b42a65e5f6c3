"""Every top-level command, as the help lists it. A run imports only the module of the one that it needs."""

DAILY, EVIDENCE, MEMORY, LOG = "Daily use", "Evidence", "Memory", "The log"
AGENTS, EVALUATION = "Agents and shells", "Evaluation"

PURPOSE = "Procedural memory for coding agents.\n\nExample: singularity setup"
VERSION_HELP = "Print the version."
HELP_OPTIONS = ["-h", "--help"]

# By panel and name: the function or group in `cli/commands`, and a summary that fits one line of the help.
CONTENTS = {
    DAILY: {
        "demo": ("demo.demo", "See it work on a small made-up repository."),
        "setup": ("setup.setup", "Give your agents memory, starting from this repository."),
        "status": ("status.status", "Show what memory knows, and what needs your attention."),
        "learn": ("learn.learn", "Learn now, from sessions and from history."),
        "recall": ("recall.recall", "Preview what an agent would be handed for a task."),
        "remember": ("remember.remember", "Add a line of your own, which agents are told."),
        "backtest": ("backtest.backtest", "Replay this repository's past: how often is memory right?"),
        "stats": ("stats.stats", "Show how memory has fared in live sessions."),
        "why": ("why.why", "List the records behind a workflow, step, pitfall or habit."),
        "report": ("report.report", "Write memory as one HTML file."),
        "uninstall": ("uninstall.uninstall", "Take memory out of every agent."),
    },
    EVIDENCE: {
        "search": ("search.search", "Search records, kinds, steps, warnings and workflows."),
        "traces": ("traces.traces", "Summarise a session's transcript, with its subagents."),
        "record": ("record.app", "The evidence: one record for each finished change."),
    },
    MEMORY: {
        "handover": ("memory.handover", "Preview what route memory would hand a task."),
        "workflows": ("workflows.show.app", "See and revise what has been learned."),
        "memory": ("memory.app", "Route memory (v0): kinds of task, their steps and warnings."),
    },
    LOG: {
        "log": ("log.log", "List events, newest first."),
        "tag": ("tag.tag", "Name a version of memory, or list the names."),
        "audit": ("audit.audit", "Judge candidates again from the log."),
        "rebuild": ("rebuild.rebuild", "Make every projection again from the log."),
        "forget": ("forget.forget", "Erase a record, a session or a repository."),
        "export": ("export.export", "Write this repository's memory to a file."),
        "import": ("export.import_", "Take in memory from an exported file."),
        "share": ("sync.share", "Share this repository with your team, or stop."),
        "sync": ("sync.sync", "Exchange the shared repositories with a team's log."),
    },
    AGENTS: {
        "mcp": ("mcp.mcp", "Serve `recall` and `search` to an MCP client."),
        "completion": ("completion.completion", "Print the script that completes commands in your shell."),
        "hooks": ("hooks.app", "Put hooks into an agent's settings, check them, take them out."),
    },
    EVALUATION: {
        "eval": ("eval.app", "Measure an agent on a suite of tasks, with memory and without."),
        "graph": ("graph.app", "The procedural graph of `eval run --setup graph`."),
    },
}
NAMES = [name for commands in CONTENTS.values() for name in commands]
