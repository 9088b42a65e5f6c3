"""The interface of an agent's adapter, and the parts of the hook protocol that all agents share."""

from __future__ import annotations

import os

from singularity.adapters.agents.stops import OPENINGS
from singularity.domain.base import quick_json
from singularity.domain.live.moment import FinishedCall, Moment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Literal

    from singularity.adapters.hooks.instructions import SessionFiles
    from singularity.domain.live.moment import MomentKind

    Payload = Mapping[str, object]

# Seconds. A hook keeps a far shorter deadline of its own; these only stop one that hangs.
TIMEOUT = 10
TASK_TIMEOUT = 30  # where a task may appear, for which a model may be asked to pick
DRAFT_TIMEOUT = 120  # the same, if a model is to draft the change too
END_TIMEOUT = 3  # the most that Codex allows at a session's end


class Hook:
    """One of the agent's events that we listen to."""

    __slots__ = ("event", "is_heard", "kind", "matcher", "meets_tasks")

    def __init__(
        self, event: str, kind: MomentKind, matcher: str = "", *, meets_tasks: bool = False, is_heard: bool = True
    ) -> None:
        self.event = event
        self.kind = kind
        self.matcher = matcher  # a regular expression over tool names
        self.meets_tasks = meets_tasks  # a prompt, an approved plan or a fetched issue
        self.is_heard = is_heard  # if not, its moment waits for the next hook that meets tasks

    def timeout(self, draft: bool) -> int:
        if self.meets_tasks:
            return DRAFT_TIMEOUT if draft else TASK_TIMEOUT
        return END_TIMEOUT if self.kind == "session ended" else TIMEOUT

    @property
    def hands_over(self) -> bool:
        """Return whether the hook's reply may be a full hand-over, and not just a few notes."""
        return self.meets_tasks or self.kind in ("session started", "subagent started")


