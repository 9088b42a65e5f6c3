"""A stretch while it is still being observed. Whatever comes in is redacted and cut to size."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from singularity.domain.sessions.commits import LONGEST_HOOK_STEP
from singularity.domain.sessions.complaints import Complaints
from singularity.domain.sessions.consulted import Calls, HelpersOf
from singularity.domain.sessions.detours import Detours, dotted_names
from singularity.domain.sessions.errors import LONGEST_ERROR, error_line, red_test, tally_line
from singularity.domain.sessions.files import Files, Lines, digest
from singularity.domain.sessions.findings import findings_in
from singularity.domain.sessions.proof import Proof
from singularity.domain.sessions.queries import is_a_log, query_in
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.steps import ShellCommand
from singularity.domain.sessions.stopped_calls import Guards
from singularity.domain.sessions.stretch import Command, Detour, Finding, Lookup, RedBy, SessionCommit, Stretch, Turn
from singularity.domain.sessions.test_output import a_test_failed
from singularity.domain.sessions.transcript import Opened
from singularity.domain.sessions.turns import kept
from singularity.domain.text.file_kinds import is_code, is_test, lint_kind_of
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact_command, redact_path
from singularity.domain.text.shell_words import git_action, without_code

MOST_TURNS = 60
MOST_FILES = 200
MOST_LOOKUPS = 40
MOST_COMMANDS = 150
MOST_FINDINGS = 40
MOST_DETOURS = 30
MOST_HOOK_STEPS = 8
MOST_NAMES = 150
LONGEST_LOOKUP = 120
INSTALLED = frozenset({"node_modules", "site-packages", "vendor"})  # a finding in these is not the agent's doing
SILENT = ("echo", "printf", "sleep", "true")
_PUTTING_BACK = frozenset({"pop", "apply"})
_ONLY_LOOKING = frozenset({"list", "show", "drop", "clear"})


class StretchBuilder:
    def __init__(self, roots: Roots, turn: Turn, proof: Proof, guards: Guards) -> None:
        self.files = Files()
        self.turns = [turn]
        self.shell_traps: set[str] = set()
        self.complaints = Complaints(roots, lambda error: self._line(error, LONGEST_ERROR))
        self._roots = roots
        self._proof, self._guards = proof, guards
        self._digests: dict[str, None] = {}
        self._times: list[float] = []
        self._lookups: dict[Lookup, None] = {}
        self._commands: list[Command] = []
        self._searches = 0  # since the last command or prompt
        self._last_edit: dict[bool, int] = {}  # how many commands preceded it, by whether it was to code
        self._names: dict[str, None] = {}
        self._findings: dict[tuple[str, str], Finding] = {}
        self._unpaid: list[tuple[str, str]] = []  # findings whose detour has not ended
        self._hook_ran: dict[str, None] = {}
        self._open = Detours()
        self._detours: list[Detour] = []
        self._calls, self._red = Calls(), RedWatch()
        self._tokens = self._last_message = self.tool_calls = 0
        self._first_edit = 0.0

    def successor(self) -> "StretchBuilder":
        """Return the builder of the next stretch. The current turn, test results and stopped commands carry over."""
        return StretchBuilder(self._roots, replace(self.turns[-1], continued=True), self._proof, self._guards)

    def witness(self, mark: str, at: float) -> None:
        self._digests[mark] = None
        if at:
            self._times = [min([at, *self._times]), max([at, *self._times])]

    def spend(self, tokens: int) -> None:
        self._tokens += tokens
        self._last_message = tokens

    def begin(self, turn: Turn) -> None:
        if self.turns[-1].continued and not self._commands and not self.files.edited():
            self.turns.pop()  # nothing happened under it in this stretch
        elif len(self.turns) == MOST_TURNS:
            self.turns.pop()  # the latest turn takes over its work
        self.turns.append(turn)
        self._guards.user_spoke()
        self.complaints.moved_on()
        self._searches = 0

    def searched(self) -> None:
        self._searches += not self.turn_has_edits()

    def stopped(self) -> None:
        self._open.stopped()
        self.complaints.moved_on()

    def read(self, path: str, lines: Lines | None, blocks: Sequence[str] = ()) -> None:
        self.files.read(redact_path(path), lines, blocks)
        self.look_up("read", path)

    def look_up(self, kind: Literal["read", "search", "subagent"], text: str) -> None:
        if text and not self._last_edit and len(self._lookups) < MOST_LOOKUPS:
            self._lookups[Lookup(kind=kind, text=self._line(text, LONGEST_LOOKUP))] = None

    def edit(self, path: str, old: str | None, new: str | None, *, created: bool) -> None:
        path = redact_path(path)
        self._searches = 0  # they were for this edit
        self._first_edit = self._first_edit or max(self._times, default=0.0)
        self.files.edit(path, len(self.turns) - 1, old, new, created)
        self._open.edited(path, old or "", new or "")
        self.complaints.moved_on()
        self._calls.edited(path, old or "", new or "")
        self._red.edited(path)
        self._last_edit[is_code(path)] = len(self._commands)
        if is_code(path):
            self._proof.code_edited()
            added = [name for name in dotted_names(new or "") if name not in (old or "")]
            self._names |= dict.fromkeys(map(digest, added[: MOST_NAMES - len(self._names)]))

    def run(self, step: ShellCommand, output: str) -> None:
        if step.text.partition(" ")[0] in SILENT:
            return
        is_way_round = self._guards.is_way_round(step)
        command = Command(
            text=step.text,
            outcome="unknown" if is_way_round else step.outcome,
            folder=redact_path(step.folder or ""),
            turn=len(self.turns) - 1,
            ran_tests=step.summary != "unknown",
        )
        log = next(filter(is_a_log, step.simple.writes), "")
        self._commands.append(
            replace(
                command,
                seconds=step.seconds,
                timed_with=step.timed_with,
                seemed_fine=step.seemed_fine and not is_way_round,
                searches=self._searches,
                query=query_in(step.simple.words),
                log=plain(redact_command(self._roots.shorten(log, step.folder or "")), LONGEST_LOOKUP),
            )
        )
        self._searches = 0
        if step.purpose == "look" and step.simple.words[0] in ("grep", "rg", "find"):
            self.look_up("search", step.text)
        self._proof.ran(step, output)
        self._red.ran(step)
        self._guards.ran(step)
        found = step.outcome != "passed" and step.purpose != "look" and self._note_findings(output)
        if is_way_round:
            self.stopped()
        elif command.outcome == "failed" or step.found_no_tests:
            self._fail(command, output, "lint" if found else "test" if command.ran_tests else "command")
        elif command.outcome == "passed":
            for detour in self._open.passed(command, self._tokens):
                self._end(detour)

    def rejected_by_hook(self, ran: Sequence[str]) -> None:
        for line in ran:
            command = redact_command(self._roots.shorten(" ".join(without_code(line.split()))))
            self._hook_ran[self._line(command, LONGEST_HOOK_STEP)] = None

    def turn_has_edits(self) -> bool:
        return bool(self.files.edited(len(self.turns) - 1))

    def has_anything(self) -> bool:
        return bool(self._commands or self.files.edited() or self._lookups or not self.turns[-1].continued)

    def finish(self, opened: Opened, index: int, commit: SessionCommit | None, helpers_of: HelpersOf) -> Stretch:
        closing_from = self._last_edit.get(True, self._last_edit.get(False, len(self._commands)))
        commands = [replace(command, closing=i >= closing_from) for i, command in enumerate(self._commands)]
        del commands[MOST_COMMANDS // 3 : -2 * MOST_COMMANDS // 3]  # the start and the finish teach the most
        start, end = self._times or (opened.at, opened.at)
        return Stretch(
            session=opened.session,
            agent=opened.agent,
            index=index,
            start=start,
            end=end,
            turns=tuple(replace(t, edited=tuple(self.files.edited(i)[:MOST_FILES])) for i, t in enumerate(self.turns)),
            edited=tuple(self.files.edited()[:MOST_FILES]),
            read=tuple(self.files.only_read()[:MOST_FILES]),
            lookups=tuple(self._lookups),
            commands=tuple(commands),
            tests=self._proof.result,
            findings=tuple(self._findings.values()),
            hook_ran=tuple(self._hook_ran)[:MOST_HOOK_STEPS],
            detours=tuple(self._detours[:MOST_DETOURS]),
            commit=commit,
            tokens=self._tokens,
            names_added=tuple(self._names),
            digests=tuple(self._digests),
            helpers=self._calls.helpers(helpers_of),
            red_by=self._red.proved,
            calls=self.tool_calls,
            first_edit=self._first_edit,
            shell_traps=tuple(sorted(self.shell_traps)),
            complaints=tuple(self.complaints.heard),
        )

    def _note_findings(self, output: str) -> bool:
        reported = findings_in(output)
        for linter, rule, path, message in reported:
            if not INSTALLED.isdisjoint(path.replace("\\", "/").split("/")):
                continue
            kind = lint_kind_of(self._roots.shorten(path).replace("\\", "/"))
            if (rule, kind) not in self._findings and len(self._findings) < MOST_FINDINGS:
                self._findings[rule, kind] = Finding(
                    linter=linter,
                    rule=self._line(rule, LONGEST_LOOKUP),
                    kind=self._line(kind, LONGEST_LOOKUP),
                    message=self._line(message, LONGEST_ERROR),
                    tokens=self._last_message,
                )
                self._unpaid.append((rule, kind))
        return bool(reported)

    def _fail(self, command: Command, output: str, cause: Literal["command", "test", "lint"]) -> None:
        detour = Detour(
            failed=command,
            passed=command,
            error=self._line(error_line(output), LONGEST_ERROR),
            tally=self._line(tally_line(output), LONGEST_ERROR),
            cause=cause,
            red_test=self._line(red_test(output), LONGEST_ERROR),
            was_red=a_test_failed(output),
        )
        if detour.was_red:
            for ended in self._open.started(command, detour.error, self._tokens):
                self._end(ended)
        self._open.failed(detour, self._tokens, self.files.edited())

    def _end(self, detour: Detour) -> None:
        # Even a retry that follows at once costs a message.
        detour = replace(detour, tokens=max(detour.tokens, self._last_message))
        self._detours.append(detour)
        self._proof.retried(detour.failed, detour.passed)
        if detour.cause == "lint":
            for key in self._unpaid:
                self._findings[key] = replace(self._findings[key], tokens=detour.tokens // len(self._unpaid))
            self._unpaid.clear()

    def _line(self, text: str, limit: int) -> str:
        return plain(kept(self._roots.shorten(text[: limit * 20]), limit * 2), limit)


class RedWatch:
    """A watcher for the sequence that proves a test: edited, then red without the change, then green with it."""

    def __init__(self) -> None:
        self.proved: RedBy = ""
        self._test_edited = self._code_edited = self._stashed = False
        self._red: RedBy = ""

    def edited(self, path: str) -> None:
        if is_test(path):
            self._test_edited = True
        elif is_code(path):
            self._code_edited = True

    def ran(self, step: ShellCommand) -> None:
        action = git_action(step.simple.words)
        if action[:1] == ["stash"]:
            if step.outcome not in ("failed", "refused") and _ONLY_LOOKING.isdisjoint(action[1:2]):
                self._stashed = _PUTTING_BACK.isdisjoint(action[1:2])
        elif step.summary == "failed" and self._test_edited:
            self._red = "stash" if self._stashed else self._red if self._code_edited else "test first"
        elif step.summary == step.tests == "passed" and not self._stashed:
            if self._code_edited:
                self.proved = self._red or self.proved
            self._red = ""
