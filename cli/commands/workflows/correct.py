"""The commands by which the user corrects memory."""

from pathlib import Path
from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report

Item = Annotated[str, typer.Argument(metavar="ID", help="As `workflows show` prints it.")]
File = Annotated[Path | None, typer.Option(metavar="F", help="Read the TOML from this file, and open no editor.")]
Print = Annotated[bool, typer.Option("--print", help="Only print the TOML to start from.")]


def edit(
    item: Item,
    file: File = None,
    only_print: Print = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Rename a workflow or routine, drop or add steps and cues, or set its check, as TOML in your editor.

    Example: singularity workflows edit 3f9a1c2e
    """
    from singularity.adapters.draft_files import as_toml, opened_draft
    from singularity.cli.services.corrections import correct, editable
    from singularity.cli.services.subject import open_subject
    from singularity.domain.refine.corrections.drafts import draft_of

    with open_subject(home, repo, TERMINAL) as subject:
        shown = editable(subject, item)
    if only_print:
        report(as_json, draft_of(shown), as_toml(draft_of(shown)).splitlines())
        return
    with opened_draft(file, draft_of(shown)) as draft, open_subject(home, repo, TERMINAL, writing=True) as subject:
        before = subject.now
        is_changed = correct(subject, shown, draft)
    text = f"Edited. To see it: singularity workflows diff {before}\nTo undo it: singularity workflows restore {before}"
    report(
        as_json, {"id": shown.id, "edited": is_changed, "before": before}, text if is_changed else "Nothing changed."
    )


def add(
    file: File = None, only_print: Print = False, as_json: Json = False, home: HomeFolder = None, repo: Repo = None
) -> None:
    """Write a procedure of your own, with files to change and commands to run, as TOML in your editor.

    Example: singularity workflows add --file start-the-stack.toml
    """
    from singularity.adapters.draft_files import as_toml, opened_draft
    from singularity.cli.locating import checkout_at
    from singularity.cli.services import corrections
    from singularity.cli.services.subject import get_or_create_subject
    from singularity.cli.wiring import open_store
    from singularity.domain.refine.corrections.drafts import Draft

    empty = Draft(name="", cues=(), steps=(), check=())
    if only_print:
        report(as_json, empty, as_toml(empty).splitlines())
        return
    checkout = checkout_at(repo)
    with opened_draft(file, empty) as draft, open_store(home, TERMINAL, writing=True) as store:
        routine = corrections.add(get_or_create_subject(store, checkout), draft)
    report(as_json, routine, f"Added. To take it back: singularity retire {routine.id}")


def retire(
    item: Item,
    undo: Annotated[bool, typer.Option("--undo", help="Use it again.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Stop using a workflow, routine, pitfall, habit or line of yours. No learning brings it back.

    Example: singularity retire 3f9a1c2e
    """
    from singularity.cli.services import corrections
    from singularity.cli.services.subject import open_subject
    from singularity.cli.views.habits import item_titles
    from singularity.domain.base.errors import SingularityError
    from singularity.domain.log.identity import by_prefix

    with open_subject(home, repo, TERMINAL, writing=True) as subject:
        if undo:
            back = corrections.reinstate(subject, item)
            title = item_titles(subject.as_of(None)).get(back)
            report(
                as_json, {"reinstated": back}, f"In use again: {title}" if title else f"{back} is no longer retired."
            )
            return
        used = subject.as_of(None)
        titles = item_titles(used)
        if not (found := by_prefix(item, titles)):
            if by_prefix(item, subject.history.retired):
                raise SingularityError(f"'{item}' is retired already.")
            if whole := next((w for w in used.memory.workflows if by_prefix(item, (s.id for s in w.steps))), None):
                raise SingularityError(
                    f"'{item}' is a step of \"{whole.name}\" [{whole.id}], which is retired whole.\n"
                    f"To drop one step: singularity workflows edit {whole.id}"
                )
            raise SingularityError(f"Nothing in use has the id '{item}'. `singularity workflows show` lists the ids.")
        corrections.retire(subject, found)
    report(as_json, {"retired": found}, f"Retired: {titles[found]}\nTo undo this: singularity retire {found} --undo")
