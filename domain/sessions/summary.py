"""A session in figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct, field

from singularity.domain.sessions.transcript import Call, Damaged, Entry, Opened, Prompt, Usage
from singularity.domain.text.quoting import plain, uncoloured

LONGEST_NAME = 200  # characters


class TokenCounts(Struct):
    input: int = 0  # not from the cache
    output: int = 0
    cache_write: int = 0
    cache_read: int = 0


class Summary(Struct):
    """The figures of one session. Every count includes its subagents."""

    session: str = ""
    agent: str = ""
    cwd: str = ""
    started: float = 0.0
    prompts: int = 0
    messages: int = 0  # the model's
    tokens: TokenCounts = field(default_factory=TokenCounts)
    tool_calls: int = 0
    failed_calls: int = 0
    refused_calls: int = 0  # by the user; these did not fail
    repeated_reads: int = 0  # of lines that the same agent had asked for before, with no edit of the file since
    tools: dict[str, int] = {}  # calls of each tool, most used first
    subagents: int = 0
    damaged_lines: int = 0


def summarise(entries: Iterable[Entry]) -> Summary:
    summary, reads = Summary(), _Reads()
    tools: Counter[str] = Counter()
    subagents: set[str] = set()
    for entry in entries:
        match entry:
            case Opened():
                summary.session, summary.agent = plain(entry.session, LONGEST_NAME), entry.agent
                summary.cwd, summary.started = uncoloured(entry.cwd), entry.at
            case Prompt():
                summary.prompts += 1
            case Usage():
                summary.messages += 1
                _add(summary.tokens, entry)
                subagents.add(entry.subagent)
            case Call():
                summary.repeated_reads += reads.repeats(entry)
                subagents.add(entry.subagent)
                if entry.part == 0:
                    tools[plain(entry.tool, LONGEST_NAME)] += 1
                    summary.failed_calls += entry.outcome == "failed"
                    summary.refused_calls += entry.outcome == "refused"
            case Damaged():
                summary.damaged_lines += 1
    summary.tool_calls, summary.tools = tools.total(), dict(tools.most_common())
    summary.subagents = len(subagents - {""})
    return summary


def _add(tokens: TokenCounts, usage: Usage) -> None:
    tokens.input += usage.input
    tokens.output += usage.output
    tokens.cache_write += usage.cache_write
    tokens.cache_read += usage.cache_read


class _Reads:
    def __init__(self) -> None:
        self._since_edit: defaultdict[str, set[tuple[str, int, int]]] = defaultdict(set)

    def repeats(self, call: Call) -> bool:
        """Note a call, and return whether it repeats an earlier read."""
        if call.outcome in ("failed", "refused"):
            return False
        if call.kind in ("edit", "create"):
            self._since_edit.pop(call.path, None)
        if call.kind != "read":
            return False
        earlier, request = self._since_edit[call.path], (call.subagent, call.offset, call.limit)
        repeated = request in earlier
        earlier.add(request)
        return repeated
