"""Memory as a file: `export` and `import`."""

import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import AskAgain, ConfirmShown, HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report
from singularity.domain.base.errors import SingularityError, UsageError
from singularity.domain.text.quoting import counted

File = Annotated[Path, typer.Argument(metavar="FILE", help="JSON Lines, such as memory.jsonl.")]


def export(
    file: File,
    compact: Annotated[
        bool, typer.Option("--compact", help="Only workflows and notes: `import` reads the commits from git.")
    ] = False,
    with_sessions: Annotated[
        bool, typer.Option("--with-sessions", help="Add sessions, with their prompts, output and personal paths.")
    ] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Write this repository's memory to a file, to carry or to commit.

    Example: singularity export --compact memory.jsonl
    """
    from singularity.adapters.store.exports import write_export
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.learn import follow_branches
    from singularity.cli.services.subject import get_or_create_subject, open_subject
    from singularity.domain.forgetting.cleaning import cleaned_export
    from singularity.domain.sharing.export import FORMAT, compacted, written
    from singularity.projections.export import export_of

    if file.suffix.lower() in (".md", ".markdown"):
        raise SingularityError("Markdown is no export. For pages that agents read, run `singularity skills write`.")
    if compact and with_sessions:
        raise UsageError("--compact leaves out the evidence, and --with-sessions adds more. Drop one.")
    with open_subject(home, repo, TERMINAL, writing=True) as found:
        subject = get_or_create_subject(found.store, checkout_at(repo))  # splits off any other project
        follow_branches(subject)
        aliases = subject.store.catalogue().aliases[subject.id]
        made = export_of(subject.history, subject.store.blobs, aliases, with_sessions=with_sessions)
    made = cleaned_export(made)  # the home may not have learned since an upgrade
    made = compacted(made) if compact else made
    write_export(file, written(made))
    counts = {
        "commits": len(made.commit),
        "workflows": len(made.workflow) - len(made.retired),
        "notes": len(made.items),
        "sessions": len({each.observation.session for each in made.stretch}),
    }
    shown = (noun for noun, count in counts.items() if count or noun in ("workflows", "notes"))
    held = ", ".join(counted(counts[noun], noun[:-1]) for noun in shown)
    warning = " It holds your prompts." if made.stretch else ""
    document = {"path": str(file.absolute()), "format": FORMAT, "compact": compact} | counts
    report(as_json, document, f"Wrote {file}: {held}.{warning}")


def import_(
    file: File,
    with_sessions: Annotated[
        bool, typer.Option("--with-sessions", help="Take its sessions too, and learn from them as from your own.")
    ] = False,
    yes: ConfirmShown = False,
    again: AskAgain = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Add an export to this repository's memory. Its commands are shown, and used only if you confirm them.

    --yes confirms the file's commands at once, and its remembered lines only after an earlier run has shown them.

    Example: singularity import memory.jsonl
    """
    from msgspec.structs import asdict

    from singularity.adapters.home.home import Home
    from singularity.adapters.store.exports import read_export
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.confirm_notes import review
    from singularity.cli.services.import_memory import import_into
    from singularity.cli.views.sharing import (
        answer_lines,
        ask_about_notes,
        confirm_sessions,
        received_lines,
        show_notes,
    )
    from singularity.domain.forgetting.cleaning import cleaned_export
    from singularity.domain.sharing.offers import vouched_for

    checkout, taken = checkout_at(repo), cleaned_export(read_export(file))
    confirm, ask = partial(confirm_sessions, yes=yes), None if yes else ask_about_notes
    subject, received = import_into(Home(home), checkout, taken, TERMINAL, confirm, with_sessions=with_sessions)
    vouched = vouched_for(taken.items, are_own=with_sessions)
    answers = review(Home(home), subject, TERMINAL, show_notes, ask, again=again, vouched=vouched)
    command = shlex.join(["singularity", "import", str(file)])
    report(as_json, asdict(received) | answers._asdict(), [*received_lines(received), *answer_lines(answers, command)])