class Agent:
    """One coding agent: where its settings are, and how its hooks' input and output are written."""

    name: str  # in options and in the log; also the name of its program
    title: str  # as its makers write it
    hooks: tuple[Hook, ...]
    folder_name: str  # where it keeps its settings, in the user's folder and in a repository
    project_folder_name = ""  # in a repository, if it has another name there
    folder_variable = ""  # moves the user's settings elsewhere
    settings_name: str
    layout: Literal["groups", "flat", "plugin"] = "groups"  # see `settings.hooks`; a plugin's code is `NAME.js`
    local_settings_name = ""  # for one user in one repository; not every agent has such a file
    tolerates: tuple[str, ...] = ()  # the departures from JSON that it accepts; any other makes it reject the file
    timeout_units = 1  # how many of its units make a second
    uses_git_bash = False  # on Windows, to run hooks where it is installed; else PowerShell runs them
    pipes_in_powershell = False  # there it runs `$input | COMMAND`
    escapes_brackets = False  # its model reads `&lt;` where a hook said `<`
    notice = ""  # what the user must do before hooks run
    last_reply_key = "last_assistant_message"  # in the input of its stop event
    go_on = "block"  # the decision that answers that event with another turn

    def moment(self, payload: object) -> Moment | None:
        """Return the moment that a hook's parsed input describes, or None for any other input, even malformed."""
        if not isinstance(payload, dict) or not self.has_sent(payload):
            return None
        payload = self.in_common_terms(payload)
        event, session, cwd = (text(payload, key) for key in ("hook_event_name", "session_id", "cwd"))
        if not ((hook := self.hook_for(event)) and session and cwd):
            return None
        kind = hook.kind
        if kind == "prompt" and text(payload, "agent_id"):  # no user types a subagent's task
            if any(each.kind == "subagent started" for each in self.hooks):
                return None
            kind = "subagent started"
        moment = Moment(
            kind,
            event=event,
            session=session,
            cwd=forward(cwd),
            transcript=text(payload, "transcript_path"),
            source=text(payload, "source"),
            subagent=text(payload, "agent_id"),
            subagent_type=text(payload, "agent_type"),
        )
        if moment.source == "fork":
            moment.parent = self.parent_of(payload)
        if kind == "prompt":
            from singularity.domain.text.prompts import typed_text

            moment.prompt = typed_text(text(payload, "prompt"))
            return moment if moment.prompt else None
        if kind == "stopping":
            moment.last_reply = text(payload, self.last_reply_key)
            return None if payload.get("stop_hook_active") else moment  # a hook has prolonged this turn already
        if kind == "call finished":
            moment.call = call = self.call(text(payload, "tool_name"), part(payload, "tool_input"), payload)
            if call is None or call.output.startswith(OPENINGS.get(self.name, ())):
                return None
            call.id, call.tool = text(payload, "tool_use_id"), text(payload, "tool_name")
            call.paths = [forward(os.path.normpath(os.path.join(cwd, path))) for path in call.paths if path]
        return moment

    def reply(self, moment: Moment, words: str) -> str:
        """Return what a hook prints so that the model reads `words`. It is ASCII, so no locale can garble it."""
        if not words or moment.kind == "session ended":
            return ""
        if moment.kind == "stopping":
            return quick_json.dumps({"decision": self.go_on, "reason": words})
        return quick_json.dumps({"hookSpecificOutput": {"hookEventName": moment.event, "additionalContext": words}})

    def hook_for(self, event: str) -> Hook | None:
        return next((hook for hook in self.hooks if hook.event == event), None)

    def in_common_terms(self, payload: Payload) -> Payload:
        """Return the payload with the fields that `moment` reads, which have Claude Code's names."""
        return payload

    def has_sent(self, payload: Payload) -> bool:
        """Return whether the payload is this agent's own, and not that of another which runs its hooks."""
        return True

    def instructions(self, files: SessionFiles, environment: Mapping[str, str]) -> dict[str, str]:
        """Return the texts of the instruction files that the agent loads by itself, by path."""
        raise NotImplementedError

    def parent_of(self, payload: Payload) -> str:
        """Return the id of the session that a fork came from, or "" if it is unknown."""
        return ""

    def call(self, tool: str, given: Payload, payload: Payload) -> FinishedCall | None:
        """Return the call if it is a command, an edit, a look-up or an approved plan. Its paths may be relative."""
        raise NotImplementedError

    def lately_seen(self, transcript: str, subagent: str) -> bytes:
        """Return the latest rows of the transcript that this subagent, or the main agent, has before it."""
        from singularity.adapters.agents.transcript_tail import tail_of

        return tail_of(transcript)

    def said_in(self, row: Payload) -> str:
        """Return what the main agent says to the user in this row of its transcript, or "". It is asked at a stop."""
        return ""

    def wait_for_last_reply(self, session: str) -> None:
        """At a stop, return once the transcript has the reply that ended the turn. Most agents write it before."""

    def folder(self, environment: Mapping[str, str]) -> str:
        """Return the folder of the user's own settings."""
        return environment.get(self.folder_variable) or os.path.join(user_folder(environment), self.folder_name)

    def settings_files(self, environment: Mapping[str, str], repository: str | None) -> dict[str, str]:
        """Return the path of the settings file for each scope that the agent has here."""
        files = {"user": os.path.join(self.folder(environment), self.settings_name)}
        if repository:
            files["project"] = os.path.join(
                repository, self.project_folder_name or self.folder_name, self.settings_name
            )
            if self.local_settings_name:
                files["local"] = os.path.join(repository, self.folder_name, self.local_settings_name)
        return files

    def is_installed(self, environment: Mapping[str, str]) -> bool:
        """Return whether the agent's folder exists or its program is on PATH. The program is never run."""
        endings = (".exe", ".cmd") if os.name == "nt" else ("",)
        folders = filter(None, environment.get("PATH", "").split(os.pathsep))
        programs = (os.path.join(folder, self.name + ending) for folder in folders for ending in endings)
        return os.path.isdir(self.folder(environment)) or any(map(os.path.isfile, programs))


def search_call(given: Payload, output: str) -> FinishedCall:
    where = text(given, "path") or text(given, "dir_path")
    return FinishedCall("search", text=text(given, "pattern"), paths=[where], output=output)


def text(payload: Payload, key: str) -> str:
    value = payload.get(key)
    return value if isinstance(value, str) else ""


def part(payload: Payload, key: str) -> Payload:
    value = payload.get(key)
    return value if isinstance(value, dict) else {}


def parts(payload: Payload, key: str) -> list[Payload]:
    value = payload.get(key)
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def forward(path: str) -> str:
    return path.replace(os.sep, "/")


def user_folder(environment: Mapping[str, str]) -> str:
    return environment.get("USERPROFILE" if os.name == "nt" else "HOME") or os.path.expanduser("~")
