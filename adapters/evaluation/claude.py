"""The copy of Claude Code that attempts tasks."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path

from singularity.adapters.evaluation.runs import AttemptFolder
from singularity.adapters.transcripts.claude import transcripts
from singularity.adapters.transcripts.fields import mapping
from singularity.domain.base.errors import SingularityError

VERSION_SECONDS = 60


def find_claude(chosen: Path | None) -> str | None:
    """Return Claude Code's path, or None. Links are resolved, or an update could change the client in mid-run."""
    found = shutil.which(os.path.abspath(chosen) if chosen else "claude")
    if chosen and not found:
        raise SingularityError(f"{chosen} is not a program. Give --claude the path of Claude Code.")
    if not found:
        return None
    target = os.path.realpath(found)
    return target if "claude" in target.lower() else os.path.abspath(found)  # a version manager's shim goes by its name


def version_of(program: str, environment: Mapping[str, str]) -> str:
    try:
        asked = subprocess.run(
            [program, "--version"],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=VERSION_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise SingularityError(f"`{program} --version` does not answer. Give another copy with --claude.") from None
    if asked.returncode or not (words := asked.stdout.decode(errors="replace").split()):
        raise SingularityError(f"`{program} --version` fails. Give another copy with --claude.")
    return words[0]


def keep_transcript(session: str, environment: Mapping[str, str], folder: AttemptFolder) -> None:
    """Copy the session's transcripts into the attempt's folder, since Claude Code deletes its own after 30 days."""
    for path in transcripts(Path(environment.get("HOME") or Path.home()), environment):
        if path.stem == session:
            shutil.copyfile(path, folder.transcript)
            if (subagents := path.with_suffix("") / "subagents").is_dir():
                shutil.copytree(subagents, folder.subagents, dirs_exist_ok=True)


def hook_texts(folder: AttemptFolder) -> Iterator[str]:
    """Yield the texts from hooks that reached the agent and its subagents."""
    for file in (folder.transcript, *sorted(folder.subagents.rglob("*.jsonl"))):
        for line in file.read_bytes().splitlines() if file.exists() else ():
            try:
                attachment = mapping(mapping(json.loads(line)).get("attachment"))
            except ValueError:  # the last line of a client that was ended
                continue
            if attachment.get("type") == "hook_additional_context" and isinstance(
                said := attachment.get("content"), list
            ):
                yield from map(str, said)
