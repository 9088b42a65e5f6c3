"""Generated files in a hand-over. They are never places: the agent edits their source, and runs their command."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Part
from singularity.domain.leads.guesses import changes_to
from singularity.domain.text.paths import matches

if TYPE_CHECKING:
    from singularity.domain.memory.tooling import Generated
    from singularity.domain.memory.workflow import Step, Workflow

LATEST_CHANGES = 12  # of a generated file, which tell its sources
A_SOURCE = 0.6  # share of those that changed it too
NEARLY_ALL = 0.8  # share of a file's latest changes
MOST_SOURCES = 2


class Writer(NamedTuple):
    command: str  # "" if it is not known
    order: int


def commands_that_write(declared: Iterable[Generated], workflows: Iterable[Workflow]) -> dict[str, str]:
    """Return the command for each pattern of generated files, which is "" if it is not known."""
    checks = (each.check for each in workflows if each.check)
    seen = {path: check.commands[0] for check in checks for path in check.rewrites if "{" not in check.commands[0]}
    return seen | {each.pattern: each.command or seen.get(each.pattern, "") for each in declared}


def generator_of(step: Step, commands: Mapping[str, str]) -> str | None:
    """Return the command that writes a step's file: "" if it is not known, and None if the file is written by hand."""
    fitting = (command for pattern, command in commands.items() if matches(pattern, step.path))
    return None if step.action == "read" else commands.get(step.path, next(fitting, None))


class GeneratedFiles:
    """What the tree says is generated, and what the checks of workflows were seen to rewrite."""

    def __init__(self, recall_file: RecallFile, workflows: Iterable[Workflow] = ()) -> None:
        self._recall_file, declared = recall_file, recall_file.tooling.generated
        commands = commands_that_write(declared, workflows)
        self._writers = {pattern: Writer(command, at) for at, (pattern, command) in enumerate(commands.items())}
        self._patterns = [pattern for pattern in commands if "*" in pattern]
        self._named = {each.pattern: each.sources for each in declared if each.sources}

    def writer_of(self, path: str) -> Writer | None:
        fitting = (self._writers[pattern] for pattern in self._patterns if matches(pattern, path))
        return self._writers.get(path) or next(fitting, None)

    def sources_of(self, path: str) -> Sequence[str]:
        """Return the files that its header names, or else those that most of its latest changes edited by hand."""
        index = self._recall_file.index
        latest = changes_to(index, path)[-LATEST_CHANGES:]
        counts = Counter(index.paths[file] for task in latest for file in index.changed[task])
        usual = [each for each, count in counts.items() if count >= max(A_SOURCE * len(latest), 2)]
        # Of files that change with it equally often, the one that least often changes without it.
        usual.sort(key=lambda each: (-counts[each], len(changes_to(index, each)), each))
        return self._named.get(path) or [each for each in usual if not self.writer_of(each)][:MOST_SOURCES]

    def snapshots_after(self, paths: Iterable[str]) -> dict[str, float]:
        """Return the snapshots that nearly all changes to one of these files rewrote, and note their command."""
        chances = {}
        for source in dict.fromkeys(paths):
            for path, count, of in self._recall_file.snapshots_of(source):
                if count >= NEARLY_ALL * of:
                    package = self._recall_file.commands.package_of(source)
                    self._writers.setdefault(path, Writer(package.snapshots if package else "", len(self._writers)))
                    chances[path] = count / (of + 1)
        return chances

    def commands_for(self, paths: Iterable[str]) -> list[str]:
        """Return the commands that write these files, in the order in which they are declared."""
        writers = sorted(filter(None, map(self.writer_of, paths)), key=lambda writer: writer.order)
        return list(dict.fromkeys(writer.command for writer in writers if writer.command))

    def parts(self, chances: Mapping[str, float], *, with_sources: bool) -> list[Part]:
        """Return a line for each command, which names its files. `chances` says how likely each is to change."""
        by_command: dict[str, list[str]] = {}
        for path in chances:
            by_command.setdefault("".join(self.commands_for([path])), []).append(path)
        return [
            Part(
                rendering.generated(paths, self.sources_of(paths[0]) if with_sources else (), command),
                max(map(chances.__getitem__, paths)),
                list(map(file_key, paths)),
                generated=[(path, command) for path in paths],
            )
            for command, paths in by_command.items()
        ]
